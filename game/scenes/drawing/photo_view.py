"""A dropped picture and its marks, drawn a little in each frame and kept."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from game.ui import glyphs
from game.ui.box import Box, Point
from game.ui.painter import Painter

if TYPE_CHECKING:
    from game.services.photos import Photo


class PhotoView:
    def __init__(self, photo: "Photo") -> None:
        self.photo = photo
        self.boxes: list[Box] = []  # of the glyphs that are marked so far
        self._rect, self._kept = pygame.Rect(0, 0, 0, 0), pygame.Surface((0, 0))
        self._corner: Point = 0, 0
        self._steps: Iterator[list[Box]] = iter(())

    @property
    def is_wide(self) -> bool:
        height, width, _ = self.photo.pixels.shape
        return bool(width > 2 * height)

    def update(self) -> bool:
        """Returns whether there is more to see."""
        boxes, (x, y) = next(self._steps, None), self._corner
        self.boxes += [box._replace(x=x + box.x, y=y + box.y) for box in boxes or ()]
        return boxes is not None

    def draw(self, paint: Painter, box: Box) -> None:
        if (rect := paint.rect(box)) != self._rect:
            self._rect, self._corner, self.boxes = rect, box[:2], []
            self._kept = pygame.Surface(rect.size)
            self._kept.blit(paint.surface, (0, 0), rect)  # the sky shows at its corners
            own, photo = Painter(self._kept, paint.scale), self.photo
            room = box._replace(x=0, y=0)
            self._steps = glyphs.marking_picture(
                own, room, photo.pixels, photo.scale, photo.reading
            )
        paint.surface.blit(self._kept, rect)
