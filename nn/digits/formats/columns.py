"""Which columns of a table hold the pixels, and which the label."""

import math
from collections.abc import Sequence

import numpy as np

from ...arrays import Array
from .values import MISSING, Blame, is_digit, is_square

LABEL_NAMES = ("label", "labels", "class", "digit", "target", "y")
INDEX_NAMES = ("", "index", "id", "imageid", "unnamed: 0", "row")


def find_columns(
    names: Sequence[str | None], blocks: Sequence[Array], blame: Blame
) -> tuple[slice | Array, int | None]:
    """The header decides where it can, and the values where it cannot."""

    def values(column: int) -> Array:
        return np.concatenate([block[:, column] for block in blocks])

    columns = list(range(len(names)))
    label = next((column for column in columns if names[column] in LABEL_NAMES), None)
    if label is not None:
        columns.remove(label)
    while len(columns) > 1 and not is_square(len(columns)):
        first = values(columns[0])
        beside_a_label = label is not None or is_square(len(columns) - 2)
        counts_rows = len(np.unique(first)) == len(first) and (beside_a_label or len(first) > 10)
        is_margin = (first == MISSING).all() and beside_a_label
        if not (names[columns[0]] in INDEX_NAMES or counts_rows or is_margin):
            break
        del columns[0]
    if label is None and is_square(len(columns) - 1):
        edges = [values(column) for column in (*columns[:2], *columns[-2:])]
        label = columns.pop(0 if _label_is_first(edges, blocks[0][:, columns], blame) else -1)
    if not is_square(len(columns)):
        raise blame(f"{len(names)} cells are not a square image, with or without a label", 0)
    in_one_run = columns[-1] - columns[0] == len(columns) - 1
    return slice(columns[0], columns[-1] + 1) if in_one_run else np.array(columns), label


def _label_is_first(edges: list[Array], rows: Array, blame: Blame) -> bool:
    """A corner pixel is nearly always like the pixel next to it, and a label is not."""
    first, second, next_to_last, last = edges

    def likeness_to_labels(column: Array, neighbour: Array) -> float:
        could_be = np.mean(is_digit(column) | (column == MISSING))
        return float(np.mean(column != neighbour) * (could_be + 0.01))

    at_start, at_end = likeness_to_labels(first, second), likeness_to_labels(last, next_to_last)
    if max(at_start, at_end) > 3 * min(at_start, at_end):
        return at_start > at_end
    if at_start or at_end or (first != last).any():
        raise blame("the label could be the first cell or the last; add a header that names it", 0)
    # Every label is 0, like the ground. The wrong choice would shift each image by one pixel.
    side = math.isqrt(rows.shape[1] - 1)
    ink = rows[:, 1:].sum(axis=0, dtype=float).reshape(side, side).sum(axis=0)
    return bool(ink @ np.arange(side) >= (side / 2 - 0.5) * ink.sum())
