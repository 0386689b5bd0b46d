"""Tells writing from smudges, dust, objects and edges: writing is what is like most of the ink."""

from typing import NamedTuple

import numpy as np

from ...arrays import Array
from .blots import STRAIGHT, Blots
from .shadows import are_shadows
from .sheet import is_on

SMUDGE = 0.3  # of the writing's strength; less keeps what shows through, more loses ink in glare
FADED = 0.6  # of it: a blot counts as at least this strong, or a halo would be made into ink
LINE_LEVEL = 0.24  # of a blot's strength; less joins digits by their halos, and more breaks them
DUST, DUST_PIXELS = 0.06, 3  # of the writing's height, or at least; more loses a pencil's crumbs
RIM_WEIGHT = 0.02  # of a blot at an edge, in what is usual: it decides only if it is alone
FAT = 2.5  # of the usual pen; less loses a filled loop, and more keeps holes and shadows
SHADOW_FAT = 1.3  # the same for a faded blot: a fading pen grows thinner, and a shadow does not
FAINTEST = 30  # of 255; less reads the grain of paper in shadow, and more loses a hard pencil
FAINT_STICK = 42  # fainter sticks alone are shadows or creases, and stronger may be 1s
FAINT_BAND, BROAD = 75, 0.015  # the same, for sticks wider than that share of the picture
RIM_FAT, RIM_LARGE = 1.8, 1.8  # of the usual pen and height; less loses digits that touch an edge
BAND = 10  # of its height; a wider blot at an edge is a title bar, and a narrower may be a number
HUGGING = 0.5  # of a blot lies on the rim if it is the edge of something, or a 1 cropped close
LEVEL = 0.25  # of the height; such a 1 differs no more from the writing beside it


class Written(NamedTuple):
    blots: Blots
    kept: Array  # the numbers of those that are writing
    height: float  # of the usual one, in pixels
    pen: float  # its width


def find_writing(levels: Array, floor: int, rim: Array) -> Written:
    """Some of `levels` must be over `floor`."""
    blots = Blots(levels, _pen_lines(Blots(levels, levels > floor), rim))
    on_rim = _on_rim(blots, rim)
    counted = _say(on_rim)
    height, pen = blots.usual(blots.heights, counted), blots.usual(blots.pen_widths, counted)
    is_odd = (blots.pen_widths > RIM_FAT * pen) | (blots.heights > RIM_LARGE * height)
    is_odd |= blots.sizes > BAND * blots.heights
    is_odd |= (on_rim > HUGGING) & ~_in_line(blots, on_rim <= HUGGING, height, alone=True)
    is_clutter = ((on_rim > 0) & is_odd) | (blots.pen_widths > FAT * pen)
    strength = blots.usual(blots.strengths, counted)
    is_clutter |= (blots.strengths < FADED * strength) & (blots.pen_widths > SHADOW_FAT * pen)
    is_clutter |= blots.sizes < max(DUST * height, DUST_PIXELS)
    if not floor:  # which only a picture from a screen has
        is_shadow = are_shadows(blots, on_rim)
        is_clutter |= is_shadow & ~_in_line(blots, ~is_shadow & ~is_clutter & (on_rim == 0), height)
    is_clutter |= _is_too_faint(blots, counted) or _is_too_faint(blots, ~is_clutter)
    return Written(blots, np.flatnonzero(~is_clutter), height, pen)


def _is_too_faint(blots: Blots, counted: Array) -> bool:
    """Whether the usual one of those is a crease, a band of shade, or a crumb of the ruling."""
    least = FAINTEST
    if blots.usual(blots.windings, counted) < STRAIGHT:
        is_broad = blots.usual(blots.pen_widths, counted) > BROAD * max(blots.mask.shape)
        least = FAINT_BAND if is_broad else FAINT_STICK
    return blots.usual(blots.strengths, counted) < least


def _pen_lines(blots: Blots, rim: Array) -> Array:
    """Marks the pen's lines, without their halos and without the smudges."""
    usual = blots.usual(blots.strengths, _say(_on_rim(blots, rim)))
    bars = LINE_LEVEL * np.maximum(blots.strengths, FADED * usual)
    bars[blots.strengths < SMUDGE * usual] = np.inf
    mask = np.zeros_like(blots.mask)
    mask[blots.y, blots.x] = blots.levels > bars[blots.numbers]
    return mask


def _in_line(blots: Blots, is_writing: Array, height: float, alone: bool = False) -> Array:
    """Which are of the usual height, and level with some such writing or, if allowed, `alone`."""
    is_usual: Array = np.abs(blots.heights / height - 1) <= LEVEL
    _, tops, _, bottoms = blots.boxes
    written = np.zeros(len(blots.mask), bool)
    written[blots.y[(is_writing & is_usual)[blots.numbers]]] = True
    return is_usual & written[(tops + bottoms) // 2] if written.any() else is_usual & alone


def _on_rim(blots: Blots, rim: Array) -> Array:
    """The share of each blot that is."""
    shares: Array = blots.total(is_on(rim, blots.x, blots.y, blots.mask.shape)) / blots.areas
    return shares


def _say(on_rim: Array) -> Array:
    """Each blot's weight in what is usual: the more of it is on the rim, the less."""
    return np.where(on_rim, RIM_WEIGHT * (1 + RIM_WEIGHT - on_rim) ** 2, 1)
