"""The window: its size, its pixels, and full screen."""

import os
from pathlib import Path

import pygame

from nn.errors import InputError

TITLE = "Digit Dash"
USUAL_SIZE = (1280, 720)  # on a 1920x1080 desktop; in proportion on a larger one
MOST_SHARE = 0.9  # of a small desktop
UNSEEN_DRIVERS = ("offscreen", "dummy")  # SDL falls back on these when it finds no display

Size = tuple[int, int]


def size_for(desktop: Size) -> Size:
    growth = max(min(desktop[0] / 1920, desktop[1] / 1080), 1)
    width, height = (
        round(min(usual * growth, MOST_SHARE * room))
        for usual, room in zip(USUAL_SIZE, desktop, strict=True)
    )
    return width, height


class Window:
    """Only pygame-ce's own Window can have all of a Retina display's pixels; pygame has none."""

    def __init__(self, icon: Path, size: Size | None = None) -> None:
        _start_display()
        is_unseen = pygame.display.get_driver() in UNSEEN_DRIVERS
        size = size or (
            USUAL_SIZE if is_unseen else size_for(pygame.display.get_desktop_sizes()[0])
        )
        self._windowed_size, self._is_full = size, False
        kind = getattr(pygame, "Window", None)
        self._own = kind(TITLE, size, resizable=True, allow_high_dpi=True) if kind else None
        (self._own or pygame.display).set_icon(pygame.image.load(icon))
        pygame.display.set_caption(TITLE)
        self.resize(size)
        self.is_typing = True
        self.set_typing(False)

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface | None = (self._own or pygame.display).get_surface()
        assert surface is not None
        return surface

    @property
    def density(self) -> float:
        """Pixels in each of the points by which the pointer is reported."""
        return float(self.surface.get_width() / self._own.size[0]) if self._own else 1.0

    def show(self) -> None:
        (self._own or pygame.display).flip()

    def resize(self, size: Size) -> None:
        if self._own:
            self._own.size = size
        else:
            pygame.display.set_mode(size, pygame.RESIZABLE)

    def set_full_screen(self, is_full: bool) -> None:
        if is_full == self._is_full:
            return
        self._is_full = is_full
        if self._own:
            self._own.set_fullscreen(desktop=True) if is_full else self._own.set_windowed()
        elif is_full:
            self._windowed_size = self.surface.get_size()
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            self.resize(self._windowed_size)

    def set_typing(self, is_typing: bool) -> None:
        """While text input is on, an input method, as for Japanese, swallows the game's keys."""
        if is_typing != self.is_typing:
            self.is_typing = is_typing
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # sharp, not stretched
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    advice = "train, evaluate and classify work without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"play needs a display ({error}); {advice}") from error
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(f"play needs a display, and none was found; {advice}")
    if pygame.display.get_driver() == "x11":  # Wayland and macOS have no other way to show pixels
        # Shared memory, not OpenGL, which with no graphics card takes 40 ms over a frame at 4K.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
