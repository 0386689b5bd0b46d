"""Rubs out ruled lines, grids and boxes, and leaves the writing that crosses them.

A straight line may as well be a 1 or the bar of a 7. What gives a rule away is that it does not end
in the open, but at an edge or on another rule, and that it is longer than the writing is high.
Wherever a number here lets more lines count as rules, it also lets more strokes be rubbed out.
"""

from itertools import compress

import numpy as np

from ...arrays import Array
from ..ink.morphology import spread
from .blots import Blots
from .lines import lines_across
from .sheet import is_cropped, is_on

HALO, HALO_PIXELS = 3, 3  # under a third of ink that near is its blur, which runs lines together
SQUARE = 0.2  # the cosine between two rules that meet; less fails in perspective, more takes a 7
JOINT_WIDTHS, JOINT_SHARE = 2.5, 0.06  # of its width and length: how near a line ends on another
ALIKE = 1.6  # lines of one print differ less than this in width and in strength
MARGIN = 0.08  # of the picture; a long line that keeps this close to its edge is a box's side
MARGIN_LENGTH = 0.3  # of that edge; a shorter one may be a 1
HALF_RULE, HALF_RULE_SLENDER = 0.5, 40  # of the picture, and in widths: such a line may fade out
OVER_HEIGHT = 1.1  # of the writing's; a shorter line is a stroke, and a box's side is longer
TWIN = 0.88  # of a whole box's side; the side of a broken one is as long, and a 1 in it shorter
UNDERLINE = 2.5  # of the writing's height: a line across that is longer than any digit's bar
FAINT = 0.55  # of the writing's strength; a long line that is fainter is print, wherever it ends
PRINT = 0.8  # of it; if the rules are fainter, so is anything as faint as they are
PALE = 80  # of 255: a ruling is paler, and a box that holds a 1 in the same ink is not
FEW_LINES = 4  # so many may be a digit drawn square, or one cropped to its ink
CRUMB = 3.5  # in widths of a line; less leaves the corners of boxes, and more takes bits of digits
LEAST_WRITING = 2.5  # in widths of a line; what is lower is only the crumbs of the lines


def without_rules(levels: Array, floor: int, rim: Array) -> Array:
    lines = _Lines(levels, floor, rim)
    if not lines.found:
        return levels
    # The writing is measured without all that may be rules, and then settles which are.
    framing = lines.held(np.ones(len(lines.found), bool), lines.by_an_edge)
    rest = lines.rubbed_out(framing | lines.is_across)
    writing = Blots(rest, lines.mask & (rest > floor))
    if not writing or writing.usual(writing.heights) < LEAST_WRITING * lines.widths.min():
        is_ruling = framing & lines.by_an_edge & (lines.strengths < PALE)
        is_blank_form = np.count_nonzero(framing) > FEW_LINES or np.count_nonzero(is_ruling) > 1
        return rest if is_blank_form else levels
    if _is_more_print(lines, framing, writing):
        return np.zeros_like(levels)
    is_rule = _rules(lines, writing, are_few=int(framing.sum()) < FEW_LINES)
    return lines.rubbed_out(is_rule, PRINT * writing.usual(writing.strengths))


