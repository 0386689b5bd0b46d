"""Finds long, thin, straight lines that run across a picture, tilted or bowed a little.

A line across is a chain of short runs down. For lines down, give the picture transposed.
"""

from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ..ink.morphology import blobs, counting_from, runs, spread

THICKEST, THICKEST_PIXELS = 0.025, 8  # of the picture, or at least; a thicker line is a stroke
SHORTEST, SHORTEST_PIXELS = 0.016, 16  # likewise; less takes in curves, and more misses small boxes
SLENDER = 6  # length over width; stubbier is a dash or a blot
SLOPES = np.linspace(-0.24, 0.24, 49)  # up to 13 degrees either way
MOST_LINES = 400  # each way, the longest: a form has fewer, and the time grows as their square
MOST_VOTES = 4000  # for the slope; more are only slower
BOWED = 60  # in widths: a longer line may follow a cubic, and a shorter one must be straight
GAP_PIXELS = 2  # a dotted or faded line is followed across twice this; more joins digits up
WAVER_PIXELS = 1.5  # from its course; less loses a line in a JPEG, and more takes in strokes
ON_COURSE = 0.6  # of a line's runs; fewer, and it is a curve
CROSSED = 1.5  # where a line is this much wider or darker than usual, writing lies on it


class Line(NamedTuple):
    ends: Array  # (2, 2): x and y of each
    width: float
    strength: float
    pixels: tuple[Array, Array]  # y and x of those that are the line's alone

    def transposed(self) -> "Line":
        return self._replace(ends=self.ends[:, ::-1], pixels=self.pixels[::-1])


class _Runs(NamedTuple):
    x: Array
    top: Array
    width: Array
    peak: Array

    @property
    def y(self) -> Array:
        middles: Array = self.top + (self.width - 1) / 2
        return middles

    def only(self, chosen: Array) -> "_Runs":
        return _Runs(*(field[chosen] for field in self))


def lines_across(levels: Array, mask: Array) -> list[Line]:
    shortest = max(SHORTEST * max(mask.shape), SHORTEST_PIXELS)
    x, top, width = runs(mask.T)
    is_thin = width <= max(THICKEST * max(mask.shape), THICKEST_PIXELS)
    if np.count_nonzero(is_thin) < shortest:
        return []
    inked = levels[counting_from(top, width), np.repeat(x, width)]
    every = _Runs(x, top, width, np.maximum.reduceat(inked, np.cumsum(width) - width))
    chains = _chains(every, is_thin, mask.shape, shortest)
    order = np.argsort(chains, kind="stable")
    members = np.split(order, np.flatnonzero(np.diff(chains[order])) + 1)
    long = [m for m in members if len(m) >= shortest and chains[m[0]] >= 0]
    found = (_line(every.only(m)) for m in sorted(long, key=len)[-MOST_LINES:])
    return [line for line in found if line]


def _chains(every: _Runs, is_thin: Array, shape: tuple[int, ...], shortest: float) -> Array:
    """Numbers the thin runs that lie end to end, through any writing. The rest are -1."""
    thin = every.only(is_thin)
    drop = np.rint(_slope(thin.x, thin.y) * np.arange(shape[1])).astype(np.intp)
    lift = drop.max() - drop  # which makes the lines level
    inked, thin_ink = np.zeros((2, shape[0] + lift.max(), shape[1]), bool)
    for grid, some in ((inked, every), (thin_ink, thin)):
        grid[counting_from(some.top + lift[some.x], some.width), np.repeat(some.x, some.width)] = 1
    inked = spread(inked, 1, GAP_PIXELS)
    rows, columns, lengths = runs(inked)
    firsts = np.cumsum(lengths) - lengths
    is_long = np.add.reduceat(spread(thin_ink, 1, 0)[inked], firsts, dtype=np.intp) >= shortest
    along = np.zeros_like(inked)
    rows, columns, lengths = rows[is_long], columns[is_long], lengths[is_long]
    along[np.repeat(rows, lengths), counting_from(columns, lengths)] = True
    middles = every.y.astype(np.intp) + lift[every.x], every.x
    return np.where(is_thin & along[middles], blobs(along)[middles], -1)


def _slope(x: Array, y: Array) -> float:
    """The one along which the points pile up most."""
    step = len(x) // MOST_VOTES + 1
    heights = (y[::step] - SLOPES[:, None] * x[::step]) / 2
    heights = (heights - heights.min()).astype(np.intp)
    count = heights.max() + 1
    cells = heights + count * np.arange(len(SLOPES))[:, None]
    piles = np.bincount(cells.ravel(), minlength=count * len(SLOPES)).reshape(len(SLOPES), -1)
    return float(SLOPES[np.square(piles).sum(axis=1).argmax()])


def _line(chain: _Runs) -> Line | None:
    """The chain without the strokes that branch off it, if it is straight enough."""
    width = float(np.sort(chain.width)[len(chain.x) // 2])
    strength = float(np.sort(chain.peak)[len(chain.x) // 2])
    span = chain.x[-1] - chain.x[0]
    if span < SLENDER * width:
        return None
    powers = np.vander((chain.x - chain.x[0]) / span, 4 if span > BOWED * width else 2)
    near, y = chain.width <= CROSSED * width, chain.y
    for slack in (4, 2, 1):  # each fit leaves out what the last one found furthest off
        course = powers @ np.linalg.lstsq(powers[near], y[near], rcond=None)[0]
        near = np.abs(y - course) <= slack * (WAVER_PIXELS + width / 4)
        if near.mean() < ON_COURSE:
            return None
    ends = np.stack([chain.x[near], course[near]], axis=1)[[0, -1]]
    own = chain.only(
        near & (chain.width <= CROSSED * width + 1) & (chain.peak <= CROSSED * strength)
    )
    return Line(
        ends, width, strength, (counting_from(own.top, own.width), np.repeat(own.x, own.width))
    )
