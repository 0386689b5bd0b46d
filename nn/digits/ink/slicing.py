"""Digits that touch are one piece of ink. Sliced thinly, it can be put together as two or more."""

import numpy as np

from ...arrays import Array
from .morphology import half_width, spread
from .pen import fill_in
from .pieces import Box, Piece

NARROWEST_PAIR = 0.8  # of the height; lower, most digits are sliced; higher, a 1 stays stuck on
WIDEST_RUN = 8  # of the height; wider ink is a line or a scrawl, and slow to slice
CELLS = 48  # to the height, for counting the lines that a cut would sever
SLICE_CELLS = 7  # between two cuts; closer is slower, and further leaves a limb on the wrong digit
END_CELLS = 6  # no cut is nearer to an end than this, which is the width of a plain 1
MOST_INK = 6  # points to a cell of one square height; more is a scribble, and slow to slice
WIDEST_LINE = 8  # cells; a cut along a line, or through a wider patch, counts as severing several


def may_be_two(box: Box, height: float) -> bool:
    return NARROWEST_PAIR * height < box.width < WIDEST_RUN * height


def sliced(piece: Piece, height: float) -> list[Piece]:
    """Upright slices, parted where the least ink is in the way."""
    corner, scale = np.array(piece.box[:2], np.float32), CELLS / height
    x, y, _ = fill_in((piece.points - corner) * scale, piece.joined)
    if len(x) > MOST_INK * CELLS**2:
        return [piece]
    columns, rows = x.clip(0).astype(np.intp), y.clip(0).astype(np.intp)
    grid = np.zeros((rows.max() + 4, columns.max() + 1), bool)
    grid[rows + 2, columns] = True
    grid = spread(grid, 1, 1)  # a picture's points may lie further apart than the cells
    lines = np.count_nonzero(grid[1:] & ~grid[:-1], axis=0)
    width = min(2 * half_width(grid) + 1, WIDEST_LINE)
    severed = lines + (grid.sum(axis=0) - lines * width).clip(0) / width
    cuts = _cheapest_cuts(severed)
    numbers = np.searchsorted(cuts, columns, side="right")
    points = np.stack([x, y], axis=1) / scale + corner
    slices = []
    for number, cost in enumerate([piece.severed, *severed[cuts].tolist()]):
        if len(inside := points[numbers == number]):
            loose = np.zeros(len(inside), bool)
            slices.append(Piece(inside, loose, Box.of(inside), piece.strokes, cost, piece.is_core))
    return slices


def _cheapest_cuts(severed: Array) -> list[int]:
    free = np.zeros(len(severed), bool)
    free[END_CELLS:-END_CELLS] = True
    cuts = []
    for column in np.argsort(severed, kind="stable").tolist():
        if free[column]:
            cuts.append(column)
            free[max(column - SLICE_CELLS + 1, 0) : column + SLICE_CELLS] = False
    return sorted(cuts)