class _Lines:
    """All the straight lines of a picture. Each array has an entry for each."""

    def __init__(self, levels: Array, floor: int, rim: Array) -> None:
        self.levels, self.floor = levels, floor
        self.mask = (levels > floor) & (levels > spread(levels, HALO_PIXELS, HALO_PIXELS) // HALO)
        across, down = lines_across(levels, self.mask), lines_across(levels.T, self.mask.T)
        self.found = across + [line.transposed() for line in down]
        self.is_across = np.arange(len(self.found)) < len(across)
        self.widths = np.array([line.width for line in self.found])
        self.strengths = np.array([line.strength for line in self.found])
        ends = np.array([line.ends for line in self.found]).reshape(-1, 2, 2)
        self.x, self.y = ends[..., 0], ends[..., 1]  # (lines, 2)
        self.lengths = np.hypot(np.diff(self.x), np.diff(self.y)).ravel()
        self.at_rim = is_on(rim, self.x, self.y, levels.shape)
        self.alike = _alike(self.strengths[:, None], self.strengths)  # (lines, lines)
        self.alike &= _alike(self.widths[:, None] + 1, self.widths + 1)
        self.joints = self._meetings() & self.alike[:, None]

    def _meetings(self) -> Array:
        """(lines, 2, lines): whether each end of a line lies squarely on each other line."""
        points = self.x + 1j * self.y
        start, way = points[:, 0], points[:, 1] - points[:, 0]
        share = ((points[..., None] - start) / way).real.clip(0, 1)
        distances = np.abs(points[..., None] - start - share * way)
        shorter = np.minimum(self.lengths[:, None], self.lengths)
        is_near = distances < (JOINT_WIDTHS * self.widths + JOINT_SHARE * shorter)[:, None]
        is_square = np.abs(np.cos(np.angle(way[:, None] / way))) < SQUARE
        meetings: Array = is_near & is_square[:, None]
        return meetings

    @property
    def by_an_edge(self) -> Array:
        """Those that run along an edge of the picture, or a long way in from one."""
        height, width = self.levels.shape
        places = np.where(self.is_across[:, None], self.y / height, self.x / width)
        shares = self.lengths / np.where(self.is_across, width, height)
        is_near = (places.max(axis=1) < MARGIN) | (places.min(axis=1) > 1 - MARGIN)
        is_long = (shares > HALF_RULE) & (self.lengths > HALF_RULE_SLENDER * self.widths)
        found: Array = (is_near & (shares > MARGIN_LENGTH)) | (is_long & self.at_rim.any(axis=1))
        return found

    def held(self, chosen: Array, certain: Array) -> Array:
        """Drops each chosen line with a loose end, then those that it held, until none is loose."""
        chosen = chosen | certain
        while True:
            is_tied = (self.at_rim | self.joints[..., chosen].any(axis=2)).all(axis=1)
            held: Array = certain | (chosen & is_tied)
            if (held == chosen).all():
                return held
            chosen = held

    def rubbed_out(self, chosen: Array, faint: float = 0) -> Array:
        """The picture without those lines, their halos, and the crumbs left where they met.

        If they are under `faint`, they may have broken up, so all that is as faint goes too.
        """
        if not chosen.any():
            return self.levels
        gone = np.zeros(self.levels.shape, bool)
        for line in compress(self.found, chosen):
            gone[line.pixels] = True
        gone |= spread(gone, 2 * HALO_PIXELS, 2 * HALO_PIXELS) & ~self.mask
        levels: Array = self.levels * ~gone
        blots = Blots(levels, levels > self.floor)
        is_crumb = blots.sizes <= CRUMB * np.median(self.widths[chosen])
        is_crumb &= blots.total(spread(gone, 1, 1)[blots.y, blots.x]) > 0
        if (strength := np.median(self.strengths[chosen])) < faint:
            is_crumb |= blots.strengths <= strength
        levels[blots.y, blots.x] *= ~is_crumb[blots.numbers]
        return levels


def _is_more_print(lines: _Lines, framing: Array, writing: Blots) -> bool:
    """Whether what is left is only straight bits of a pale ruling, as on a blank page in shadow."""
    strength = writing.usual(writing.strengths)
    ruling = lines.strengths[framing]
    is_like = (ruling < PALE) & (strength < ruling) & _alike(ruling, strength)
    return writing.are_straight and int(is_like.sum()) > 1


def _rules(lines: _Lines, writing: Blots, are_few: bool) -> Array:
    height, strength = writing.usual(writing.heights), writing.usual(writing.strengths)
    is_long = lines.lengths + 2 * lines.widths > OVER_HEIGHT * height
    if are_few and is_cropped(lines.mask):
        pen = writing.usual(writing.pen_widths)
        is_long &= ~(_alike(lines.strengths, strength) & _alike(lines.widths, pen))
    is_underline = lines.is_across & (lines.lengths > UNDERLINE * height)
    is_lid = lines.is_across & ~lines.at_rim.any(axis=1)  # a box may be narrower than it is tall
    is_rule = lines.held(is_long | is_lid, is_long & (lines.by_an_edge | is_underline))
    is_twin = lines.alike & (lines.is_across[:, None] == lines.is_across)
    is_twin &= lines.lengths[:, None] > TWIN * lines.lengths
    of_broken_box = is_twin[:, is_rule].any(axis=1) & lines.joints.any(axis=(1, 2))
    found: Array = is_rule | (is_long & (of_broken_box | (lines.strengths < FAINT * strength)))
    return found


def _alike(measures: Array, other: Array | float) -> Array:
    alike: Array = (measures < ALIKE * other) & (other < ALIKE * measures)
    return alike
