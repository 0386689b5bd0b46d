"""Digits that touch are one piece of ink. Sliced thinly, it can be put together as two or more."""

from functools import cache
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
    framed = np.pad(grid, FORK_CELLS)
    slices = []
    for start, stop in pairwise([0, *_best_cuts(grid.sum(axis=0)), grid.shape[1]]):
        inside = points[(start - SHARED_CELLS <= columns) & (columns < stop + SHARED_CELLS)]
        if len(inside):
            severed = _severed(framed, start + FORK_CELLS) if start else piece.severed
            loose, box = np.zeros(len(inside), bool), Box.of(inside)
            slices.append(Piece(inside, loose, box, piece.strokes, severed, piece.is_core))
    return slices


def _severed(framed: Array, column: int) -> int:
    """0 for a cut through bare paper, or else 1, and one more for each line cut far from a fork.

    Where two digits touch, lines meet and part. The outline of one figure just runs on.
    """
    _, tops, lengths = runs(framed[None, :, column])
    down, across = _ring()
    rings = framed[(tops + lengths // 2)[:, None] + down, column + across]  # (lines, cells)
    crossings = (rings[:, 1:] > rings[:, :-1]).sum(axis=1)
    return int(len(tops) > 0) + int(np.count_nonzero(crossings <= 2))


@cache
def _ring() -> tuple[Array, Array]:
    """The rows and columns, from its middle, of a walk right round a square."""
    side = np.arange(-FORK_CELLS, FORK_CELLS) - 1j * FORK_CELLS
    walk = np.concatenate([side, side * 1j, -side, side * -1j, side[:1]])
    return walk.imag.astype(np.intp), walk.real.astype(np.intp)


def _best_cuts(in_the_way: Array) -> list[int]:
    free = np.zeros(len(in_the_way), bool)
    free[END_CELLS:-END_CELLS] = True
    cuts = []
    for column in np.argsort(in_the_way, kind="stable").tolist():
        if free[column]:
            cuts.append(column)
            free[max(column - SLICE_CELLS + 1, 0) : column + SLICE_CELLS] = False
    return sorted(cuts)
