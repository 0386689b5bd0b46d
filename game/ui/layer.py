"""A part of a screen that is slow to draw and seldom changes, kept as pixels."""

from collections.abc import Callable

import pygame

from .box import Box
from .painter import Painter


class Layer:
    def __init__(self) -> None:
        self._key: object = None
        self._pixels = pygame.Surface((1, 1))

    def draw(self, paint: Painter, box: Box, key: object, draw: Callable[[], object]) -> None:
        """Calls `draw`, which must stay inside `box`, only if `key` or the box has changed."""
        rect = paint.rect(box).clip(paint.surface.get_rect())
        if not rect:  # the window is too small to show it
            return
        if self._key == (key, rect):
            paint.surface.blit(self._pixels, rect)
        else:
            draw()
            self._key = key, rect
            if self._pixels.get_size() != rect.size:
                self._pixels = pygame.Surface(rect.size, 0, paint.surface)
            self._pixels.blit(paint.surface, (0, 0), rect)
