"""The drawings format: a JSON object a line, with `strokes` and perhaps a `label`."""

import json
import re
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np

from ...arrays import Array
from ..dataset import DIGITS, Dataset, from_texts, join
from ..ink.normalise import from_strokes
from ..ink.pen import end_to_end
from ..ink.writing import from_drawing
from .source import Source

MOST_POINTS = 100_000  # in one drawing
KEPT_POINTS = 200  # of each drawing, for making variations of it; far fewer would cut its corners
LONGEST_LABEL = 200
CHARACTERS_AT_ONCE = 200_000  # most samples are far smaller than their strokes: do not hoard those


@dataclass(frozen=True, eq=False)
class Drawing:
    strokes: list[Array]  # each (points, 2): x right and y down, from 0 to 1 across the canvas
    label: str | None = None
    extras: dict[str, Any] = field(default_factory=dict)  # `width`, and any other keys

    def to_json(self) -> dict[str, Any]:
        strokes = [stroke.round(4).tolist() for stroke in self.strokes]
        label = DIGITS.index(self.label) if self.label in DIGITS else self.label
        return {"label": label, "strokes": strokes, **self.extras}

    @classmethod
    def from_json(cls, record: object) -> "Drawing":
        """Raises ValueError, with the cause, if `record` is not a drawing."""
        if not isinstance(record, dict) or not isinstance(record.get("strokes"), list):
            raise ValueError('a drawing needs "strokes", a list of strokes')
        extras = dict(record)
        label, strokes = extras.pop("label", None), extras.pop("strokes")
        strokes = [_points(stroke) for stroke in strokes if not _is_empty(stroke)]
        if sum(map(len, strokes)) > MOST_POINTS:
            raise ValueError(f"the drawing has over {MOST_POINTS:,} points, which is the limit")
        return cls(strokes, _label(label), extras)


def _label(label: object) -> str | None:
    if label is None:
        return None
    text = str(label).strip()
    if re.fullmatch(r"\d+(\.0)?", text):
        text = text.removesuffix(".0")
    elif not isinstance(label, str):
        text = ""
    if not 0 < len(text) <= LONGEST_LABEL:
        raise ValueError(f"the label is {json.dumps(label)[:20]}, not a whole number or a name")
    return text


def _is_empty(stroke: object) -> bool:
    return isinstance(stroke, list | tuple | np.ndarray) and not len(stroke)


def _points(stroke: Any) -> Array:
    try:
        points = np.fromiter(chain.from_iterable(stroke), float)
        if set(map(len, stroke)) == {2} and np.abs(points).max() < 1e6:
            return points.reshape(-1, 2)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError("a stroke must be a list of [x, y] points, in finite numbers")


def to_dataset(drawings: list[Drawing]) -> Dataset:
    images = from_strokes([drawing.strokes for drawing in drawings])
    writings = [from_drawing(drawing.strokes) for drawing in drawings]
    data = from_texts(images, [drawing.label for drawing in drawings], writings)
    return replace(data, strokes=np.fromiter(map(_outline, drawings), object))


def _outline(drawing: Drawing) -> tuple[Array, Array] | None:
    """Few enough points to keep for every sample: each stroke's ends, and some between."""
    if not 0 < len(drawing.strokes) <= KEPT_POINTS:
        return None
    step = sum(map(len, drawing.strokes)) // KEPT_POINTS + 1
    strokes = [np.concatenate([each[:-1:step], each[-1:]]) for each in drawing.strokes]
    points, joined = end_to_end(strokes)
    return points.astype(np.float32), joined


def read_drawings(source: Source) -> Dataset:
    parts: list[Dataset] = []
    waiting: list[Drawing] = []
    characters = 0
    for number, line in source.lines():
        try:
            waiting.append(Drawing.from_json(json.loads(line)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise source.error("this line is not one whole JSON object", number) from error
        except ValueError as error:
            raise source.error(str(error), number) from error
        characters += len(line)
        if characters > CHARACTERS_AT_ONCE:
            parts.append(to_dataset(waiting))
            waiting, characters = [], 0
    if not parts and not waiting:
        raise source.error("it holds no drawings")
    return join([*parts, to_dataset(waiting)])
