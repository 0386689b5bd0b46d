"""How well the shipped model, and a fresh `standard`, read what real people write.

The folders `numbers` and `pictures` are measured too, if they lie beside the folder of drawings.
Every figure is given for all of a set, for the two thirds whose errors were studied, and for the
third that was not.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np

from nn import digits, metrics
from nn.arrays import Array
from nn.digits.dataset import DIGITS
from nn.digits.formats.drawings import Drawing
from nn.digits.reading import Memory, read_strokes
from nn.digits.shipped import MODEL_FILE

from .drawings import picture_sets, stroke_sets
from .real_sets import RealSet, of_arrays, of_drawings, of_folder, of_pictures, photos_of_numbers

NOISE = 0.02  # of the canvas, on each point
TURN_DEGREES = 25
TIMED_NUMBERS = 100
THIRDS = {"all": (False, True), "studied": (False,), "unseen": (True,)}

Sets = dict[str, RealSet]


class Answers(NamedTuple):
    """Each array has an entry for each sample."""

    labels: Array  # as indices into DIGITS
    right: Array  # a refusal is a miss
    symbols: Array  # how many were read
    probabilities: Array  # (samples, classes)
    unseen: Array


def measure(folder: Path) -> dict[str, Any]:
    strokes, beside = stroke_sets(folder), folder.resolve().parent
    numbers = stroke_sets(beside / "numbers")
    photos = photos_of_numbers(beside / "numbers") if numbers else {}
    sets = {
        "digits": _changed(strokes) | {path.name: of_folder(path) for path in picture_sets(folder)},
        "noise": _changed(strokes, partial(shaken, np.random.default_rng(0))),
        "turned_left": _changed(strokes, partial(turned, -TURN_DEGREES)),
        "turned_right": _changed(strokes, partial(turned, TURN_DEGREES)),
        "doodles": _changed(stroke_sets(folder, labelled=False)),
        "numbers": _changed(numbers),
        "photos": {"pictures": of_pictures([*photos], [*photos.values()])} if photos else {},
        "paper": _paper(beside / "pictures"),
    }
    shipped, standard = digits.load(), digits.train("standard", seed=0)
    return {
        **scores(shipped, sets),
        "pen_ms": pen_ms(shipped, [number for some in numbers.values() for number in some]),
        "photo_ms": _median_ms(partial(digits.read, path, shipped) for path in photos),
        "file_mb": MODEL_FILE.stat().st_size / 1e6,
        "standard": {"seconds": standard.card.seconds, **scores(standard, sets)},
    }


def shaken(rng: np.random.Generator, strokes: list[Array]) -> list[Array]:
    return [stroke + rng.normal(0, NOISE, stroke.shape) for stroke in strokes]


def turned(degrees: float, strokes: list[Array]) -> list[Array]:
    """Clockwise, about the middle of the canvas."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return [(stroke - 0.5) @ np.array([[cos, sin], [-sin, cos]]) + 0.5 for stroke in strokes]


def _changed(
    sets: dict[str, list[Drawing]], change: Callable[[list[Array]], list[Array]] = list
) -> Sets:
    return {
        name: of_drawings([replace(d, strokes=change(d.strokes)) for d in drawings])
        for name, drawings in sets.items()
    }


def _paper(folder: Path) -> Sets:
    if not folder.is_dir():
        return {}
    arrays = {path.stem: of_arrays(path) for path in sorted(folder.glob("*.npz"))}
    return {path.name: of_folder(path) for path in picture_sets(folder)} | arrays


def scores(model: digits.Model, sets: dict[str, Sets]) -> dict[str, Any]:
    answers = {
        kind: {name: _answers(model, real) for name, real in some.items()}
        for kind, some in sets.items()
    }
    mnist = digits.evaluate(model)
    figures: dict[str, Any] = {"mnist": mnist.accuracy, "mnist_answered": mnist.answered}
    for third, sides in THIRDS.items():
        chosen = {
            kind: {name: _only(found, sides) for name, found in some.items()}
            for kind, some in answers.items()
        }
        figures[third] = _figures(chosen)
    return figures


def _answers(model: digits.Model, real: RealSet) -> Answers:
    result = digits.evaluate(model, real.data)
    readings = result.readings
    symbols = np.array([len(readings[at].glyphs) for at in range(len(readings))])
    right = result.right & ~readings.refused
    return Answers(real.data.labels, right, symbols, readings.probabilities.T, real.unseen)


def _only(answers: Answers, sides: tuple[bool, ...]) -> Answers:
    return Answers(*(column[np.isin(answers.unseen, sides)] for column in answers))


def _figures(answers: dict[str, dict[str, Answers]]) -> dict[str, Any]:
    def right(kind: str) -> dict[str, float]:
        return {name: float(found.right.mean()) for name, found in answers[kind].items()}

    def read_as(kind: str, count: int) -> float | None:
        some = [found.symbols for found in answers[kind].values() if len(found.symbols)]
        shares = [float(np.mean(symbols == count)) for symbols in some]
        return fmean(shares) if shares else None

    pooled = Answers(*map(np.concatenate, zip(*answers["digits"].values(), strict=True)))
    each_digit = {d: float(pooled.right[pooled.labels == at].mean()) for at, d in enumerate(DIGITS)}
    return {
        "sets": right("digits"),
        "answered": fmean(right("digits").values()),
        "answered_pooled": float(pooled.right.mean()),
        "worst_set": min(right("digits").values()),
        "worst_digit": min(each_digit.values()),
        "worst_digit_is": min(each_digit, key=each_digit.__getitem__),
        "digits_split": float(np.mean(pooled.symbols > 1)),
        "ece": metrics.calibration_error(pooled.probabilities.T, pooled.labels),
        "noise": fmean(right("noise").values()),
        "turned": min(fmean(right(way).values()) for way in ("turned_left", "turned_right")),
        "doodles_refused": read_as("doodles", 0),
        "numbers": right("numbers") | right("photos"),
        "numbers_as_one_digit": read_as("numbers", 1),
        "pictures": right("paper"),
    }


def pen_ms(model: digits.Model, numbers: list[Drawing]) -> float | None:
    """From each movement of the pen, in the last stroke of three digits, to a new reading."""
    movements = []
    for number in [n for n in numbers if len(n.label or "") == 3][:TIMED_NUMBERS]:
        *done, last = number.strokes
        read = partial(read_strokes, model, memory=Memory())
        movements += [partial(read, [*done, last[:count]]) for count in range(1, len(last) + 1)]
    return _median_ms(movements)


def _median_ms(jobs: Iterable[Callable[[], object]]) -> float | None:
    """Of processor time, which other programs on the machine disturb less than the clock's."""
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * median(times) if times else None
