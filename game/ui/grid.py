"""The pixel grid that the player draws on."""

from functools import lru_cache

import numpy as np
import pygame

from nn.arrays import Array

from . import theme
from .box import Box
from .painter import Painter
from .theme import Colour

LEVELS = 24  # of grey
TINTS = 5  # of each colour of evidence
BARE = theme.mix(theme.PANEL, theme.RAISED, 0.45)


@lru_cache(maxsize=1024)
def _cell(pixels: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((pixels, pixels))
    surface.fill(theme.PANEL)
    side = pixels - max(pixels // 14, 1) * (pixels > 4)
    Painter(surface, 1).panel(Box(0, 0, side, side), colour, pixels / 7)
    return surface


@lru_cache(maxsize=4)
def _bare_grid(pixels: int, cells: int) -> pygame.Surface:
    surface = pygame.Surface((pixels * cells,) * 2)
    places = [(x * pixels, y * pixels) for x, y in np.ndindex(cells, cells)]
    surface.blits([(_cell(pixels, BARE), place) for place in places])
    return surface


@lru_cache(maxsize=1024)
def _colour(level: int, tint: int, ink: Colour) -> Colour:
    ink = theme.mix(ink, theme.ACCENT if tint > 0 else theme.WARM, abs(tint) / TINTS)
    return theme.mix(BARE, ink, level / LEVELS)


def draw_grid(
    paint: Painter, box: Box, cells: Array, ink: Colour = theme.TEXT, evidence: Array | None = None
) -> Box:
    """Draws `cells`, from 0 to 1, each a whole number of pixels. Returns the box that they fill."""
    paint.panel(box)
    outer = paint.rect(box.inset(3))
    pixels = max(outer.w // len(cells), 1)
    bare = _bare_grid(pixels, len(cells))
    rect = bare.get_rect(center=outer.center)
    paint.surface.blit(bare, rect)
    levels = np.rint(cells * LEVELS).astype(int)
    tints = np.zeros_like(levels) if evidence is None else np.rint(evidence * TINTS).astype(int)
    rows, columns = np.nonzero(levels)
    lit = np.stack([columns, rows, levels[rows, columns], tints[rows, columns]], axis=1).tolist()
    paint.surface.blits(
        [
            (_cell(pixels, _colour(level, tint, ink)), (rect.x + x * pixels, rect.y + y * pixels))
            for x, y, level, tint in lit
        ]
    )
    return Box(*(length / paint.scale for length in rect))
