"""A blot is ink that hangs together. These are the measures by which writing is told from dirt."""

from functools import cached_property

import numpy as np

from ...arrays import Array
from ..ink.morphology import blobs_of_runs, counting_from, runs

STRAIGHT = 1.35  # in windings; a tilted line has less, and a 7 more


class Blots:
    """Those of a mask, which must mark something. Each measure has an entry for each blot."""

    def __init__(self, levels: Array, mask: Array) -> None:
        rows, columns, lengths = runs(mask)
        self.x, self.y = counting_from(columns, lengths), np.repeat(rows, lengths)  # of each pixel
        self.numbers = np.repeat(blobs_of_runs(rows, columns, lengths), lengths)
        self.levels, self.mask = levels[self.y, self.x].astype(np.float32), mask
        self._picture = levels
        self.areas = np.bincount(self.numbers)

    def __len__(self) -> int:
        return len(self.areas)

    def total(self, of_each_pixel: Array) -> Array:
        return np.bincount(self.numbers, of_each_pixel, len(self))

    @cached_property
    def boxes(self) -> Array:
        """(4, blots): left, top, right and bottom, the last two being just past the ink."""
        boxes = np.zeros((4, len(self)), np.intp)
        boxes[:2] = max(self.mask.shape)
        for axis, places in enumerate((self.x, self.y)):
            np.minimum.at(boxes[axis], self.numbers, places)
            np.maximum.at(boxes[axis + 2], self.numbers, places + 1)
        return boxes

    @property
    def heights(self) -> Array:
        heights: Array = self.boxes[3] - self.boxes[1]
        return heights

    @property
    def sizes(self) -> Array:
        sizes: Array = (self.boxes[2:] - self.boxes[:2]).max(axis=0)
        return sizes

    @cached_property
    def strengths(self) -> Array:
        """The mean level, weighed towards the middle of the line and away from its halo."""
        squares = self.levels * self.levels
        strengths: Array = self.total(squares * self.levels) / self.total(squares)
        return strengths

    @cached_property
    def pen_widths(self) -> Array:
        """Twice the area over the outline."""
        framed = np.pad(self.mask, ((1, 0), (1, 0)))
        starts = 2 - framed[self.y + 1, self.x].astype(np.int8) - framed[self.y, self.x + 1]
        widths: Array = self.areas / self.total(starts)
        return widths

    @property
    def windings(self) -> Array:
        """Its outline over twice its size: about 1 for a stick, and 2 to 4 for most digits."""
        windings: Array = self.areas / self.pen_widths / self.sizes
        return windings

    @property
    def are_straight(self) -> bool:
        """Whether the usual one is a plain stick."""
        return self.usual(self.windings) < STRAIGHT

    @property
    def edge_widths(self) -> Array:
        """In how many pixels it would rise to its strength, where it is steepest."""
        framed, y, x = np.pad(self._picture, 1, "edge").astype(np.int16), self.y + 1, self.x + 1
        rises = framed[y + 1, x] - framed[y - 1, x], framed[y, x + 1] - framed[y, x - 1]
        slopes = np.hypot(*rises) / 2 + 0.1
        widths: Array = self.strengths * self.total(slopes**2) / self.total(slopes**3)
        return widths

    def usual(self, measure: Array, counted: Array | float = 1) -> float:
        """Its median over the writing: a tall, strong blot outweighs many specks and smudges."""
        order = np.argsort(measure)
        weights = np.cumsum((counted * (self.heights * self.strengths**2) ** 1.5)[order])
        return float(measure[order[np.searchsorted(weights, weights[-1] / 2)]])
