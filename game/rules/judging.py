"""When a drawing is ready to be judged, and which strokes still belong to the last one."""

import math

import numpy as np

from nn.arrays import Array

from .canvas import Canvas

LEAST_CONFIDENCE = 0.4  # in an answer: higher turns real digits away; lower lets scribbles win

# Lengths are shares of the canvas's height.
REST_SECONDS = 0.11  # shorter, and a corner counts as the end; longer feels slow
TREMOR = 0.008  # a pen that stays within this distance is at rest
TAP = 0.02  # a stroke smaller than this is a bounce of the pen, or a full stop
LATE_SECONDS = 1.0  # a finishing stroke may begin this long after its digit was accepted

# Digits that can be read before their last stroke, and how far down the digit that stroke lies:
# a slash, a foot, a stem, a hat, a bar.
FINISHING_HEIGHTS = {0: (0.25, 0.75), 1: (0.75, 1.3), 4: (0.3, 1.3), 5: (-0.4, 0.3), 7: (0.2, 1)}

SIDE_REACH = 0.15  # how far beside its digit the middle of a finishing stroke may lie
ONE_WIDTH = 0.8  # of its height; a narrower stroke could be a 1
LEAST_STEM = 0.3  # of its digit's height
# `_bend` at most. Any higher, and the first strokes of 2s and 7s are taken for finishing ones.
STEM_BEND, BAR_BEND = 0.16, 0.4


class Stillness:
    """Watches the pen."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.seconds = 0.0  # since the pen last moved, or lifted
        self._version = canvas.version
        self._anchor: list[float] | None = None

    def update(self, dt: float) -> None:
        self.seconds += dt
        if self.canvas.version != self._version:
            self._version = self.canvas.version
            tip = self.canvas.strokes[-1][-1].tolist() if self.canvas.pen_down else None
            if not tip or not self._anchor or math.dist(tip, self._anchor) > TREMOR:
                self.seconds, self._anchor = 0, tip

    @property
    def settled(self) -> bool:
        return not self.canvas.pen_down or self.seconds >= REST_SECONDS


def finishes(stroke: Array, digit: int, drawing: list[Array], next_answer: int) -> bool:
    """Is `stroke` the late last touch to `drawing`, and not the start of the next answer?"""
    if np.ptp(stroke, axis=0).max() < TAP:
        return True
    if digit not in FINISHING_HEIGHTS:
        return False
    points = np.concatenate(drawing)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    x, y = (stroke.min(axis=0) + stroke.max(axis=0)) / 2
    highest, lowest = (top + share * (bottom - top) for share in FINISHING_HEIGHTS[digit])
    if not (left - SIDE_REACH <= x <= right + SIDE_REACH and highest <= y <= lowest):
        return False
    across, down = np.ptp(stroke, axis=0)
    could_be_a_one = next_answer == 1 and across < ONE_WIDTH * down
    if digit in (0, 4):  # a slash or a stem, after a single stroke
        is_upright = down > LEAST_STEM * (bottom - top) and _bend(stroke) < STEM_BEND
        return bool(len(drawing) == 1 and is_upright and not could_be_a_one)
    return bool(across > down and _bend(stroke) < BAR_BEND)


def _bend(stroke: Array) -> float:
    """Its width over its length: 0 for a straight line, and about 1 for a circle."""
    offsets = stroke - stroke.mean(axis=0)
    _, axes = np.linalg.eigh(offsets.T @ offsets)
    width, length = np.ptp(offsets @ axes, axis=0)
    return float(width / max(length, 1e-9))
