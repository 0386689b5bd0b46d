"""A model's answers: the text that it reads, how sure it is, or a refusal."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..cores import slices
from ..work import Status, Work, finish
from .dataset import DIGITS
from .model import Model

LEAST_CONFIDENCE = 0.5  # below this, a model with no class for "none of these" refuses
IMAGES_A_STATUS = 4096


class Glyph(NamedTuple):
    """One symbol of a reading."""

    text: str
    confidence: float


@dataclass(frozen=True, eq=False)
class Reading:
    """What a model made of one drawing or picture.

    text: all that was read, or None for a refusal.
    glyphs: the symbols of `text`, in order.
    best: the likeliest class, refused or not, with the ink taken as one symbol.
    probabilities: of each of the model's classes, likewise. What they lack of 1 is "none of these".
    """

    text: str | None
    glyphs: tuple[Glyph, ...]
    best: str
    probabilities: Array = field(repr=False)

    @property
    def refused(self) -> bool:
        return self.text is None

    @property
    def digit(self) -> int | None:
        """The text as a number, if it is one digit."""
        return DIGITS.index(self.text) if self.text in DIGITS else None

    @property
    def confidence(self) -> float:
        """In the weakest glyph; for a refusal, in `best`."""
        return min((g.confidence for g in self.glyphs), default=float(self.probabilities.max()))


@dataclass(frozen=True, eq=False)
class Readings:
    """A `Reading` for each of many samples, kept as arrays."""

    classes: tuple[str, ...]
    probabilities: Array  # (classes, samples)
    best: Array  # (samples,): an index into `classes`
    refused: Array  # (samples,)

    def __len__(self) -> int:
        return len(self.best)

    def __getitem__(self, index: int) -> Reading:
        best, probabilities = self.classes[self.best[index]], self.probabilities[:, index]
        if self.refused[index]:
            return Reading(None, (), best, probabilities)
        return Reading(best, (Glyph(best, float(probabilities.max())),), best, probabilities)


def read_stepwise(model: Model, images: Array) -> Work[Readings]:
    parts = []
    for part in slices(len(images), IMAGES_A_STATUS):
        parts.append(model.outputs(images[part]))
        yield Status(f"classifying: {part.stop / len(images):.0%}")
    outputs, count = np.hstack(parts), len(model.classes)
    every_output = model.probabilities(outputs)
    named = every_output[:count] * images.any(axis=(1, 2))  # a blank is nothing at all
    bar = every_output[count] if model.can_say_none else LEAST_CONFIDENCE
    return Readings(model.classes, named, outputs[:count].argmax(axis=0), named.max(axis=0) <= bar)


def read_images(model: Model, images: Array) -> Readings:
    """`images` is (samples, 28, 28), already normalised."""
    return finish(read_stepwise(model, images))


def read_image(model: Model, image: Array) -> Reading:
    return read_images(model, image[None])[0]
