"""Digits that touch are one piece of ink. Sliced thinly, it can be put together as two or more."""

from itertools import pairwise

import numpy as np

from ...arrays import Array
from .morphology import runs, spread
from .pen import fill_in
from .pieces import Box, Piece

NARROWEST_PAIR = 0.8  # of the height; lower, most digits are sliced; higher, a 1 stays stuck on
WIDEST_RUN = 8  # of the height; wider ink is a line or a scrawl, and slow to slice
CELLS = 48  # to the height, on the grid where the cuts are chosen
SLICE_CELLS = 5  # between two cuts; closer is slower, and further leaves a limb on the wrong digit
END_CELLS = 6  # no cut is nearer to an end than this, which is the width of a plain 1
SHARED_CELLS = 2  # by a cut go to both sides, as touching digits share a line; more adds stubs
FORK_CELLS = 8  # a fork this near is where a cut belongs; further, any doodle has one
MOST_POINTS = 15_000  # more is a scribble, and slow to slice
MOST_FILLED = 0.75  # of its box; fuller ink is a patch, whose slices would all look like 1s


def may_be_two(box: Box, height: float) -> bool:
    return NARROWEST_PAIR * height < box.width < WIDEST_RUN * height


def sliced(piece: Piece, height: float) -> list[Piece]:
    """Upright slices, parted where the least ink is in the way."""
    corner, scale = np.array(piece.box[:2], np.float32), CELLS / height
    x, y, _ = fill_in((piece.points - corner) * scale, piece.joined)
    if len(x) > MOST_POINTS:
        return [piece]
    columns, rows = x.clip(0).astype(np.intp), y.clip(0).astype(np.intp)
    grid = np.zeros((rows.max() + 1, columns.max() + 1), bool)
    grid[rows, columns] = True
    grid = spread(grid, 1, 1)  # a picture's points may lie further apart than the cells
    if grid.mean() > MOST_FILLED:
        return [piece]
    points = np.stack([x, y], axis=1) / scale + corner
    slices = []
    for start, stop in pairwise([0, *_best_cuts(grid.sum(axis=0)), grid.shape[1]]):
        inside = points[(start - SHARED_CELLS <= columns) & (columns < stop + SHARED_CELLS)]
        if len(inside):
            severed = _severed(grid, start) if start else piece.severed
            loose, box = np.zeros(len(inside), bool), Box.of(inside)
            slices.append(Piece(inside, loose, box, piece.strokes, severed, piece.is_core))
    return slices


def _severed(grid: Array, column: int) -> int:
    """0 for a cut through bare paper, or else 1, and one more for each line cut far from a fork.

    Where two digits touch, lines meet and part. The outline of one figure just runs on.
    """
    _, tops, lengths = runs(grid[None, :, column])
    framed, side = np.pad(grid, FORK_CELLS), 2 * FORK_CELLS + 1
    plain = 0
    for row in (tops + lengths // 2).tolist():
        around = framed[row : row + side, column : column + side]
        ring = np.concatenate([np.rot90(around, turns)[0, :-1] for turns in range(4)])
        plain += int(np.count_nonzero(ring & ~np.roll(ring, 1)) <= 2)
    return int(len(tops) > 0) + plain


def _best_cuts(in_the_way: Array) -> list[int]:
    free = np.zeros(len(in_the_way), bool)
    free[END_CELLS:-END_CELLS] = True
    cuts = []
    for column in np.argsort(in_the_way, kind="stable").tolist():
        if free[column]:
            cuts.append(column)
            free[max(column - SLICE_CELLS + 1, 0) : column + SLICE_CELLS] = False
    return sorted(cuts)
