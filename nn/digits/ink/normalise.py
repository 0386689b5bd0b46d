"""The one normaliser: strokes, pictures and data files all become images in MNIST's form.

Each is reduced to the centre lines of its ink, cleared of stray specks, and redrawn with the
standard pen. After that, the size, the place and the width of the original pen no longer show.
Only very thick ink keeps its outline, since its centre lines say less than its shape does.
"""

from collections.abc import Sequence
from itertools import compress
from typing import TypeAlias

import numpy as np

from ...arrays import Array
from ...cores import slices
from .morphology import blobs, half_width
from .pen import BOX, DRAWINGS_AT_ONCE, SIDE, centres_of_mass, corners, end_to_end, redraw
from .pieces import images_of, merged
from .tracing import EDGE_LEVEL, WORKING_SIDE, Patch, at_scale, is_thick, trace

Strokes: TypeAlias = Sequence[Array]  # each (points, 2), from 0 to 1 across the canvas

DOT_SIZE = 0.05  # of the canvas; anything much smaller is a tap, not a tiny digit
SPECK_SIZE = 0.25  # of the largest piece of ink; less keeps blots, and more loses the bar of a 5
SPECK_GAP = 0.5  # of its own size; a speck that is nearer may be a crumb of the line
INK_LEVEL = 0.3  # of the strongest ink in a picture; less takes in smudges, more loses faint ends
LIGHT_BORDER = 0.6  # of a grid's border, if its ink is dark; a digit cropped close covers less
GRIDS_AT_ONCE, PIXELS_AT_ONCE = 4096, 200_000  # checked, and traced: these bound the memory
# The least span of ink, and its furthest from the centre, in pixels: what all of MNIST keeps to.
MNIST_FORM, CUT_FORM = (17, 1), (13, 3)
FRAME_LEVEL = 12  # a frame has at least one part in this many of the strongest ink
FRAME_LENGTH = 0.9  # of its edge; less takes a 7's bar for one, and more misses rounded corners
FRAME_DEPTH = 4  # a frame covers at most one part in this many; a deeper band is a thick stroke


def from_strokes(drawings: Sequence[Strokes]) -> Array:
    """Images (drawings, 28, 28). A drawing without strokes is blank."""
    images = np.zeros((len(drawings), SIDE, SIDE), np.uint8)
    drawn = [index for index, strokes in enumerate(drawings) if len(strokes)]
    for part in slices(len(drawn), DRAWINGS_AT_ONCE):
        kept = _without_specks([drawings[index] for index in drawn[part]])
        points, joined = end_to_end([stroke for drawing in kept for stroke in drawing])
        counts = np.array([sum(map(len, drawing)) for drawing in kept])
        images[drawn[part]] = redraw(points, joined, counts, DOT_SIZE)
    return images


def without_specks(strokes: Strokes) -> Strokes:
    return _without_specks([strokes])[0]


def _without_specks(drawings: Sequence[Strokes]) -> Sequence[Strokes]:
    strokes = [stroke for drawing in drawings for stroke in drawing]
    if len(strokes) == len(drawings):
        return drawings
    low, high = corners(np.concatenate(strokes), np.array(list(map(len, strokes))))
    is_kept = iter((~_stray(low, high, np.array(list(map(len, drawings))))).tolist())
    return [list(compress(drawing, is_kept)) for drawing in drawings]


def _stray(low: Array, high: Array, counts: Array) -> Array:
    """Which pieces of ink are small, and lie apart from the rest of their drawing?

    `low` and `high` are their corners, and `counts` says how many belong to each drawing.
    """

    def most(values: Array) -> Array:
        """In each piece's drawing."""
        return np.maximum.reduceat(values, counts.cumsum() - counts, axis=-1).repeat(counts, -1)

    sizes = (high - low).max(axis=0)
    main = sizes >= SPECK_SIZE * most(sizes)
    first, last = -most(np.where(main, -low, -np.inf)), most(np.where(main, high, -np.inf))
    gaps = np.maximum(first - high, low - last).max(axis=0)
    stray: Array = ~main & (gaps > SPECK_GAP * sizes)
    return stray


