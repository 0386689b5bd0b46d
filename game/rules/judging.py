"""What every game agrees on: when a reading counts, and which strokes belong to the last one."""

import numpy as np

from nn.arrays import Array
from nn.digits.reading import Reading

LEAST_CONFIDENCE = 0.4  # in an answer: higher turns real digits away; lower lets scribbles win
CLEAR = 0.9  # strokes read this surely are taken for a whole drawing
CERTAIN = 0.97  # short of this, an answer may be unfinished, and a wrong one is forgiven
PLAUSIBLE = 0.002  # higher would unrank a real but unusual hand that the player has taught
PATIENCE = 3  # unfinished ink is waited on for this many of the pace's lifts
# What the first strokes of these digits are often read as, with certainty.
MAY_BECOME = {"1": "457", "0": "89", "6": "4", "2": "4", "3": "5"}

# Lengths are shares of the canvas's height.
TAP = 0.02  # a stroke smaller than this is a bounce of the pen, or a full stop
LATE_SECONDS = 2.0  # a finishing stroke may begin this long after its digit was accepted

# Digits that can be read before their last stroke, and how far down the digit that stroke lies:
# a slash, a foot, a stem, a hat, a bar.
FINISHING_HEIGHTS = {0: (0.25, 0.75), 1: (0.75, 1.3), 4: (0.3, 1.3), 5: (-0.4, 0.3), 7: (0.2, 1)}

SIDE_REACH = 0.15  # how far beside its digit the middle of a finishing stroke may lie
ONE_WIDTH = 0.8  # of its height; a narrower stroke could be a 1
LEAST_STEM = 0.3  # of its digit's height
# `_bend` at most. Any higher, and the first strokes of 2s and 7s are taken for finishing ones.
STEM_BEND, BAR_BEND = 0.16, 0.4


def is_plausible(strokes: list[Array], answer: str, untaught: Reading) -> bool:
    """Could it be `answer` to a model that nobody has taught? A dot can be taught as anything."""
    if np.ptp(np.concatenate(strokes), axis=0).max() < 2 * TAP:
        return False
    if len(answer) > 1:
        return untaught.text is not None
    return untaught.best == answer or untaught.probabilities[int(answer)] >= PLAUSIBLE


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
