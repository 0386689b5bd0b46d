"""A backwards digit, turning over to face the right way."""

import math

import numpy as np

from game.rules.brush import Stroke, paint
from game.rules.canvas import BRUSHES
from game.ui import easing
from nn.arrays import Array

WAIT_SECONDS, TURN_SECONDS = 0.6, 1.0


def flipping_cells(strokes: list[Array], shape: tuple[int, ...], seconds: float) -> Array:
    across = np.concatenate(strokes)[:, 0]
    middle = np.array([(across.min() + across.max()) / 2, 0])
    width = math.cos(math.pi * easing.out((seconds - WAIT_SECONDS) / TURN_SECONDS))
    cells = np.zeros(shape)
    paint(
        cells, [Stroke((stroke - middle) * (width, 1) + middle, BRUSHES[1]) for stroke in strokes]
    )
    return cells
