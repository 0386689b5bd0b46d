"""One screen sliding and fading away over the next, which is already live beneath it."""

import pygame

from . import easing

SECONDS = 0.22
SLIDE = 0.03  # of the window's width


class Fade:
    def __init__(self) -> None:
        self._leaving = pygame.Surface((1, 1))  # kept, as a new one takes most of a frame at 4K
        self._share = 1.0

    def start(self, window: pygame.Surface) -> None:
        if self._leaving.get_size() == window.get_size():
            self._leaving.blit(window, (0, 0))
        else:
            self._leaving = window.copy()
        self._share = 0

    def update(self, dt: float) -> bool:
        was_fading = self._share < 1
        self._share += dt / SECONDS
        return was_fading

    def draw(self, window: pygame.Surface) -> None:
        if self._share < 1:
            gone = easing.out(self._share)
            self._leaving.set_alpha(round(254 * (1 - gone)))
            window.blit(self._leaving, (-SLIDE * gone * window.get_width(), 0))
