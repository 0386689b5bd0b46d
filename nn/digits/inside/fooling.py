"""Gradient descent on the pixels, not the weights: a faint change that alters the answer."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ..model import Model

FOOLED = 0.9  # the probability at which the search stops
MOST_CHANGE = 128  # grey levels; beyond half of white, it is a new drawing and no trick
TRIES = 2  # at each limit; more find a slightly fainter change, and take longer
STRIDE = 0.15  # of the limit; less cannot reverse a pixel in time, and more never settles
MOMENTUM = 0.7  # steadies the direction, which flips as ReLUs switch on and off


@dataclass(frozen=True, eq=False)
class Attempt:
    image: Array  # (28, 28), in whole grey levels
    change: Array  # what was added to the original
    probability: float  # of the class that is aimed at
    is_last: bool

    @property
    def has_fooled(self) -> bool:
        return self.probability >= FOOLED

    @property
    def largest_change(self) -> int:
        return int(np.abs(self.change).max())


def fool(model: Model, image: Array, target: int) -> Iterator[Attempt]:
    """Nudges every pixel the way that lowers the loss for `target`, within a limit that grows."""
    original, middle = image.astype(np.float32), model.scaling.middle(len(image))
    change, velocity = np.zeros_like(original), np.zeros_like(original)
    limits = np.repeat(np.arange(1, MOST_CHANGE + 1), TRIES).tolist()
    for count, limit in enumerate(limits, start=1):
        changed = np.rint(original + change)
        outputs, saved = model.network.forward(model.scaling(changed[None]))
        probability = float(model.probabilities(outputs[-1])[target, 0])
        is_last = probability >= FOOLED or count == len(limits)
        yield Attempt(changed.astype(np.uint8), changed - original, probability, is_last)
        if is_last:
            return
        _, dy = model.loss(outputs[-1], np.array([target]))
        *_, dx = model.network.backward(dy, saved)
        slopes = dx[0, :, :, 0] * model.scaling.gain
        velocity[middle] = MOMENTUM * velocity[middle] + slopes / (np.abs(slopes).mean() + 1e-30)
        change = (change - max(STRIDE * limit, 1) * np.sign(velocity)).clip(-limit, limit)
        change = (original + change).clip(0, 255) - original
