"""The drawings format: a JSON object a line, with `strokes` and perhaps a `label`."""

import json
import re
from collections.abc import Iterable, Sized
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np

from ...arrays import Array
from ..dataset import DIGITS, Dataset, from_texts
from ..ink.normalise import from_strokes
from ..ink.pen import end_to_end
from ..ink.writing import from_drawings
from .source import Line, Source

MOST_POINTS = 100_000  # in one drawing
KEPT_POINTS = 200  # of each drawing, for making variations of it; far fewer would cut its corners
LONGEST_LABEL = 200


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
        return cls(
            _arrays([each for each in strokes if not _is_empty(each)]), _label(label), extras
        )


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
    return isinstance(stroke, (list, tuple, np.ndarray)) and not len(stroke)


def _arrays(strokes: list[Any]) -> list[Array]:
    ends = [0, *accumulate(len(each) if isinstance(each, Sized) else 0 for each in strokes)]
    if ends[-1] > MOST_POINTS:
        raise ValueError(f"the drawing has over {MOST_POINTS:,} points, which is the limit")
    with suppress(TypeError, ValueError, OverflowError):
        pairs = list(chain.from_iterable(strokes))
        points = np.fromiter(chain.from_iterable(pairs), float).reshape(ends[-1], 2)
        if all(map(len, strokes)) and set(map(len, pairs)) <= {2} and (abs(points) < 1e6).all():
            return [points[start:stop] for start, stop in pairwise(ends)]
    raise ValueError("a stroke must be a list of [x, y] points, in finite numbers")


def to_dataset(drawings: list[Drawing]) -> Dataset:
    strokes, labels = [each.strokes for each in drawings], [each.label for each in drawings]
    data = from_texts(from_strokes(strokes), labels, from_drawings(strokes))
    return replace(data, strokes=np.fromiter(map(_outline, drawings), object))


def _outline(drawing: Drawing) -> tuple[Array, Array] | None:
    """Few enough points to keep for every sample: each stroke's ends, and some between."""
    if not 0 < len(drawing.strokes) <= KEPT_POINTS:
        return None
    strokes = drawing.strokes
    if (step := sum(map(len, strokes)) // KEPT_POINTS + 1) > 1:
        strokes = [np.concatenate([each[:-1:step], each[-1:]]) for each in strokes]
    points, joined = end_to_end(strokes)
    return points.astype(np.float32), joined


def read_drawings(source: Source, lines: Iterable[Line]) -> Dataset:
    """Some of its lines. Most samples are far smaller than their strokes, so do not give all."""
    drawings = []
    for number, line in lines:
        try:
            drawings.append(Drawing.from_json(json.loads(line)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise source.error("this line is not one whole JSON object", number) from error
        except ValueError as error:
            raise source.error(str(error), number) from error
    if not drawings:
        raise source.error("it holds no drawings")
    return to_dataset(drawings)
