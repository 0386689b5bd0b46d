"""The pixel grid that the player draws on, and its glowing ink."""

from functools import lru_cache

import numpy as np
import pygame

from nn.arrays import Array

from . import theme
from .box import Box
from .cells import blur, cell
from .keeping import kept
from .painter import Painter
from .theme import Colour

LEVELS = 20  # of light
CORE = 0.7  # ink brighter than this burns towards white
HALO = 0.5  # how much of the ink's light spills on the cells around it
TINTS = 5  # of each colour of evidence
BARE = theme.mix(theme.BACKGROUND, theme.RAISED, 0.55)


@lru_cache(maxsize=2048)
def _tile(pixels: int, level: int, tint: int | None, ink: Colour) -> pygame.Surface:
    """Opaque, which is quicker to draw."""
    light = level / LEVELS
    if tint is None:
        ink = theme.mix(ink, theme.TEXT, 0.55 * max(light - CORE, 0) / (1 - CORE))
    else:
        ink = theme.mix(theme.TEXT, theme.ACCENT if tint > 0 else theme.WARM, abs(tint) / TINTS)
    surface = pygame.Surface((pixels, pixels))
    surface.fill(theme.mix(theme.BACKGROUND, ink, 0.55 * light))
    surface.blit(cell(pixels, theme.mix(BARE, ink, min(light / CORE, 1) ** 1.3)), (0, 0))
    return surface


@kept(megabytes=30)
def _bare_grid(pixels: int, rows: int, columns: int) -> pygame.Surface:
    surface = pygame.Surface((pixels * columns, pixels * rows))
    tile = _tile(pixels, 0, None, BARE)
    surface.blits([(tile, (x * pixels, y * pixels)) for x, y in np.ndindex(columns, rows)], False)
    return surface


def draw_grid(
    paint: Painter,
    box: Box,
    cells: Array,
    ink: Colour = theme.ACCENT,
    evidence: Array | None = None,
    rim: Colour | None = None,
) -> Box:
    """Draws `cells`, from 0 to 1, each a whole number of pixels. Returns the box that they fill."""
    outer = paint.rect(box.inset(6))
    pixels = max(min(outer.h // cells.shape[0], outer.w // cells.shape[1]), 1)
    bare = _bare_grid(pixels, *cells.shape)
    rect = bare.get_rect(center=outer.center)
    filled = Box(*(length / paint.scale for length in rect))
    paint.panel(filled.inset(-5), theme.BACKGROUND, rim=theme.RADIUS)
    paint.panel(filled.inset(-6), rim or theme.mix(theme.RAISED, ink, 0.6), rim=2)
    paint.surface.blit(bare, rect)
    if evidence is None:
        cells = np.maximum(cells, HALO * blur(cells, 2))
    levels = np.rint(cells.clip(0, 1) * LEVELS).astype(int)
    rows, columns = np.nonzero(levels)
    if evidence is None:
        shades = [_tile(pixels, level, None, ink) for level in range(LEVELS + 1)]
        tiles = [shades[level] for level in levels[rows, columns].tolist()]
    else:
        tints = np.rint(evidence[rows, columns] * TINTS).astype(int).tolist()
        lit = zip(levels[rows, columns].tolist(), tints, strict=True)
        tiles = [_tile(pixels, level, tint, ink) for level, tint in lit]
    corners = zip(
        (rect.x + columns * pixels).tolist(), (rect.y + rows * pixels).tolist(), strict=True
    )
    paint.surface.blits(list(zip(tiles, corners, strict=True)), False)
    return filled
