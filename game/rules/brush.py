"""What the brush leaves on a grid of cells, and what the eraser leaves of strokes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nn.arrays import Array
from nn.digits.ink.pen import end_to_end, fill_in

ERASER = 0.12  # its width, in heights of the canvas
STEPS_ACROSS = 150  # ink is painted and cut this finely
SPOTS_A_CELL = 3  # the brush is pressed only once in each spot, however often a scribble passes


class Stroke:
    def __init__(self, points: Array, width: float) -> None:
        self.points, self.width = points, width  # (points, 2)


class _Dabs(NamedTuple):
    """Points all along some strokes."""

    x: Array
    y: Array
    width: Array  # of the brush
    stroke: Array  # the number of the one that each lies on


def _dabs(strokes: Sequence[Stroke]) -> _Dabs:
    points, joined = end_to_end([stroke.points for stroke in strokes])
    x, y, source = fill_in(points * STEPS_ACROSS, joined)
    numbers = (np.cumsum(~joined) - 1)[source]
    widths = np.array([stroke.width for stroke in strokes])
    return _Dabs(x / STEPS_ACROSS, y / STEPS_ACROSS, widths[numbers], numbers)


def paint(cells: Array, strokes: Sequence[Stroke]) -> None:
    """A soft brush: a cell fades from white to bare as it lies further from the pen's path."""
    if not strokes:
        return
    grid, width = cells.shape
    dabs = np.stack(_dabs(strokes)[:3]) * grid
    spots = [1, 10**3, 10**6] @ (dabs * SPOTS_A_CELL).astype(np.intp)
    _, distinct = np.unique(spots, return_index=True)
    x, y, diameter = dabs[:, distinct, None, None]
    near = np.arange(-2, 3)
    columns = (x.astype(np.intp) + near).clip(0, width - 1)
    rows = (y.astype(np.intp) + near[:, None]).clip(0, grid - 1)
    distance = np.sqrt((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2)
    levels = (0.6 + (diameter / 2 - distance) / 1.1).clip(0, 1)
    np.maximum.at(cells.ravel(), (rows * width + columns).ravel(), levels.ravel())


def erased(
    strokes: tuple[Stroke, ...], start: tuple[float, float], end: tuple[float, float]
) -> tuple[Stroke, ...]:
    """What is left when the eraser has swept from `start` to `end`."""
    if not strokes:
        return ()
    dabs = _dabs(strokes)
    x, y, (across, down) = dabs.x - start[0], dabs.y - start[1], np.subtract(end, start)
    along = ((x * across + y * down) / max(across**2 + down**2, 1e-12)).clip(0, 1)
    kept = np.hypot(x - along * across, y - along * down) > (ERASER + dabs.width / 2) / 2
    left = [[stroke] for stroke in strokes]
    for number in set(dabs.stroke[~kept].tolist()):
        own = slice(*np.searchsorted(dabs.stroke, (number, number + 1)))
        points, width = np.stack([dabs.x[own], dabs.y[own]], axis=1), strokes[number].width
        edges = np.flatnonzero(np.diff(kept[own], prepend=False, append=False))
        left[number] = [Stroke(points[first:last], width) for first, last in edges.reshape(-1, 2)]
    return tuple(piece for pieces in left for piece in pieces)
