"""From a picture's ink to a sample: its rules and clutter are removed, and each blot is traced."""

from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ..ink.layout import rows_of
from ..ink.morphology import blobs, blobs_of_runs, half_width, runs, spread
from ..ink.normalise import INK_LEVEL, from_grids, from_ink
from ..ink.pen import BOX, SIDE
from ..ink.pieces import Box, Piece, merged
from ..ink.tracing import EDGE_LEVEL, WORKING_SIDE, at_scale, is_thick, trace
from ..ink.writing import MOST_MARKS, TOO_MUCH, Writing, from_rows
from .clutter import Written, find_writing
from .paper import Ink
from .rules import without_rules
from .sheet import rim_of

THUMBNAIL = 32  # pixels; a picture no larger is one symbol, as it would be in a data file
LEAST_PIXELS = 7  # lower writing cannot be read
WIDEST_PLAIN = 1.4  # of its height; a wider blot may be a number on its underline
# Just inside a blot's box. Ink at all four is a frame that the digit touches.
CORNERS = ((2, 2), (2, -3), (-3, 2), (-3, -3))
LIGHTEST = 0.45  # of a blot's strength; less raises halos to ink, and more breaks a pencil line
EDGE_PIXELS = 3  # from the soft edge of a drawn line to its full strength
FEW_BLOTS = 3  # so few may be the parts of one digit, which is taller than any of them
LARGEST_TRACE = 2000  # cells along a blot; more would only be slow


class Sample(NamedTuple):
    whole: Piece | Array  # its 28x28 image, or ink that is yet to be drawn, with that of others
    writing: Writing | None


def sample_of(ink: Ink, full_side: int) -> Sample:
    """Boxes and points are given as if the picture's longer side were `full_side`."""
    levels, floor, scale = ink.levels, ink.floor, full_side / max(ink.levels.shape)
    nothing = np.zeros((SIDE, SIDE), np.uint8)
    if not levels.any():
        return Sample(nothing, None)
    if max(levels.shape) <= THUMBNAIL:
        return _thumbnail(levels, scale)
    if floor and (plain := _plain(levels, floor, scale)):
        return plain
    rim = rim_of(ink.outside)
    levels = without_rules(levels, floor, rim)
    written = find_writing(levels, floor, rim) if levels.max() > floor else None
    if not written or not len(written.kept) or written.height < LEAST_PIXELS:
        return Sample(nothing, None)
    if len(written.kept) > MOST_MARKS:
        return Sample(nothing, TOO_MUCH)
    return _sample(_traced(levels, written, scale), written.pen / 2, levels.shape, scale)


def _sample(marks: list[Piece], half_pen: float, shape: tuple[int, ...], scale: float) -> Sample:
    rows = rows_of(marks)
    whole = merged([piece for row in rows for piece in row.pieces])
    bounds = Box(0.0, 0.0, shape[1] * scale, shape[0] * scale)
    writing = from_rows(rows)._replace(margin=half_pen * scale, bounds=bounds)
    return Sample(whole, writing)


def _thumbnail(levels: Array, scale: float) -> Sample:
    box = Box.of((np.argwhere(INK_LEVEL * levels.max() < levels.T) + 0.5) * scale).grown(scale / 2)
    if levels.shape in ((SIDE, SIDE), (BOX, BOX)):
        return Sample(from_grids(levels[None])[0], Writing(box))
    return Sample(from_ink(levels, may_be_thick=True), Writing(box))


def _plain(levels: Array, floor: int, scale: float) -> Sample | None:
    """Most drawn pictures are one blot in the open, and need no cleaning. Any other gives None."""
    rows, columns, lengths = runs(levels > floor)
    left, right = int(columns.min()), int((columns + lengths).max())
    top, bottom = int(rows[0]), int(rows[-1]) + 1
    is_in_the_open = left and top and right < levels.shape[1] and bottom < levels.shape[0]
    if (
        not is_in_the_open
        or bottom - top < LEAST_PIXELS
        or (right - left) / (bottom - top) > WIDEST_PLAIN
    ):
        return None
    own = levels[top - 1 : bottom + 1, left - 1 : right + 1]
    is_boxed = own.shape[1] > LEAST_PIXELS and all(own[corner] > floor for corner in CORNERS)
    if is_boxed or blobs_of_runs(rows, columns, lengths).any():
        return None
    fineness = WORKING_SIDE / max(own.shape)
    shares = at_scale(_evened(own, own.max(), EDGE_PIXELS), fineness)
    half = half_width(shares > EDGE_LEVEL)
    pieces = _pieces(shares, own.shape, (left - 1, top - 1), half, scale)
    return _sample(pieces, half / fineness, levels.shape, scale)


def _traced(levels: Array, written: Written, scale: float) -> list[Piece]:
    blots, kept, height, pen = written
    if len(kept) <= FEW_BLOTS:
        height = max(height, min(blots.boxes[2:, kept].max(1) - blots.boxes[:2, kept].min(1)))
    fineness = WORKING_SIDE / height
    owners = np.zeros(levels.shape, np.int32)
    owners[blots.y, blots.x] = blots.numbers + 1
    marks: list[Piece] = []
    for number in kept.tolist():
        left, top, right, bottom = (blots.boxes[:, number] + [-1, -1, 1, 1]).clip(0).tolist()
        around = np.s_[top:bottom, left:right]
        own = levels[around] * spread(owners[around] == number + 1, 1, 1)
        evened = _evened(own, blots.strengths[number], int(pen) + 1)
        shares = at_scale(evened, min(fineness, LARGEST_TRACE / max(own.shape)))
        marks += _pieces(shares, own.shape, (left, top), fineness * pen / 2, scale)
    return marks


def _evened(levels: Array, strength: float, reach: int) -> Array:
    """As shares of the line's own middle, so that it still shows where the pen pressed lightly."""
    least = np.float32(LIGHTEST * strength)
    shares: Array = levels / np.maximum(spread(levels, reach, reach), least)
    return shares


def _pieces(
    shares: Array, shape: tuple[int, ...], corner: tuple[int, int], half_pen: float, scale: float
) -> list[Piece]:
    """Of a blot of that shape and corner: more than one, if only their halos held them together."""
    is_core = is_thick(half_pen)
    points = trace(shares, is_core)
    parts = blobs(shares > EDGE_LEVEL)[points[:, 1], points[:, 0]]
    cell = shape[1] / shares.shape[1], shape[0] / shares.shape[0]
    points = ((points + 0.5) * cell + corner) * scale
    return [Piece.of(points[parts == part], is_core) for part in set(parts.tolist())]
