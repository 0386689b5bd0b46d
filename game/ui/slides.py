"""Figures as PNG files."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame

from nn.arrays import Array
from nn.atomic import atomic_write

from . import theme
from .box import Box
from .painter import Painter
from .sky import NIGHT, painting

Figure = Callable[[Painter, Box], object]

SLIDE = Box(0, 0, 960, 540)
SLIDE_SCALE = 2


def slide(heading: str, figure: Figure, light: bool = False) -> pygame.Surface:
    """At 1920x1080. It needs no display."""
    paint = Painter(pygame.Surface((SLIDE.w * SLIDE_SCALE, SLIDE.h * SLIDE_SCALE)), SLIDE_SCALE)
    if not light:
        list(painting(paint.surface, NIGHT))
    top, rest = SLIDE.inset(theme.WIDE, 16).cut_top(36)
    paint.text(heading, top, theme.TITLE, bold=True)
    figure(paint, rest)
    if light:
        _turn_light(pygame.surfarray.pixels3d(paint.surface))
    return paint.surface


def _turn_light(colours: Array) -> None:
    """For print: dark becomes light and light dark, and each colour keeps its hue."""
    lightness = colours.max(axis=2).astype(np.int16) + colours.min(axis=2)
    colours[...] = ((colours + (255 - lightness)[..., None]) * 1.2 - 10).clip(0, 255)


def save_png(path: Path, surface: pygame.Surface, replace: bool = True) -> None:
    encoded = io.BytesIO()  # given the file, pygame would hide a full disk behind its own error
    pygame.image.save(surface, encoded, "png")
    with atomic_write(path, replace) as file:
        file.write(encoded.getbuffer())


def save_cells(cells: Array, path: Path) -> None:
    """A canvas as a PNG: white on black, each cell a square of 16 pixels."""
    small = pygame.surfarray.make_surface(np.repeat(cells.T[..., None] * 255, 3, axis=2).round())
    save_png(path, pygame.transform.scale(small, [16 * side for side in small.get_size()]))
