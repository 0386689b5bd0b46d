"""From a picture's ink to a sample: its rules and clutter are removed, and each blot is traced."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ...arrays import Array
from ..ink.layout import rows_of
from ..ink.morphology import blobs_of_runs, half_width, runs, spread
from ..ink.normalise import INK_LEVEL, from_grids, from_inks
from ..ink.pen import BOX, SIDE, corners
from ..ink.pieces import Box, images_of, merged
from ..ink.tracing import EDGE_LEVEL, WORKING_SIDE, Patch, at_scale, is_thick, trace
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

Edges: TypeAlias = Sequence[int]  # left, top, right and bottom, the last two just past the ink


class Sample(NamedTuple):
    image: Array
    writing: Writing | None


class _Marks(NamedTuple):
    """A picture's writing, not yet traced."""

    patches: list[Patch]
    half_pen: float  # in the pixels of the full-size picture


BLANK = Sample(np.zeros((SIDE, SIDE), np.uint8), None)


def samples_of(inks: Sequence[Ink], full_sides: Sequence[int]) -> list[Sample]:
    """Boxes and points are given as if each picture's longer side were its `full_side`."""
    scales = [side / max(ink.levels.shape) for ink, side in zip(inks, full_sides, strict=True)]
    cleaned = list(map(_cleaned, inks, _lone_blots(inks), scales))
    marked = {at: marks for at, marks in enumerate(cleaned) if isinstance(marks, _Marks)}
    traced = iter(trace([patch for marks in marked.values() for patch in marks.patches]))
    wholes, writings = [], []
    for at, (patches, half_pen) in marked.items():
        rows = rows_of([piece for _ in patches for piece in next(traced)])
        wholes.append(merged([piece for row in rows for piece in row.pieces]))
        height, width = inks[at].levels.shape
        bounds = Box(0.0, 0.0, width * scales[at], height * scales[at])
        writings.append(from_rows(rows)._replace(margin=half_pen, bounds=bounds))
    drawn = map(Sample, images_of(wholes), writings)
    return [each if isinstance(each, Sample) else next(drawn) for each in cleaned]


def _cleaned(ink: Ink, lone: Edges | None, scale: float) -> _Marks | Sample:
    """A sample at once, if there is nothing to cut into symbols."""
    levels, floor, outside = ink
    if not floor and not levels.any():
        return BLANK
    if max(levels.shape) <= THUMBNAIL:
        return _thumbnail(levels, scale)
    if lone and (plain := _plain(levels, floor, lone, scale)):
        return plain
    rim = rim_of(outside)
    levels = without_rules(levels, floor, rim)
    written = find_writing(levels, floor, rim) if levels.max() > floor else None
    if not written or not len(written.kept) or written.height < LEAST_PIXELS:
        return BLANK
    if len(written.kept) > MOST_MARKS:
        return BLANK._replace(writing=TOO_MUCH)
    return _Marks(list(_patches(levels, written, scale)), written.pen / 2 * scale)


def _thumbnail(levels: Array, scale: float) -> Sample:
    box = Box.of((np.argwhere(INK_LEVEL * levels.max() < levels.T) + 0.5) * scale).grown(scale / 2)
    if levels.shape in ((SIDE, SIDE), (BOX, BOX)):
        return Sample(from_grids(levels[None])[0], Writing(box))
    return Sample(from_inks([levels], may_be_thick=True)[0], Writing(box))


def _lone_blots(inks: Sequence[Ink]) -> list[Edges | None]:
    """For each picture from a screen whose ink all hangs together: where that lies."""
    places = [at for at, ink in enumerate(inks) if ink.floor]
    lone: list[Edges | None] = [None] * len(inks)
    if places:  # they are numbered as one picture, each below the last
        each = [runs(inks[at].levels > inks[at].floor) for at in places]
        rows, columns, lengths = map(np.concatenate, zip(*each, strict=True))
        counts, pitch = np.array([len(r) for r, _, _ in each]), rows.max() + 2
        numbers = blobs_of_runs(
            rows + pitch * np.arange(len(each)).repeat(counts), columns, lengths
        )
        low, high = corners(np.array([columns, columns + lengths, rows, numbers]).T, counts)
        edges = np.array([low[0], low[2], high[1], high[2] + 1]).T.tolist()
        for index in np.flatnonzero(low[3] == high[3]):
            lone[places[index]] = edges[index]
    return lone


def _plain(levels: Array, floor: int, lone: Edges, scale: float) -> _Marks | None:
    """Most drawn pictures are one blot in the open, and need no cleaning. Any other gives None."""
    left, top, right, bottom = lone
    is_in_the_open = left and top and right < levels.shape[1] and bottom < levels.shape[0]
    if (
        not is_in_the_open
        or bottom - top < LEAST_PIXELS
        or (right - left) / (bottom - top) > WIDEST_PLAIN
    ):
        return None
    own = levels[top - 1 : bottom + 1, left - 1 : right + 1]
    if own.shape[1] > LEAST_PIXELS and all(own[corner] > floor for corner in CORNERS):
        return None
    fineness = WORKING_SIDE / max(own.shape)
    shares = at_scale(_evened(own, own.max(), EDGE_PIXELS), fineness)
    half = half_width(shares > EDGE_LEVEL)
    patch = _patch(shares, own.shape, (left - 1, top - 1), half, scale)
    return _Marks([patch], half / fineness * scale)


def _patches(levels: Array, written: Written, scale: float) -> Iterator[Patch]:
    blots, kept, height, pen = written
    if len(kept) <= FEW_BLOTS:
        height = max(height, min(blots.boxes[2:, kept].max(1) - blots.boxes[:2, kept].min(1)))
    fineness = WORKING_SIDE / height
    owners = np.zeros(levels.shape, np.int32)
    owners[blots.y, blots.x] = blots.numbers + 1
    for number in kept.tolist():
        left, top, right, bottom = (blots.boxes[:, number] + [-1, -1, 1, 1]).clip(0).tolist()
        around = np.s_[top:bottom, left:right]
        own = levels[around] * spread(owners[around] == number + 1, 1, 1)
        evened = _evened(own, blots.strengths[number], int(pen) + 1)
        shares = at_scale(evened, min(fineness, LARGEST_TRACE / max(own.shape)))
        yield _patch(shares, own.shape, (left, top), fineness * pen / 2, scale)


def _evened(levels: Array, strength: float, reach: int) -> Array:
    """As shares of the line's own middle, so that it still shows where the pen pressed lightly."""
    least = np.float32(LIGHTEST * strength)
    shares: Array = levels / np.maximum(spread(levels, reach, reach), least)
    return shares


def _patch(
    shares: Array, shape: tuple[int, ...], corner: tuple[int, int], half_pen: float, scale: float
) -> Patch:
    """Of a blot of that shape and corner."""
    cell = scale * shape[1] / shares.shape[1], scale * shape[0] / shares.shape[0]
    return Patch(shares, is_thick(half_pen), (scale * corner[0], scale * corner[1]), cell)
