"""A model's answers to many images, and the neurons that none of them moved."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ...work import Status, Work
from ..model import Model
from .levels import levels, small_batches, trace

# An output that varies by less than this tells the next layer nothing. At 0, a sigmoid that is
# stuck at one end would not count; much higher, a quiet neuron would.
LEAST_RANGE = 1e-3


@dataclass(frozen=True, eq=False)
class Census:
    answers: Array  # (images,): the likeliest class of each
    dead: list[Array]  # a mask for each level
    last_hidden: Array  # (images, features): what the last level was given


def take_census(model: Model, images: Array) -> Work[Census]:
    """A dead neuron gives the same output for every image: a ReLU that never fires, say."""
    found, answers, hidden = levels(model), [], []
    lows = [np.full(level.count, np.inf) for level in found]
    highs = [-low for low in lows]
    for part in small_batches(model, len(images)):
        with np.errstate(all="ignore"):  # a network that has blown up may be looked at too
            values = trace(model, images[part])
        answers.append(values[-1][: len(model.classes)].argmax(axis=0))
        hidden.append(values[found[-1].start].reshape(-1, len(answers[-1])).T)
        for level, low, high in zip(found, lows, highs, strict=True):
            outputs = values[level.end].reshape(level.count, -1)
            np.fmin(low, outputs.min(axis=1), out=low)
            np.fmax(high, outputs.max(axis=1), out=high)
        yield Status(f"reading: {part.stop / len(images):.0%}")
    dead = [high < low + LEAST_RANGE for low, high in zip(lows, highs, strict=True)]
    return Census(np.concatenate(answers), dead, np.concatenate(hidden))