def from_grids(grids: Array) -> Array:
    """Images (grids, 28, 28) from square grids of any size, with values from 0 to 255.

    Those in MNIST's form, or cut from the middle of it, pass unchanged.
    """
    side = grids.shape[1]
    border = np.concatenate([grids[:, 0], grids[:, -1], grids[:, :, 0], grids[:, :, -1]], axis=1)
    dark_on_light = np.count_nonzero(border > 127, axis=1) > LIGHT_BORDER * 4 * side
    if dark_on_light.any():
        grids = np.where(dark_on_light[:, None, None], 255 - grids, grids)
    images = np.zeros((len(grids), SIDE, SIDE), np.uint8)
    if side in (BOX, SIDE):
        margin = (SIDE - side) // 2
        images[:, margin : SIDE - margin, margin : SIDE - margin] = grids
    for part in slices(len(grids), GRIDS_AT_ONCE):
        places = part.start + np.flatnonzero(~_in_form(images[part], was_cut=side == BOX))
        for some in (places[each] for each in slices(len(places), PIXELS_AT_ONCE // side**2 + 1)):
            grounds = np.median(border[some], axis=1)[:, None, None]
            inks = (grids[some] - np.minimum(grounds, 255 - grounds)).clip(0, 255).astype(np.uint8)
            images[some] = from_inks(inks, may_be_thick=True)
    return images


def _in_form(images: Array, was_cut: bool) -> Array:
    """MNIST's form: ink that spans a 20-pixel box, on black, with its mass in the middle."""
    span = np.maximum(_span(images.max(axis=1) > 0), _span(images.max(axis=2) > 0))
    offset = np.abs(centres_of_mass(images) - SIDE / 2).max(axis=1)
    least_span, most_offset = CUT_FORM if was_cut else MNIST_FORM
    in_form: Array = (span >= least_span) & (span <= BOX) & (offset <= most_offset)
    return in_form


def _span(marks: Array) -> Array:
    span: Array = marks.shape[1] - marks.argmax(axis=1) - marks[:, ::-1].argmax(axis=1)
    return span


def from_inks(inks: Sequence[Array] | Array, may_be_thick: bool = False) -> Array:
    """Images (inks, 28, 28) from pictures of any size, where 0 is bare ground and more is more ink.

    They are redrawn with the standard pen, but with `may_be_thick`, thick ink keeps its outline.
    """
    images = np.zeros((len(inks), SIDE, SIDE), np.uint8)
    for part in slices(len(inks), DRAWINGS_AT_ONCE):
        bare = enumerate(map(_without_frame, inks[part]), part.start)
        patches = {at: _patch(ink, may_be_thick) for at, ink in bare if ink.any()}
        images[list(patches)] = images_of(list(map(merged, trace(list(patches.values())))))
    return images


def _patch(ink: Array, may_be_thick: bool) -> Patch:
    subject = _crop_to_subject(ink)
    shares = at_scale(subject, WORKING_SIDE / max(subject.shape))
    return Patch(shares, may_be_thick and is_thick(_half_pen(shares > EDGE_LEVEL)))


def _half_pen(mask: Array) -> float:
    """As it would be if the ink filled the working size, which a dot with its margin does not."""
    size = max(np.count_nonzero(mask.any(axis=axis)) for axis in (0, 1))
    return half_width(mask) * WORKING_SIDE / int(size)


def _without_frame(ink: Array) -> Array:
    """Cuts off title bars and borders: full-length bands at an edge, clear of the other ink."""
    marked = ink > ink.max() // FRAME_LEVEL
    if not (marked[[0, -1]].any() or marked[:, [0, -1]].any()):
        return ink

    def band(is_full: Array) -> int:
        lines = np.flatnonzero(is_full[: len(is_full) // FRAME_DEPTH])
        blur = len(is_full) > WORKING_SIDE
        return int(lines[-1]) + 1 + blur if len(lines) and lines[0] == 0 else 0

    rows, columns = (marked.mean(axis=axis) > FRAME_LENGTH for axis in (1, 0))
    top, bottom, left, right = map(band, (rows, rows[::-1], columns, columns[::-1]))
    inside = slice(top, len(rows) - bottom), slice(left, len(columns) - right)
    rest = marked[inside]
    cuts = ((top, rest[0]), (bottom, rest[-1]), (left, rest[:, 0]), (right, rest[:, -1]))
    return ink if any(cut and edge.any() for cut, edge in cuts) else ink[inside]


def _crop_to_subject(ink: Array) -> Array:
    """The smallest part of the picture that holds all of its ink but the stray specks."""
    y, x = np.nonzero(ink > int(INK_LEVEL * ink.max()))
    points = np.stack([y, x], axis=1)
    while True:  # far specks make the grid coarse, so look again once they are gone
        corner = points.min(axis=0)
        extent = points.max(axis=0) - corner + 1
        cells = tuple(((points - corner) // -(-extent.max() // WORKING_SIDE)).T)
        grid = np.zeros((WORKING_SIDE, WORKING_SIDE), bool)
        grid[cells] = True
        pieces = blobs(grid)[cells]
        if not pieces.any():
            break
        low, high = corners(points[np.argsort(pieces, kind="stable")], np.bincount(pieces))
        stray = _stray(low, high, np.array([low.shape[1]]))
        if not stray.any():
            break
        points = points[~stray[pieces]]
    (top, left), (bottom, right) = np.maximum(corner - 1, 0), corner + extent + 1
    return ink[top:bottom, left:right]
