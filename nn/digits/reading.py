"""A model's answers: the text that it reads, how sure it is, or a refusal."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ..arrays import Array
from ..cores import slices
from ..work import Status, Work, finish
from .dataset import DIGITS
from .ink.cutting import Symbol
from .ink.normalise import Strokes, from_strokes
from .ink.numbers import MOST_IN_A_ROW, NOT_WRITING, Number, Whole, read_numbers
from .ink.pen import SIDE
from .ink.pieces import Box
from .ink.writing import Writing, from_drawings
from .model import Model

LEAST_CONFIDENCE = 0.5  # below this, a model with no class for "none of these" refuses
SURE = 0.8  # a glyph below this is doubtful; higher marks many right ones, lower misses wrong ones
MOST_REMEMBERED = 1000  # images; more only takes room, and fewer are forgotten within a stroke
BLOT = slice(8, 20)  # ink that fills all of this square is no digit: none of MNIST's does
IMAGES_A_STATUS = 4096
WRITINGS_A_STATUS = 256  # each may be a page, whose groups of pieces are all in memory at once


@dataclass(frozen=True)
class Glyph:
    """One symbol of a reading.

    box: (left, top, right, bottom), in the units of the strokes or in the pixels of the upright,
        full-size picture. For an image from a data file, in those of its 28x28 form.
    probabilities: of each of the model's classes.
    image: the 28x28 that the model was shown.
    strokes: the numbers of the strokes that it was made from; none in a picture.
    """

    text: str
    confidence: float
    box: tuple[float, float, float, float]
    probabilities: Array = field(default_factory=partial(np.zeros, 0), repr=False, compare=False)
    image: Array = field(
        default_factory=partial(np.zeros, (SIDE, SIDE), np.uint8), repr=False, compare=False
    )
    strokes: tuple[int, ...] = ()

    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE


@dataclass(frozen=True, eq=False)
class Reading:
    """What a model made of one drawing or picture.

    text: all that was read, with rows parted by a newline, or None for a refusal.
    glyphs: the symbols of `text`, in order.
    best: the likeliest class, refused or not, with the ink taken as one symbol.
    probabilities: of each of the model's classes, likewise. What they lack of 1 is "none of these".
    reason: why it was refused, if it was.
    """

    text: str | None
    glyphs: tuple[Glyph, ...]
    best: str
    probabilities: Array = field(repr=False)
    reason: str = ""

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
    images: Array = field(repr=False)
    writings: Array | None = field(repr=False)
    numbers: dict[int, Number] = field(repr=False)  # the samples not read as one whole symbol

    def __len__(self) -> int:
        return len(self.best)

    def __getitem__(self, index: int) -> Reading:
        index = range(len(self))[index]
        best, probabilities = self.classes[self.best[index]], self.probabilities[:, index]
        number = self.numbers.get(index)
        if self.refused[index]:
            return Reading(
                None, (), best, probabilities, number.objection if number else NOT_WRITING
            )
        image = self.images[index]
        writing = None if self.writings is None else self.writings[index]
        writing = writing or Writing(Box.of(np.argwhere(image.T) + 0.5).grown(0.5))
        if number:
            glyphs = [self._glyph(symbol, writing) for row in number.rows for symbol in row]
        else:
            confidence, strokes = float(probabilities.max()), tuple(range(writing.strokes))
            box = writing.outline(writing.box)
            glyphs = [Glyph(best, confidence, box, probabilities, image, strokes)]
        return Reading(self.likeliest(index), tuple(glyphs), best, probabilities)

    def likeliest(self, index: int) -> str:
        """A sample's text, or what it would have been if it were not refused."""
        if index not in self.numbers:
            return self.classes[int(self.best[index])]
        return "\n".join("".join(map(self._name, row)) for row in self.numbers[index].rows)

    def _name(self, symbol: Symbol) -> str:
        return self.classes[symbol.probabilities.argmax()]

    def _glyph(self, symbol: Symbol, writing: Writing) -> Glyph:
        piece, image, probabilities, confidence, _ = symbol
        box = writing.outline(piece.box)
        return Glyph(self._name(symbol), confidence, box, probabilities, image, piece.strokes)


class Memory:
    """A model's outputs for the last images it saw. As a pen moves, most digits stay the same."""

    def __init__(self) -> None:
        self._model: Model | None = None
        self._known: dict[bytes, Array] = {}

    def outputs(self, model: Model, images: Array) -> Array:
        if model is not self._model or len(self._known) > MOST_REMEMBERED:
            self._model, self._known = model, {}
        keys = [image.tobytes() for image in images]
        if new := [at for at, key in enumerate(keys) if key not in self._known]:
            outputs = model.outputs(images[new])
            self._known.update(zip((keys[at] for at in new), outputs.T, strict=True))
        return np.array([self._known[key] for key in keys]).T


def read_stepwise(
    model: Model,
    images: Array,
    writings: Array | None = None,
    most: int = MOST_IN_A_ROW,
    memory: Memory | None = None,
    joined: bool = True,
) -> Work[Readings]:
    """Each image is one symbol, unless its `Writing` reads better as rows of up to `most`."""
    known = memory or Memory()  # in cutting, the whole of the ink is often met again

    def as_symbols(some: Array) -> tuple[Array, Array, Array]:
        outputs = model.outputs(some) if writings is None else known.outputs(model, some)
        every_output, count = model.probabilities(outputs), len(model.classes)
        named = every_output[:count] * some.any(axis=(1, 2))  # a blank is nothing at all
        if model.can_say_none and model.knows_digits:
            named *= some[:, BLOT, BLOT].min(axis=(1, 2)) < 128
        bar = every_output[count] if model.can_say_none else LEAST_CONFIDENCE
        return named, outputs[:count].argmax(axis=0), named.max(axis=0) <= bar

    def judge(groups: Array) -> Array:
        return as_symbols(groups)[0]

    parts = []
    numbers: dict[int, Number] = {}
    for part in slices(len(images), IMAGES_A_STATUS if writings is None else WRITINGS_A_STATUS):
        probabilities, best, refused = as_symbols(images[part])
        parts.append((probabilities, best, refused))
        if writings is not None:
            wholes = list(map(Whole, probabilities.max(axis=0).tolist(), refused.tolist()))
            found = read_numbers(writings[part].tolist(), wholes, judge, most, joined)
            numbers |= {part.start + at: number for at, number in found.items()}
        yield Status(f"classifying: {part.stop / len(images):.0%}")
    probabilities, best, refused = map(np.hstack, zip(*parts, strict=True))
    refused[list(numbers)] = [bool(number.objection) for number in numbers.values()]
    return Readings(model.classes, probabilities, best, refused, images, writings, numbers)


def read_images(model: Model, images: Array) -> Readings:
    """`images` is (samples, 28, 28), already normalised, and each is one symbol."""
    return finish(read_stepwise(model, images))


def read_image(model: Model, image: Array) -> Reading:
    return read_images(model, image[None])[0]


def read_strokes(
    model: Model,
    strokes: Strokes,
    most: int = MOST_IN_A_ROW,
    memory: Memory | None = None,
    joined: bool = True,
) -> Reading:
    """A symbol or a number, quickly enough to follow a pen. Over `most` in a row are refused.

    Each stroke is (points, 2), with at least one point, in heights of the canvas and with y down.
    Give the same `Memory` with each movement, and only what has changed goes to the model.
    Without `joined`, no stroke is tried as two digits, which for unfinished ink takes many frames.
    """
    writings = np.fromiter(from_drawings([strokes]), object)
    return finish(read_stepwise(model, from_strokes([strokes]), writings, most, memory, joined))[0]
