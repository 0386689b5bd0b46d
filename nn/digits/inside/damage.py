"""Ways to make an image harder to read: moved, turned, left unnormalised, or noisy."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Array
from ...work import Status, Work
from ..ink.normalise import Strokes, from_grids, from_strokes
from ..ink.pen import SIDE
from ..model import Model
from ..synthetic.augment import look_up

IMAGES_AT_ONCE = 2  # normalising one takes about a millisecond


@dataclass(frozen=True)
class Damage:
    """Ink is turned and shifted, then normalised, and the noise comes last."""

    across: float = 0  # pixels to the right
    down: float = 0
    turn_degrees: float = 0  # clockwise
    noise: float = 0  # its deviation, as a share of white
    normalise: bool = True

    def move(self, images: Array) -> Array:
        """(images, 28, 28), turned about their middles and shifted."""
        middle = (SIDE - 1) / 2
        pixels = np.mgrid[:SIDE, :SIDE][::-1].reshape(2, -1).T  # (pixels, 2), as x and y
        sources = (pixels - middle - (self.across, self.down)) @ self._turn.T + middle
        x, y = (np.tile(along, (len(images), 1)) for along in sources.T)
        is_inside = (np.abs(sources - middle) <= SIDE / 2).all(axis=1)
        moved: Array = np.rint(look_up(images, x, y) * is_inside).astype(np.uint8)
        return moved.reshape(images.shape)

    def apply(
        self, images: Array, rng: np.random.Generator, strokes: Strokes | None = None
    ) -> Array:
        """What the network is given. A single image may come with the `strokes` that drew it."""
        if not self.normalise:
            images = self.move(images)
        elif strokes:
            shift = np.array([self.across, self.down]) / SIDE
            images = from_strokes([[(s - 0.5) @ self._turn + 0.5 + shift for s in strokes]])
        else:  # as if on a larger sheet, so that no ink is lost over the edge before it is centred
            images = from_grids(replace(self, across=0, down=0).move(images))
        speckled = images + 255 * self.noise * rng.standard_normal(images.shape)
        return np.rint(speckled).clip(0, 255).astype(np.uint8)

    @property
    def _turn(self) -> Array:
        """Turns rows of (x, y) clockwise, as y runs down."""
        angle = math.radians(self.turn_degrees)
        return np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def damaged_answers(
    model: Model, images: Array, damage: Damage, rng: np.random.Generator
) -> Work[Array]:
    """The likeliest class of each image, once it is damaged."""
    answers = []
    for first in range(0, len(images), IMAGES_AT_ONCE):
        outputs = model.outputs(damage.apply(images[first : first + IMAGES_AT_ONCE], rng))
        answers.append(outputs[: len(model.classes)].argmax(axis=0))
        yield Status(f"reading: {first / len(images):.0%}")
    return np.concatenate(answers)
