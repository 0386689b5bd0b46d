"""What to say to a child about a digit that they have traced or written."""

from enum import Enum, auto

import numpy as np

from nn.arrays import Array
from nn.digits.ink.pen import end_to_end, fill_in
from nn.digits.reading import Reading
from nn.digits.synthetic.handwriting import model_digit

from ..guessing import named
from ..judging import CERTAIN, LEAST_CONFIDENCE

# Lengths are shares of the canvas.
ON_THE_LINE = 0.11  # a small child with a mouse stays within this
LEAST_COVERED, MOST_ASTRAY = 0.8, 0.3  # shares of the guide, and of the ink
NEAR_THE_START = 0.22
SMALLEST = 0.2
UNFINISHED = "Keep going, right to the end."
SHAPES = (
    "Round and round, back to the top.",
    "Straight down from the top.",
    "Over the hill, slide down, and across.",
    "Round one bump, then round another.",
    "Down, across, then a line right down.",
    "Down, round a tummy, then a hat.",
    "Curl down, and loop at the bottom.",
    "Across the top, then slide down.",
    "Make an S, and climb back up.",
    "A loop at the top, then down.",
)


class Step(Enum):
    WATCH = auto()
    TRACE = auto()
    FADE = auto()
    ALONE = auto()


def praise(strokes: list[Array], digit: int, step: Step) -> str:
    first, guide = _fitted(strokes)[0], model_digit(digit)[0]
    if np.linalg.norm(first[0] - guide[0]) >= NEAR_THE_START:
        return f"Good! Next time, start at the {'top' if step is Step.ALONE else 'dot'}."
    if np.dot(*(_setting_off(stroke) for stroke in (first, guide))) < 0:
        return "Good! Next time, go round the other way."
    return "All by yourself!" if step is Step.ALONE else "Lovely!"


def trouble_with(strokes: list[Array], reading: Reading, digit: int, step: Step) -> str:
    """What to say about a drawing that will not do yet; nothing, if it will."""
    is_read = reading.digit == digit and reading.confidence >= LEAST_CONFIDENCE
    if np.ptp(np.concatenate(strokes), axis=0).max() < SMALLEST:
        return "Make it nice and big."
    if step is not Step.ALONE:
        gaps = np.linalg.norm(_along(model_digit(digit))[:, None] - _along(strokes), axis=2)
        covered = (gaps.min(axis=1) < ON_THE_LINE).mean()
        astray = (gaps.min(axis=0) > ON_THE_LINE).mean()
        if covered >= LEAST_COVERED and astray <= MOST_ASTRAY:
            return ""  # it follows the guide, whatever the network makes of it
        if astray <= MOST_ASTRAY and (step is Step.TRACE or not is_read):
            return UNFINISHED
        if step is Step.TRACE and not is_read:
            return "Try to stay on the line."
    if is_read:
        return ""
    if reading.text and reading.confidence >= CERTAIN:
        return f"That's like {named(reading.text)}. {SHAPES[digit]}"
    return f"My eyes are silly. {SHAPES[digit]}"


def _along(strokes: list[Array]) -> Array:
    """Points along them, at most 300."""
    points, joined = end_to_end(strokes)
    x, y, _ = fill_in(50 * points, joined)
    along: Array = np.stack([x, y], axis=1)[:: len(x) // 300 + 1] / 50
    return along


def _setting_off(stroke: Array) -> Array:
    """The way that it goes at first."""
    offsets = stroke - stroke[0]
    way: Array = offsets[np.argmax(np.linalg.norm(offsets, axis=1) > NEAR_THE_START)]
    return way


def _fitted(strokes: list[Array]) -> list[Array]:
    """At the size and place of the guide."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    return [(stroke - (low + high) / 2) * 0.7 / (high - low).max() + 0.5 for stroke in strokes]
