"""Opening the window."""

import os

import pygame

from nn.errors import InputError

from .services.places import ASSETS

SIZE = (1280, 720)
UNSEEN_DRIVERS = ("offscreen", "dummy")  # SDL falls back on these when it finds no display


def open_window() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # sharp, not stretched
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    advice = "train, evaluate and classify work without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"play needs a display ({error}); {advice}") from error
    is_unseen = pygame.display.get_driver() in UNSEEN_DRIVERS
    if is_unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(f"play needs a display, and none was found; {advice}")
    width, height = pygame.display.get_desktop_sizes()[0]
    fits = is_unseen or (width >= SIZE[0] and height >= SIZE[1])
    pygame.display.set_caption("Digit Dash")
    pygame.display.set_icon(pygame.image.load(ASSETS / "icon.png"))
    pygame.display.set_mode(SIZE if fits else (min(width, 960), 600), pygame.RESIZABLE)
