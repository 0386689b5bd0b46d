"""The sky behind a screen. A new one takes several frames to paint, so the last stays till then."""

from collections.abc import Iterator

import pygame

from .sky import Sky, painting


class Backdrop:
    def __init__(self) -> None:
        self._sky: Sky | None = None
        # They take turns, since a new surface alone takes most of a frame at 4K.
        self._shown, self._hidden = pygame.Surface((0, 0)), pygame.Surface((0, 0))
        self._steps: Iterator[None] | None = None

    @property
    def is_painting(self) -> bool:
        return self._steps is not None

    def update(self) -> bool:
        """Returns whether a new sky is ready to be seen."""
        if self._steps is None:
            return False
        for _ in self._steps:
            return False
        self._shown, self._hidden, self._steps = self._hidden, self._shown, None
        return True

    def draw(self, window: pygame.Surface, sky: Sky) -> None:
        size = window.get_size()
        if size != self._shown.get_size():  # there is no old sky to show meanwhile
            self._shown, self._sky, self._steps = pygame.Surface(size), sky, None
            list(painting(self._shown, sky))
        elif sky != self._sky:
            self._sky, self._steps = sky, self._paint_hidden(sky)
        window.blit(self._shown, (0, 0))

    def _paint_hidden(self, sky: Sky) -> Iterator[None]:
        if self._hidden.get_size() != self._shown.get_size():
            self._hidden = pygame.Surface(self._shown.get_size())
            yield
        yield from painting(self._hidden, sky)
