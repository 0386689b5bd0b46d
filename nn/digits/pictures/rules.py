"""Rubs out ruled lines, grids and boxes, and leaves the writing that crosses them.

A straight line may as well be a 1 or the bar of a 7. What gives a rule away is that it does not end
in the open, but at an edge or on another rule, and that it is longer than the writing is high.
"""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from ...arrays import Array
from ..ink.morphology import spread
from .blots import Blots
from .lines import Line, lines_across
from .sheet import is_on

HALO, HALO_PIXELS = 3, 3  # under a third of ink that near is its blur, which runs lines together
SQUARE = 0.2  # the cosine between two rules that meet; less fails in perspective, more takes a 7
JOINT_WIDTHS, JOINT_SHARE = 2.5, 0.06  # of its width and length: how near a line ends on another
ALIKE = 1.6  # lines of one print differ less than this in width and in strength
MARGIN = 0.08  # of the picture; a long line that keeps this close to its edge is a box's side
MARGIN_LENGTH = 0.3  # of that edge; a shorter one may be a 1
HALF_RULE, HALF_RULE_SLENDER = 0.5, 40  # of the picture, and in widths: such a line may fade out
OVER_HEIGHT = 1.1  # of the writing's; a shorter line is a stroke, and a box's side is longer
UNDERLINE = 2.5  # of the writing's height: a line across that is longer than any digit's bar
FAINT = 0.55  # of the writing's strength; a fainter line is print, wherever it ends
FEW_LINES = 4  # so many may be a digit drawn square, or one cropped to its ink
CRUMB = 3.5  # in widths of a line; less leaves the corners of boxes, and more takes bits of digits
LEAST_WRITING = 2.5  # in widths of a line; what is lower is only the crumbs of the lines


def without_rules(levels: Array, floor: int, rim: Array) -> Array:
    mask = (levels > floor) & (levels > spread(levels, HALO_PIXELS, HALO_PIXELS) // HALO)
    across = lines_across(levels, mask)
    lines = across + [line.transposed() for line in lines_across(levels.T, mask.T)]
    if not lines:
        return levels
    is_across = np.arange(len(lines)) < len(across)
    lengths, widths, strengths = np.array([(n.length, n.width, n.strength) for n in lines]).T
    ends = np.array([line.ends for line in lines])  # (lines, 2 ends, x and y)
    at_rim = is_on(rim, ends[..., 0], ends[..., 1], mask.shape)
    stays = _along_an_edge(ends, lengths, is_across, mask.shape) | (
        at_rim.any(axis=1)
        & (lengths > HALF_RULE * np.where(is_across, mask.shape[1], mask.shape[0]))
        & (lengths > HALF_RULE_SLENDER * widths)
    )
    alike = _alike(strengths[:, None], strengths) & _alike(widths[:, None] + 1, widths + 1)
    joints = _joints(ends, lengths, widths) & alike[:, None]
    framing = _held(np.ones(len(lines), bool), stays, at_rim, joints)

    rest = _rubbed_out(levels, list(compress(lines, framing | is_across)), mask, floor)
    blots = Blots(rest, mask & (rest > floor))
    height = blots.usual(blots.heights) if blots else 0
    if not blots or height < LEAST_WRITING * widths.min():
        is_blank_form = np.count_nonzero(framing) > FEW_LINES
        return rest if is_blank_form else levels
    strength = blots.usual(blots.strengths)
    is_long = lengths + 2 * widths > OVER_HEIGHT * height
    if np.count_nonzero(framing) < FEW_LINES and _is_cropped(mask):
        is_long &= ~(_alike(strengths, strength) & _alike(widths, blots.usual(blots.pen_widths)))
    stays |= is_across & (lengths > UNDERLINE * height)
    is_rule = _held(is_long | (is_across & ~at_rim.any(axis=1)), stays & is_long, at_rim, joints)
    is_rule |= is_long & alike[:, is_rule].any(axis=1) & joints.any(axis=(1, 2))  # a broken box
    is_faint = (strengths < FAINT * strength) & is_long
    return _rubbed_out(levels, list(compress(lines, is_rule | is_faint)), mask, floor)


def _along_an_edge(ends: Array, lengths: Array, is_across: Array, shape: tuple[int, ...]) -> Array:
    places = np.where(is_across[:, None], ends[..., 1] / shape[0], ends[..., 0] / shape[1])
    is_near = (places.max(axis=1) < MARGIN) | (places.min(axis=1) > 1 - MARGIN)
    along: Array = is_near & (lengths > MARGIN_LENGTH * np.where(is_across, shape[1], shape[0]))
    return along


def _joints(ends: Array, lengths: Array, widths: Array) -> Array:
    """(lines, 2, lines): whether each end of a line lies on each other line."""
    points = ends[..., 0] + 1j * ends[..., 1]
    start, way = points[:, 0], points[:, 1] - points[:, 0]
    share = ((points[..., None] - start) / way).real.clip(0, 1)
    distances = np.abs(points[..., None] - start - share * way)
    shorter = np.minimum(lengths[:, None], lengths)
    is_near = distances < (JOINT_WIDTHS * widths + JOINT_SHARE * shorter)[:, None]
    is_square = np.abs(np.cos(np.angle(way[:, None] / way))) < SQUARE
    joints: Array = is_near & is_square[:, None]
    return joints


def _held(lines: Array, stays: Array, at_rim: Array, joints: Array) -> Array:
    """Drops each line with a loose end, then those that it held, until none is loose."""
    while True:
        held: Array = stays | (lines & (at_rim | joints[..., lines].any(axis=2)).all(axis=1))
        if (held == lines).all():
            return held
        lines = held


def _is_cropped(mask: Array) -> bool:
    """Whether ink comes close to all four edges."""
    reach = max(mask.shape) // 20 + 1
    return all(side[:reach].any() for side in (mask, mask[::-1], mask.T, mask.T[::-1]))


def _alike(measures: Array, other: Array | float) -> Array:
    alike: Array = (measures < ALIKE * other) & (other < ALIKE * measures)
    return alike


def _rubbed_out(levels: Array, lines: Sequence[Line], mask: Array, floor: int) -> Array:
    """Without the lines, their halos, and the crumbs that are left where they met."""
    if not lines:
        return levels
    gone = np.zeros(levels.shape, bool)
    for line in lines:
        gone[line.pixels] = True
    gone |= spread(gone, 2 * HALO_PIXELS, 2 * HALO_PIXELS) & ~mask
    levels = levels * ~gone
    blots = Blots(levels, levels > floor)
    is_crumb = blots.sizes <= CRUMB * np.median([line.width for line in lines])
    is_crumb &= blots.total(spread(gone, 1, 1)[blots.y, blots.x]) > 0
    levels[blots.y, blots.x] *= ~is_crumb[blots.numbers]
    return levels
