"""From pixels of ink to the points that the pen is to redraw.

A line is reduced to its centre. Thick ink is only worn down to a core, which keeps its outline:
thinned all the way, every bump on its edge would grow into a spur.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ...cores import slices
from .morphology import blobs, half_width, resize, spread, thinned
from .pieces import Piece, in_runs

WORKING_SIDE = 64  # a digit is traced at this size; less closes its loops, and more is only slower
BODY_LEVEL = 0.3  # of the strongest ink; what is fainter is halo, and says nothing of the pen
PEN_QUANTILE = 0.75  # of the rest is the pen's own strength, which its crossings overstate
EDGE_LEVEL = 0.42  # of that; less fills small loops, and more breaks faint lines
CORE_LEVEL = 0.5  # the same for thick ink, which is in more danger of filling than of breaking
THICK = 3.2  # half a line's width, in cells; less keeps a pen's look, and more lets spurs grow
SOLID = 11  # likewise; thicker is a patch, which worn down would pass for a digit
CORE = 2.2  # thick ink is worn towards this; less snaps the thin parts, and more leaves a blot
WEAR = 0.8  # of the way there: all the way, the thinner lines of a digit would go
STACK_STEP = 32  # cells; sides are rounded up to it. Less makes more stacks; more, emptier ones
STACK_CELLS = 200_000  # more outgrow the processor's cache, and fewer pay for more calls


class Patch(NamedTuple):
    """Some ink on the grid where it is to be traced, and where that grid lies in its picture."""

    shares: Array
    is_core: bool
    corner: tuple[float, float] = (0, 0)
    cell: tuple[float, float] = (1, 1)  # its width and height


def at_scale(ink: Array, scale: float) -> Array:
    """On a grid `scale` times as fine as the pixels, and as shares of the pen's strength."""
    height, width = (max(round(side * scale), 1) for side in ink.shape)
    ink = resize(ink, height, width)
    body = np.sort(ink[ink > BODY_LEVEL * ink.max()])
    place = PEN_QUANTILE * (len(body) - 1)
    below, above = body[[math.floor(place), math.ceil(place)]].tolist()
    shares: Array = ink / (below + place % 1 * (above - below))
    return shares


def is_thick(half_pen: float) -> bool:
    return THICK <= half_pen < SOLID


def trace(patches: Sequence[Patch]) -> list[list[Piece]]:
    """For each: its core, or else its centre lines, as a piece for each part that hangs together.

    Those of about one size are stacked, and traced together.
    """
    alike = defaultdict(list)
    for at, patch in enumerate(patches):
        height, width = (math.ceil(side / STACK_STEP) * STACK_STEP for side in patch.shares.shape)
        alike[patch.is_core, height, width].append(at)
    pieces: list[list[Piece]] = [[] for _ in patches]
    for (is_core, height, width), places in alike.items():
        for part in slices(len(places), STACK_CELLS // (height * width) + 1):
            some = [patches[at] for at in places[part]]
            shares = np.zeros((len(some), height + 2, width + 2), np.float32)
            for layer, patch in zip(shares, some, strict=True):
                layer[1 : 1 + patch.shares.shape[0], 1 : 1 + patch.shares.shape[1]] = patch.shares
            masks = shares > EDGE_LEVEL
            kept = _cores(shares > CORE_LEVEL) if is_core else thinned(masks)
            for owner, piece in _pieces(some, masks, kept):
                pieces[places[part.start + owner]].append(piece)
    return pieces


def _cores(masks: Array) -> Array:
    rounds = np.array([round(WEAR * (half_width(mask) - CORE)) for mask in masks])
    for done in range(rounds.max()):
        sheet = masks.reshape(-1, masks.shape[2])
        worn = spread(sheet, 1, 0, np.minimum) & spread(sheet, 0, 1, np.minimum)
        worn = worn.reshape(masks.shape)
        goes_on = (rounds > done) & worn.any(axis=(1, 2))
        masks[goes_on] = worn[goes_on]
    return masks


def _pieces(patches: Sequence[Patch], masks: Array, kept: Array) -> Iterator[tuple[int, Piece]]:
    """What is kept of each blob of the masks, with the number of its patch."""
    _, height, width = masks.shape
    (cells,) = kept.ravel().nonzero()
    parts = blobs(masks.reshape(-1, width)).take(cells)
    rows, x = np.divmod(cells[parts.argsort(kind="stable")], width)
    owners, y = np.divmod(rows, height)
    places = np.array([(*patch.corner, *patch.cell) for patch in patches]).T.take(owners, axis=1)
    points = (np.array([x, y]) - 0.5) * places[2:] + places[:2]
    counts = np.bincount(parts)
    counts = counts[counts > 0]
    found = in_runs(points.T, np.zeros(len(cells), bool), counts.tolist())
    for owner, run in zip(owners[counts.cumsum() - 1].tolist(), found, strict=True):
        yield owner, Piece(*run, (), is_core=patches[owner].is_core)
