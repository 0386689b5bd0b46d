"""Text as surfaces. Rendering is slow and screens repeat themselves, so results are kept."""

from functools import lru_cache
from pathlib import Path

import pygame

from . import theme
from .theme import Colour

FOLDER = Path(__file__).resolve().parents[2] / "assets"


@lru_cache(maxsize=96)
def font(pixels: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FOLDER / (theme.BOLD_FONT if bold else theme.FONT), max(pixels, 4))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:400])


@lru_cache(maxsize=600)
def render(text: str, pixels: int, bold: bool, colour: Colour, room: int) -> pygame.Surface:
    """Text that is wider than `room` pixels ends in an ellipsis."""
    face, shown = font(pixels, bold), _printable(text)
    while len(shown) > 1 and width(shown, pixels, bold) > room:
        shown = shown[:-2] + "…"
    if not width(shown, pixels, bold):  # SDL refuses to render nothing
        shown = " "
    return face.render(shown, True, colour)


@lru_cache(maxsize=600)
def width(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(_printable(text))[0]


@lru_cache(maxsize=100)
def wrap(text: str, pixels: int, room: int) -> tuple[str, ...]:
    """Lines that fit. A word that is too long for one, such as a path, is broken."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if width(joined, pixels, False) <= room:
            lines[-1] = joined
            continue
        lines += [""] * bool(lines[-1])
        for letter in word:
            lines += [""] * (width(lines[-1] + letter, pixels, False) > room)
            lines[-1] += letter
    return tuple(lines)
