"""Glowing cells of ink with no grid under them, for writing on the sky."""

from functools import lru_cache

import numpy as np
import pygame

from nn.arrays import Array

from . import theme
from .cells import blur, cell
from .painter import Painter
from .theme import Colour

LEVELS = 16
HALO, REACH = 0.55, 3  # the glow's strength, and how many cells it spreads


@lru_cache(maxsize=512)
def _lit(pixels: int, level: int, ink: Colour) -> pygame.Surface:
    light = level / LEVELS
    surface = cell(pixels, theme.mix(ink, theme.TEXT, max(2 * light - 1.4, 0))).copy()
    alpha = pygame.surfarray.pixels_alpha(surface)
    alpha[:] = np.maximum(alpha, 120) * min(1.25 * light, 1) ** 1.2  # light fills the gaps too
    return surface


def draw_loose_ink(paint: Painter, cells: Array, ink: Colour, strength: float = 1) -> None:
    """The rows of `cells` fill the window from top to bottom."""
    inked = np.flatnonzero(cells.any(axis=0))
    if not len(inked):
        return
    pitch, left = paint.surface.get_height() / len(cells), max(inked[0] - REACH, 0)
    cells = cells[:, left : inked[-1] + REACH + 1]
    levels = np.rint(np.maximum(cells, HALO * blur(cells, REACH)) * strength * LEVELS).astype(int)
    rows, columns = np.nonzero(levels)
    shades = [_lit(max(int(pitch), 1), level, ink) for level in range(LEVELS + 1)]
    corners = (np.stack([left + columns, rows], axis=1) * pitch).astype(int).tolist()
    tiles = [shades[level] for level in levels[rows, columns].tolist()]
    paint.surface.blits(list(zip(tiles, corners, strict=True)), False)
