"""A model's answers: which digit, how sure, or "not a digit"."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import metrics
from ..arrays import Array
from ..cores import slices
from .dataset import NOT_A_DIGIT, UNLABELLED
from .model import Model

LEAST_CONFIDENCE = 0.5  # below this, a model with no class for "not a digit" refuses


class Reading(NamedTuple):
    probabilities: Array  # ten; what they lack of 1 is "not a digit"
    best: int  # the likeliest digit
    refused: bool

    @property
    def digit(self) -> int | None:
        return None if self.refused else self.best

    @property
    def confidence(self) -> float:
        return float(self.probabilities[self.best])


@dataclass(frozen=True, eq=False)
class Readings:
    probabilities: Array  # (10, samples); what a column lacks of 1 is "not a digit"
    best: Array  # (samples,): the likeliest digit
    refused: Array  # (samples,)

    def __getitem__(self, index: int) -> Reading:
        best, refused = int(self.best[index]), bool(self.refused[index])
        return Reading(self.probabilities[:, index], best, refused)

    def accuracy(self, labels: Array) -> float | None:
        """The share of labelled samples whose likeliest digit is right, refused or not."""
        known = labels != UNLABELLED
        return metrics.accuracy(self.best[known], labels[known]) if known.any() else None

    def confusion(self, labels: Array) -> Array:
        known = labels != UNLABELLED
        return metrics.confusion(self.best[known], labels[known], 10)


def read(model: Model, images: Array, report: Callable[[float], None] | None = None) -> Readings:
    """`report` is told what share is done, now and then."""
    parts = []
    for part in slices(len(images), 4096):
        parts.append(model.outputs(images[part]))
        if report:
            report(part.stop / len(images))
    outputs = np.hstack(parts)
    every_class = model.probabilities(outputs)
    digits = every_class[:NOT_A_DIGIT] * images.any(axis=(1, 2))  # a blank is no digit at all
    bar = every_class[NOT_A_DIGIT] if len(every_class) > NOT_A_DIGIT else LEAST_CONFIDENCE
    return Readings(digits, outputs[:NOT_A_DIGIT].argmax(axis=0), digits.max(axis=0) <= bar)


def read_one(model: Model, image: Array) -> Reading:
    return read(model, image[None])[0]
