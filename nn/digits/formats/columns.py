"""Which columns of a table hold the pixels, and which the label."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ..dataset import DIGITS
from .source import Source
from .values import MISSING, Blame, is_digit, is_one_hot, is_square

LABEL_NAMES = ("label", "labels", "class", "digit", "target", "y")
DIGIT = r"\d(\.0*(e\+0+)?)?"
UNNAMED = "(unnamed)"
INDEX_NAMES = r"|index|level_0|id|image_?id|row|unnamed: [\d.]+"


@dataclass(frozen=True)
class Columns:
    """Those in neither field hold an index, a file name or a note, and are not read."""

    pixels: list[int]  # in order; the label may still be among them
    label: int | None = None
    one_hot: list[int] | None = None  # in place of `label`: a column for each digit


def from_header(names: Sequence[str], first_row: Sequence[str], source: Source) -> Columns:
    """Pixels are the columns named alike but for a number, wherever they stand."""
    names = [name.lower() for name in names]
    patterns = [re.sub(r"\d+", "#", name) for name in names]
    usual, count = Counter(patterns).most_common(1)[0]
    label = next((column for column, name in enumerate(names) if name in LABEL_NAMES), None)
    rest = [c for c, name in enumerate(names) if c != label and not re.fullmatch(INDEX_NAMES, name)]
    if count < len(names) / 2:  # no one pattern, as with a spreadsheet's A, B, C
        return Columns(rest, label)
    pixels = [column for column in rest if patterns[column] == usual]
    if usual.count("#") == 1 or usual == "#x#":
        pixels.sort(key=lambda column: [int(n[:9]) for n in re.findall(r"\d+", names[column])])
    if names[0] == UNNAMED:
        return Columns([0, *pixels], label)
    cells = dict(enumerate(first_row))
    others = [c for c in rest if patterns[c] != usual and re.fullmatch(DIGIT, cells.get(c, ""))]
    if label is None and others and is_square(len(pixels)):  # a label by another name
        if len(others) == len(DIGITS):  # `settle` checks that they are one-hot
            return Columns([*pixels, *others])
        if len(others) > 1:
            rivals = " or ".join(names[column] for column in others[:3])
            raise source.error(f'the label could be {rivals}; name that column "label"')
        label = others[0]
    return Columns(pixels, label)


def settle(columns: Columns, blocks: Sequence[Array], blame: Blame) -> Columns:
    """The values decide whatever the header has left open."""

    def values(column: int) -> Array:
        return np.concatenate([block[:, column] for block in blocks])

    pixels, label, count = list(columns.pixels), columns.label, len(DIGITS)
    if label is None and is_square(len(pixels) - count):
        for marks, rest in ((pixels[-count:], pixels[:-count]), (pixels[:count], pixels[count:])):
            if all(is_one_hot(block[:, marks]) for block in blocks):
                return Columns(rest, one_hot=marks)
    if pixels and not is_square(len(pixels)):
        first = values(pixels[0])
        beside_a_label = label is not None or is_square(len(pixels) - 2)
        counts_rows = len(np.unique(first)) == len(first) and (beside_a_label or len(first) > 10)
        if counts_rows or (beside_a_label and (first == MISSING).all()):  # an index, or a margin
            del pixels[0]
    if label is None and is_square(len(pixels) - 1):
        edges = [values(column) for column in (*pixels[:2], *pixels[-2:])]
        label = pixels.pop(0 if _label_is_first(edges, blocks[0][:, pixels], blame) else -1)
    elif label is None and is_square(len(pixels)):
        first, second = values(pixels[0]), values(pixels[1])
        if not np.ptp(second) and first.max() > 1 and _likeness_to_labels(first, second) > 0.5:
            raise blame(f"a label and {len(pixels) - 1} pixels are not a square image", 0)
    if not is_square(len(pixels)):
        raise blame(f"{len(pixels)} values are not a square image, with or without a label", 0)
    return Columns(pixels, label)


def _likeness_to_labels(column: Array, neighbour: Array) -> float:
    """A corner pixel is nearly always like the pixel next to it, and a label is not."""
    could_be = np.mean(is_digit(column) | (column == MISSING))
    return float(np.mean(column != neighbour) * (could_be + 0.01))


def _label_is_first(edges: list[Array], rows: Array, blame: Blame) -> bool:
    first, second, next_to_last, last = edges
    at_start, at_end = _likeness_to_labels(first, second), _likeness_to_labels(last, next_to_last)
    if max(at_start, at_end) > 3 * min(at_start, at_end):
        return at_start > at_end
    if at_start or at_end or (first != last).any():
        raise blame("the label could be the first cell or the last; add a header that names it", 0)
    # Every label is 0, like the ground. The wrong choice would shift each image by one pixel.
    side = math.isqrt(rows.shape[1] - 1)
    ink = rows[:, 1:].sum(axis=0, dtype=float).reshape(side, side).sum(axis=0)
    return bool(ink @ np.arange(side) >= (side / 2 - 0.5) * ink.sum())
