"""One run of a recipe, from data in memory to a tested model."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import datetime

import numpy as np

from ... import metrics
from ...errors import DivergedError, InputError
from ...training import Progress
from ..dataset import NOT_A_DIGIT, Dataset
from ..model import Card, Model
from ..reading import Readings, read
from . import classics, personal, usual
from .lesson import Lesson, Material
from .recipes import Recipe

METHODS: dict[str, Callable[[Recipe, Material, np.random.Generator], Lesson]] = {
    "usual": usual.begin,
    "two-layer": classics.begin_two_layer,
    "sigmoid": classics.begin_sigmoid,
    "personal": personal.begin,
}
LARGEST_WEIGHT = 300  # a healthy network's stay below 20 or so
CURVE_SAMPLES = 500
MOST_CURVE_POINTS = 150


@dataclass(frozen=True)
class CurvePoint:
    step: int
    train_loss: float
    train_accuracy: float
    held_out_loss: float
    held_out_accuracy: float


class Run:
    """Iterate over it to train; then `finish` gives the model."""

    def __init__(self, recipe: Recipe, material: Material, seed: int = 0) -> None:
        self.recipe, self.material, self.seed = recipe, material, seed
        self.seconds = 0.0
        self.curve: list[CurvePoint] = []
        self._next_measure_seconds = 0.0
        rng = np.random.default_rng(seed)
        with self._on_the_clock():
            self.lesson = METHODS[recipe.method](recipe, material, rng)
        if np.ptp(self.lesson.learnt.labels) == 0:
            raise InputError(f"{material.name}: training needs at least two different digits")
        self.model = self.lesson.model
        self.held_out_name = "validation" if self.lesson.validation else "test"
        self._learnt = self.lesson.learnt.sample(CURVE_SAMPLES, rng)
        self.held_out = (self.lesson.validation or material.test).sample(2 * CURVE_SAMPLES, rng)

    @contextmanager
    def _on_the_clock(self) -> Iterator[None]:
        """Counts the time spent training, and not the time spent watching."""
        start = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - start

    def __iter__(self) -> Iterator[Progress]:
        while True:
            with self._on_the_clock():
                progress = next(self.lesson.steps, None)
            if progress is None:
                return
            yield progress

    def watch(self, progress: Progress) -> None:
        """Adds a point to `curve`, if one is due: watching may take a seventh of the time."""
        last_step = self.curve[-1].step if self.curve else -progress.steps
        too_close = progress.step - last_step < progress.steps / MOST_CURVE_POINTS
        too_soon = self.seconds < self._next_measure_seconds
        if progress.step < progress.steps and (too_close or too_soon):
            return
        start = time.perf_counter()
        point = CurvePoint(progress.step, *self._score(self._learnt), *self._score(self.held_out))
        Progress(progress.step, progress.steps, point.train_loss + point.held_out_loss)  # finite?
        self.curve.append(point)
        self._next_measure_seconds = self.seconds + 6 * (time.perf_counter() - start)

    def _score(self, data: Dataset) -> tuple[float, float]:
        outputs = self.model.outputs(data.images)
        losses, _ = self.model.loss(outputs, data.labels)
        guesses = outputs[:NOT_A_DIGIT].argmax(axis=0)
        return float(losses.mean()), metrics.accuracy(guesses, data.labels)

    def finish(self) -> tuple[Model, Readings]:
        """The model with its card, and its readings of the test set."""
        self._check_learnt()
        if self.recipe.smoothing and self.lesson.validation:
            with self._on_the_clock():
                self._calibrate(self.lesson.validation)
        test, mnist = self.material.test, self.material.mnist_test
        readings = read(self.model, test.images)
        accuracy = metrics.accuracy(readings.best, test.labels)
        settings = {
            k: v for k, v in asdict(self.recipe).items() if k not in ("summary", "duration")
        }
        card = Card(
            recipe=self.recipe.name,
            settings={**settings, "seed": self.seed, "rows": len(self.lesson.learnt)},
            data=self.material.name,
            date=datetime.now().astimezone().isoformat(timespec="seconds"),
            seconds=self.seconds,
            accuracy=accuracy,
            mnist_accuracy=self._score(mnist)[1] if mnist else accuracy,
        )
        return replace(self.model, card=card), readings

    def _check_learnt(self) -> None:
        advice = "try another learning rate, or more epochs"
        if not all(
            (np.abs(weights) < LARGEST_WEIGHT).all() for weights in self.model.network.parameters
        ):
            raise DivergedError(f"training diverged: the weights grew without bound; {advice}")
        counts = read(self.model, self._learnt.images).confusion(self._learnt.labels)
        shares = metrics.class_accuracies(counts)
        chance = 1 / np.count_nonzero(counts.sum(axis=1))
        if np.nanmean(shares) < chance + 0.1 * (1 - chance):
            raise DivergedError(
                f"training diverged: the network is no better than chance; {advice}"
            )

    def _calibrate(self, validation: Dataset) -> None:
        """Label smoothing leaves a network too modest; scaling its last layer undoes that."""
        factor = metrics.best_sharpness(self.model.outputs(validation.images), validation.labels)
        for parameter in self.model.network.layers[-1].parameters:
            parameter *= factor
