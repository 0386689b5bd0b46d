"""One screen sliding and fading away over the next, which is already live beneath it."""

import pygame

from . import easing

SECONDS = 0.22
SLIDE = 0.03  # of the window's width


class Fade:
    def __init__(self) -> None:
        self._leaving: pygame.Surface | None = None
        self._share = 0.0

    def start(self, window: pygame.Surface) -> None:
        self._leaving, self._share = window.copy(), 0.0

    def update(self, dt: float) -> bool:
        was_fading = self._leaving is not None
        self._share += dt / SECONDS
        if self._share >= 1:
            self._leaving = None
        return was_fading

    def draw(self, window: pygame.Surface) -> None:
        if self._leaving:
            gone = easing.out(self._share)
            self._leaving.set_alpha(round(254 * (1 - gone)))
            window.blit(self._leaving, (-SLIDE * gone * window.get_width(), 0))
