"""Pieces of ink: a stroke, the centre line of a blot, several of those, or a slice of one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ...cores import slices
from .pen import DRAWINGS_AT_ONCE, SIDE, redraw


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, points: Array) -> "Box":
        return cls(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())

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

    def gap_across(self, other: "Box") -> float:
        """Negative where they overlap."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_down(self, other: "Box") -> float:
        return max(self.top, other.top) - min(self.bottom, other.bottom)


class Piece(NamedTuple):
    """Ink that is never shared between two symbols, unless it is sliced."""

    points: Array  # (points, 2), as x and y
    joined: Array  # (points,): which the pen reached without lifting
    box: Box
    marks: tuple[int, ...]  # the numbers of the strokes, or of the blots, that it comes from
    severed: float = 0  # how many lines of ink were cut to part it from the piece on its left

    @classmethod
    def of(cls, points: Array, mark: int, is_path: bool) -> "Piece":
        joined = np.full(len(points), is_path)
        joined[0] = False
        return cls(points.astype(np.float32), joined, Box.of(points), (mark,))


def merged(pieces: Sequence[Piece]) -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    points, joined, boxes, marks, severed = zip(*pieces, strict=True)
    numbers = tuple(sorted({mark for some in marks for mark in some}))
    box = Box.around(boxes)
    return Piece(np.concatenate(points), np.concatenate(joined), box, numbers, severed[0])


def images_of(pieces: Sequence[Piece]) -> Array:
    """(pieces, 28, 28): each redrawn with the standard pen."""
    images = np.zeros((len(pieces), SIDE, SIDE), np.uint8)
    for part in slices(len(pieces), DRAWINGS_AT_ONCE):
        points = np.concatenate([piece.points for piece in pieces[part]], dtype=float)
        joined = np.concatenate([piece.joined for piece in pieces[part]])
        images[part] = redraw(points, joined, np.array([len(p.points) for p in pieces[part]]))
    return images
