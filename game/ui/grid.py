"""The pixel grid that the player draws on, and its glowing ink."""

from functools import lru_cache

import numpy as np
import pygame

from nn.arrays import Array

from . import theme
from .box import Box
from .cells import blur, cell
from .painter import Painter
from .theme import Colour

LEVELS = 20  # of light
CORE = 0.7  # ink brighter than this burns towards white
HALO = 0.5  # how much of the ink's light spills on the cells around it
TINTS = 5  # of each colour of evidence
PLAIN = TINTS + 1  # the tint of ink that shows no evidence
BARE = theme.mix(theme.BACKGROUND, theme.RAISED, 0.55)


@lru_cache(maxsize=2048)
def _tile(pixels: int, level: int, tint: int, ink: Colour) -> pygame.Surface:
    """Opaque, which is quicker to draw."""
    light = level / LEVELS
    if tint == PLAIN:
        ink = theme.mix(ink, theme.TEXT, 0.55 * max(light - CORE, 0) / (1 - CORE))
    else:
        ink = theme.mix(theme.TEXT, theme.ACCENT if tint > 0 else theme.WARM, abs(tint) / TINTS)
    surface = pygame.Surface((pixels, pixels))
    surface.fill(theme.mix(theme.BACKGROUND, ink, 0.55 * light))
    surface.blit(cell(pixels, theme.mix(BARE, ink, min(light / CORE, 1) ** 1.3)), (0, 0))
    return surface


class _Board:
    """The grid as pixels, in which only the cells that have changed are drawn again."""

    def __init__(self, pixels: int, rows: int, columns: int) -> None:
        self.surface, self._pixels = pygame.Surface((pixels * columns, pixels * rows)), pixels
        self._looks = np.zeros((2, rows, columns), int)  # each cell's level and tint
        self._ink = BARE
        tile, row = _tile(pixels, 0, PLAIN, BARE), pygame.Surface((pixels * columns, pixels))
        row.blits([(tile, (x * pixels, 0)) for x in range(columns)], False)
        self.surface.blits([(row, (0, y * pixels)) for y in range(rows)], False)

    def show(self, levels: Array, tints: Array | int, ink: Colour) -> None:
        looks, pixels = np.stack([levels, np.where(levels, tints, 0)]), self._pixels
        stale = (looks != self._looks).any(axis=0) | ((levels > 0) & (ink != self._ink))
        self._looks, self._ink = looks, ink
        cells = np.vstack([looks[:, stale], np.nonzero(stale)]).T.tolist()
        for level, tint, row, column in cells:
            self.surface.blit(_tile(pixels, level, tint, ink), (column * pixels, row * pixels))


_board = lru_cache(maxsize=3)(_Board)  # no screen shows more sizes of grid than this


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
    board = _board(pixels, *cells.shape)
    rect = board.surface.get_rect(center=outer.center)
    filled = Box(*(length / paint.scale for length in rect))
    paint.panel(filled.inset(-5), theme.BACKGROUND, rim=theme.RADIUS)
    paint.panel(filled.inset(-6), rim or theme.mix(theme.RAISED, ink, 0.6), rim=2)
    if evidence is None:
        cells = np.maximum(cells, HALO * blur(cells, 2))
    tints = PLAIN if evidence is None else np.rint(evidence * TINTS).astype(int)
    board.show(np.rint(cells.clip(0, 1) * LEVELS).astype(int), tints, ink)
    paint.surface.blit(board.surface, rect)
    return filled
