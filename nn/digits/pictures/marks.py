"""From a picture's ink to its writing: without rules, smudges and clutter, and traced blot by blot."""

from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ..ink.layout import rows_of
from ..ink.morphology import blobs, spread
from ..ink.normalise import INK_LEVEL, from_grids, from_ink
from ..ink.pen import BOX, SIDE
from ..ink.pieces import Box, Piece, images_of, merged
from ..ink.slicing import NARROWEST_PAIR
from ..ink.tracing import WORKING_SIDE, inked, trace
from ..ink.writing import MOST_MARKS, Writing, from_rows
from .blots import Blots
from .paper import Ink
from .rules import without_rules
from .sheet import is_on, rim_of

THUMBNAIL = 32  # pixels; a picture no larger is one symbol, as it would be in a data file
SMUDGE = 0.3  # of the writing's strength; less keeps what shows through, more loses ink in glare
FADED = 0.6  # of it: a blot counts as at least this strong, or a halo would be made into ink
LINE_LEVEL = 0.24  # of a blot's strength; less joins digits by their halos, and more breaks them
LIGHT = 0.45  # of a blot's strength; its lighter parts are raised no further, as they may be halo
DUST, DUST_PIXELS = 0.06, 3  # of the writing's height, or at least; a smaller blot is no crumb
LEAST_PIXELS = 7  # lower writing cannot be read
RIM_WEIGHT = 0.02  # of a blot at an edge, in what is usual: it decides only if it is alone
FAT = 2.5  # of the usual pen; a broader blot is a shadow, a hole or an object
RIM_FAT, RIM_LARGE = 1.8, 1.8  # of the usual pen and height: an edge's blot beyond these is clutter
HUGGING = 0.5  # of a blot lies on the rim if it is the edge of something, or a 1 cropped close
LEVEL = 0.25  # of the height; such a 1 differs no more from the writing beside it
LARGEST_TRACE = 2000  # cells along a blot; more would only be slow


class Sample(NamedTuple):
    image: Array
    writing: Writing | None


def sample_of(ink: Ink, full_side: int) -> Sample:
    """Boxes and points are given as if the picture's longer side were `full_side`."""
    levels, floor, scale = ink.levels, ink.floor, full_side / max(ink.levels.shape)
    if not levels.any():
        return _blank()
    if max(levels.shape) <= THUMBNAIL:
        return _one_symbol(levels, scale)
    rim = rim_of(ink.outside)
    if floor and _is_plainly_one(Blots(levels, levels > floor), rim):
        return _one_symbol(levels, scale)
    levels = without_rules(levels, floor, rim)
    if levels.max() <= floor:
        return _blank()
    blots = Blots(levels, _lines_of(Blots(levels, levels > floor), rim))
    kept, height, pen = _writing_among(blots, rim)
    if not kept.any() or height < LEAST_PIXELS:
        return _blank()
    if np.count_nonzero(kept) > MOST_MARKS:
        return Sample(_blank().image, Writing(Box(0, 0, 0, 0), is_too_much=True))
    rows = rows_of(_traced(levels, blots, kept, height, pen, scale))
    whole = merged([piece for row in rows for piece in row.pieces])
    margin = scale * pen / 2
    return Sample(images_of([whole])[0], from_rows(rows, whole.box.grown(margin), margin=margin))


def _blank() -> Sample:
    return Sample(np.zeros((SIDE, SIDE), np.uint8), None)


def _is_plainly_one(blots: Blots, rim: Array) -> bool:
    """One narrow blot in the open, as most drawn pictures are: there is nothing to clean or cut."""
    left, top, right, bottom = blots.boxes[:, 0]
    is_narrow = right - left <= NARROWEST_PAIR * (bottom - top)
    return bool(len(blots) == 1 and is_narrow and not _on_rim(blots, rim).any())


def _one_symbol(levels: Array, scale: float) -> Sample:
    box = Box.of((np.argwhere(INK_LEVEL * levels.max() < levels.T) + 0.5) * scale).grown(scale / 2)
    if levels.shape in ((SIDE, SIDE), (BOX, BOX)):
        return Sample(from_grids(levels[None])[0], Writing(box))
    return Sample(from_ink(levels, may_be_thick=True), Writing(box))


def _on_rim(blots: Blots, rim: Array) -> Array:
    """The share of each blot that is."""
    shares: Array = blots.total(is_on(rim, blots.x, blots.y, blots.mask.shape)) / blots.areas
    return shares


def _lines_of(blots: Blots, rim: Array) -> Array:
    """Marks the pen's lines, without their halos and without the smudges."""
    usual = blots.usual(blots.strengths, np.where(_on_rim(blots, rim), RIM_WEIGHT, 1))
    bars = LINE_LEVEL * np.maximum(blots.strengths, FADED * usual)
    bars[blots.strengths < SMUDGE * usual] = np.inf
    mask = np.zeros_like(blots.mask)
    mask[blots.y, blots.x] = blots.levels > bars[blots.numbers]
    return mask


def _writing_among(blots: Blots, rim: Array) -> tuple[Array, float, float]:
    """Which blots are like the usual writing, and its height and its pen's width, in pixels."""
    on_rim = _on_rim(blots, rim)
    counted = np.where(on_rim, RIM_WEIGHT * (1.01 - on_rim) ** 2, 1)
    height, pen = blots.usual(blots.heights, counted), blots.usual(blots.pen_widths, counted)
    is_odd = (blots.pen_widths > RIM_FAT * pen) | (blots.heights > RIM_LARGE * height)
    is_odd |= (on_rim > HUGGING) & (np.abs(blots.heights / height - 1) > LEVEL)
    is_clutter = ((on_rim > 0) & is_odd) | (blots.pen_widths > FAT * pen)
    return ~is_clutter & (blots.sizes >= max(DUST * height, DUST_PIXELS)), height, pen


def _evened(levels: Array, pen: float, strength: float) -> Array:
    """As a share of the line's own middle, so that where the pen pressed lightly it still shows."""
    reach = int(pen) + 1
    evened: Array = levels / np.maximum(spread(levels, reach, reach), np.float32(LIGHT * strength))
    return evened


def _traced(
    levels: Array, blots: Blots, kept: Array, height: float, pen: float, scale: float
) -> list[Piece]:
    owners = np.zeros(levels.shape, np.int32)
    owners[blots.y, blots.x] = blots.numbers + 1
    low, high = blots.boxes[:2, kept].min(axis=1), blots.boxes[2:, kept].max(axis=1)
    half_width = pen / 2 * WORKING_SIDE / max(height, min(high - low) if kept.sum() < 4 else 0)
    marks: list[Piece] = []
    for number in np.flatnonzero(kept).tolist():
        left, top, right, bottom = (blots.boxes[:, number] + [-1, -1, 1, 1]).clip(0).tolist()
        around = np.s_[top:bottom, left:right]
        own = levels[around] * spread(owners[around] == number + 1, 1, 1)
        own = _evened(own, pen, blots.strengths[number])
        mask = inked(own, min(WORKING_SIDE / height, LARGEST_TRACE / max(own.shape)))
        cell = np.divide(own.shape, mask.shape)[::-1]
        points, radius = trace(mask, half_width)
        parts = blobs(mask)[points[:, 1], points[:, 0]]  # digits whose halos touched come apart
        points = ((points + 0.5) * cell + [left, top]) * scale
        for part in np.unique(parts):
            marks.append(Piece.of(points[parts == part], len(marks), False, radius))
    return marks
