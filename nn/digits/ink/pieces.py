"""Pieces of ink: a stroke, the centre line of a blot, several of those, or a slice of one."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ...cores import slices
from .pen import DRAWINGS_AT_ONCE, SIDE, corners, fill_in, redraw

TOUCH_CELLS = 30  # to the height; with fewer, tidy digits touch; with more, a doodle's parts miss
CORE_RADIUS = 1.5  # the pen that just fills the gaps between a core's cells
SOFTNESS = 0.16  # goes to each next pixel; less and models take it for a doodle, more fills loops


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, points: Array) -> "Box":
        places = np.ascontiguousarray(points.T)  # as in `corners`
        return cls(*places.min(axis=1).tolist(), *places.max(axis=1).tolist())

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    @property
    def middle(self) -> float:
        """Halfway down."""
        return (self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def gap_across(self, other: "Box") -> float:
        """If they overlap it is negative, by as far as one would have to move to get clear."""
        return max(other.left - self.right, self.left - other.right)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def meets(self, other: "Box") -> bool:
        return self.gap_across(other) <= 0 <= self.shared_height(other)

    def levelled(self, slope: float) -> "Box":
        """Moved up or down to where it would be if a line with that slope were level."""
        drop = slope * (self.left + self.right) / 2
        return Box(self.left, self.top - drop, self.right, self.bottom - drop)


class Piece(NamedTuple):
    """Ink that is never shared between two symbols, unless it is sliced."""

    points: Array  # (points, 2), as x and y
    joined: Array  # (points,): which the pen reached without lifting
    box: Box
    strokes: tuple[int, ...]  # the numbers of those that it comes from
    severed: int = 0  # how badly ink was cut to part it from the piece on its left
    is_core: bool = False  # whether the points fill thick ink, and are not a line

    @property
    def length(self) -> float:
        """Of the pen's path."""
        return float(np.hypot(*np.diff(self.points.T)) @ self.joined[1:])


def in_runs(points: Array, joined: Array, counts: Sequence[int]) -> list[tuple[Array, Array, Box]]:
    """For each run of that many points, what a `Piece` starts with. Many are boxed at once."""
    boxes = np.concatenate(corners(points, np.array(counts))).T.tolist()
    single, spans = points.astype(np.float32), pairwise([0, *accumulate(counts)])
    return [(single[a:b], joined[a:b], Box(*box)) for (a, b), box in zip(spans, boxes, strict=True)]


def merged(pieces: Sequence[Piece]) -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    points, joined, boxes, strokes, severed, cores = zip(*pieces, strict=True)
    numbers = tuple(sorted({number for some in strokes for number in some}))
    box = Box.around(boxes)
    return Piece(np.concatenate(points), np.concatenate(joined), box, numbers, severed[0], cores[0])


def touch(a: Piece, b: Piece, height: float) -> bool:
    """Whether their ink comes into neighbouring cells of a fine grid."""
    cell = height / TOUCH_CELLS
    if a.box.gap_across(b.box) > 2 * cell:
        return False
    corner = np.array(Box.around([a.box, b.box])[:2], np.float32)
    paths = (fill_in((piece.points - corner) / cell, piece.joined) for piece in (a, b))
    ours, theirs = (np.floor(x) + 1j * np.floor(y) for x, y, _ in paths)
    around = [across + 1j * down for across in (-1, 0, 1) for down in (-1, 0, 1)]
    return not set(ours.tolist()).isdisjoint((theirs[:, None] + around).ravel().tolist())


def images_of(pieces: Sequence[Piece]) -> Array:
    """(pieces, 28, 28): each redrawn as the normaliser would."""
    images = np.zeros((len(pieces), SIDE, SIDE), np.uint8)
    for is_core in (False, True):
        places = [at for at, piece in enumerate(pieces) if piece.is_core == is_core]
        for part in slices(len(places), DRAWINGS_AT_ONCE):
            some = [pieces[at] for at in places[part]]
            points = np.concatenate([piece.points for piece in some], dtype=float)
            joined = np.concatenate([piece.joined for piece in some])
            counts = np.array([len(piece.points) for piece in some])
            images[places[part]] = (_draw_cores if is_core else redraw)(points, joined, counts)
    return images


def _draw_cores(points: Array, joined: Array, counts: Array) -> Array:
    """As `redraw`, but with the soft edges of a scan."""
    blur = (1 - 2 * SOFTNESS) * np.eye(SIDE) + SOFTNESS * (np.eye(SIDE, k=1) + np.eye(SIDE, k=-1))
    soft = blur @ redraw(points, joined, counts, radius=CORE_RADIUS) @ blur
    images: Array = (255 * soft / soft.max(axis=(1, 2), keepdims=True)).astype(np.uint8)
    return images
