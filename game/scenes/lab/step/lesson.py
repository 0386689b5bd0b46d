"""An untrained network's progress: the step in hand, how far it has been shown, and the map."""

from concurrent.futures import wait
from enum import Enum
from typing import NamedTuple

import numpy as np

from game.services.specimens import Specimens
from nn.arrays import Array
from nn.digits.inside.census import take_census
from nn.digits.inside.levels import levels
from nn.digits.inside.mapping import Map, draw_map
from nn.digits.inside.stepping import Step, take_step
from nn.digits.model import Model
from nn.work import Status, Work

BATCH_SIZE = 10  # as many as can be shown, and their mean is easy to check
MAPPED_DIGITS = 300  # more are too crowded to read, and slow to place
MOSTLY = 0.7  # of a layer's neurons; a healthy small network loses up to half


class Phase(Enum):
    BATCH = "Batch"
    FORWARD = "Forward"
    LOSS = "Loss"
    BACKWARD = "Error back"
    CHANGE = "Change"
    AGAIN = "Again"


class Moment(NamedTuple):
    phase: Phase
    depth: int = 0  # the layer that the signal, or the error, has reached


class Survey(NamedTuple):
    """The test digits, as `model` sees them."""

    model: Model
    map: Map
    accuracy: float
    is_mostly_dead: bool  # in some layer


class Lesson:
    """A step is worked out whole and then shown a moment at a time, so it can be wound back."""

    def __init__(self, model: Model, specimens: Specimens, rng: np.random.Generator) -> None:
        self._untrained, self._train, self._rng = model, specimens.train, rng
        self.test = specimens.test.result()[:MAPPED_DIGITS]
        self.levels = levels(model)
        depths = range(len(self.levels))
        self.moments = [
            Moment(Phase.BATCH),
            *(Moment(Phase.FORWARD, depth) for depth in depths),
            Moment(Phase.LOSS),
            *(Moment(Phase.BACKWARD, depth) for depth in reversed(depths)),
            Moment(Phase.CHANGE),
            Moment(Phase.AGAIN),
        ]
        self.at = 0  # in `moments`
        self.step: Step | None = None
        self.survey: Survey | None = None
        self._earlier_losses: list[float] = []

    @property
    def moment(self) -> Moment:
        return self.moments[self.at]

    def has_reached(self, phase: Phase, depth: int = 0) -> bool:
        return self.at >= self.moments.index(Moment(phase, depth))

    @property
    def model(self) -> Model:
        """As it stands at this moment."""
        if not self.step:
            return self._untrained
        return self.step.after if self.has_reached(Phase.CHANGE) else self.step.before

    @property
    def losses(self) -> list[float]:
        """Of each step that has been taken."""
        if self.step and self.has_reached(Phase.CHANGE):
            return [*self._earlier_losses, float(self.step.losses.mean())]
        return self._earlier_losses

    @property
    def has_blown_up(self) -> bool:
        return bool(self.step and self.has_reached(Phase.CHANGE) and self.step.blew_up)

    def begin(self, rate: float, batch: tuple[Array, Array] | None = None) -> Work[None]:
        """A new step, on random digits or on `batch`. One that changed nothing yet is dropped."""
        while not wait([self._train], timeout=0.001).done:
            yield Status("unpacking the digits")
        step = yield from take_step(self.model, *(batch or self._random_batch()), rate)
        self._earlier_losses, self.step, self.at = self.losses, step, 0

    def rework(self, rate: float) -> Work[None]:
        """The step in hand, at another rate."""
        assert self.step
        self.step = yield from take_step(self.step.before, self.step.images, self.step.labels, rate)

    def hurry(self, rate: float, count: int) -> Work[None]:
        """Many steps, of which only the end of the last is shown."""
        model, losses = self.model, list(self.losses)
        for _ in range(count):
            step = yield from take_step(model, *self._random_batch(), rate)
            model = step.after
            losses.append(float(step.losses.mean()))
            if step.blew_up:
                break
        self._earlier_losses, self.step, self.at = losses[:-1], step, len(self.moments) - 1

    def look(self) -> Work[None]:
        """Brings the survey up to date."""
        model = self.model
        census = yield from take_census(model, self.test.images)
        earlier = self.survey.map if self.survey else None
        drawn = yield from draw_map(census.last_hidden, earlier, np.random.default_rng(0))
        accuracy = float((census.answers == self.test.labels).mean())
        is_mostly_dead = any(dead.mean() > MOSTLY for dead in census.dead)
        self.survey = Survey(model, drawn, accuracy, is_mostly_dead)

    def _random_batch(self) -> tuple[Array, Array]:
        train = self._train.result()
        batch = train[self._rng.integers(len(train), size=BATCH_SIZE)]
        return batch.images, batch.labels
