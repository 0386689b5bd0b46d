"""The rounded cell that everything is made of, its glow, and sprites made from text grids.

In a grid, `#` is the sprite's own hue, `o` a light shade of it, `x` a dark one, and `.` nothing.
`LETTERS` has the colours that never change.
"""

import math
from functools import lru_cache

import numpy as np
import pygame

from nn.arrays import Array

from . import theme
from .box import Box, Point, around
from .keeping import kept
from .painter import Painter
from .theme import Colour

LETTERS: dict[str, Colour] = {
    "w": (255, 255, 255),
    "k": (18, 16, 44),
    "p": (255, 122, 156),
    "y": (255, 208, 96),
    "b": (112, 182, 255),
    "g": (150, 156, 196),
}
HALO_CELLS = 4  # how far a sprite's glow reaches


@lru_cache(maxsize=4096)
def cell(pixels: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = _cover(pixels)
    return surface


@lru_cache(maxsize=128)
def _cover(pixels: int) -> Array:
    side = pixels - max(pixels // 14, 1) * (pixels > 4)  # the rest is the gap to the next cell
    radius = side / 4
    beyond = (np.abs(np.arange(pixels) + 0.5 - side / 2) - (side / 2 - radius)).clip(0)
    cover: Array = 255 * (radius + 0.5 - np.hypot(beyond, beyond[:, None])).clip(0, 1)
    return cover


def blur(values: Array, times: int = 1) -> Array:
    for _ in range(times):
        padded = np.zeros((values.shape[0] + 2, values.shape[1] + 2))
        padded[1:-1, 1:-1] = values
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        values = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
    return values


@lru_cache(maxsize=256)
def shape_of(art: str) -> tuple[int, int]:
    """Columns and rows."""
    rows = art.split()
    return len(rows[0]), len(rows)


def overlay(art: str, patch: str, column: int, row: int) -> str:
    """`art` with `patch` laid on it. A `-` in the patch rubs a cell out."""
    rows = [list(line) for line in art.split()]
    for y, line in enumerate(patch.split(), start=row):
        for x, letter in enumerate(line, start=column):
            if letter != ".":
                rows[y][x] = "." if letter == "-" else letter
    return " ".join(map("".join, rows))


def mirrored(art: str) -> str:
    return " ".join(row[::-1] for row in art.split())


@kept(megabytes=40)
def sprite(art: str, hue: Colour, pixels: int, glows: bool) -> pygame.Surface:
    """Lit from above. Its glow is part of it, so that drawing it is one blit."""
    rows, margin = art.split(), HALO_CELLS * glows
    size = [(side + 2 * margin) * pixels for side in shape_of(art)]
    surface = (
        pygame.transform.smoothscale(_halo(rows, hue), size)
        if glows
        else pygame.Surface(size, pygame.SRCALPHA)
    )
    for y, row in enumerate(rows):
        down = y / len(rows)
        body = theme.mix(theme.mix(hue, theme.TEXT, 0.3), theme.mix(hue, theme.RAISED, 0.25), down)
        shades = {"o": theme.mix(hue, theme.TEXT, 0.7), "x": theme.mix(hue, theme.RAISED, 0.55)}
        colours = LETTERS | shades | {"#": body}
        for x, letter in enumerate(row):
            if letter != ".":
                place = (margin + x) * pixels, (margin + y) * pixels
                surface.blit(cell(pixels, colours[letter]), place)
    return surface


def _halo(rows: list[str], hue: Colour) -> pygame.Surface:
    """A pixel for each cell."""
    filled = np.pad([[letter != "." for letter in row] for row in rows], HALO_CELLS)
    halo = pygame.Surface(filled.shape[::-1], pygame.SRCALPHA)
    halo.fill(hue)
    pygame.surfarray.pixels_alpha(halo)[:] = 80 * blur(filled.T, HALO_CELLS)
    return halo


def draw_sprite(
    paint: Painter, art: str, centre: Point, size: float, hue: Colour, glows: bool = True
) -> Box:
    """`size` is the side of a cell. Returns the box that the sprite fills."""
    pixels = max(paint.pixels(size), 1)
    surface = sprite(art, hue, pixels, glows)
    x, y = centre
    paint.surface.blit(surface, surface.get_rect(center=(paint.pixels(x), paint.pixels(y))))
    columns, rows = shape_of(art)
    return around(centre, columns * pixels / paint.scale, rows * pixels / paint.scale)


def fit_sprite(paint: Painter, art: str, box: Box, hue: Colour, glows: bool = True) -> Box:
    """As large as will go in `box`."""
    columns, rows = shape_of(art)
    pixels = int(min(box.w / columns, box.h / rows) * paint.scale)
    return draw_sprite(paint, art, box.centre, pixels / paint.scale, hue, glows)


def draw_cells(
    paint: Painter, corner: Point, size: float, cells: list[tuple[int, int, Colour]]
) -> None:
    """Loose cells, each given by its column and row from `corner`."""
    pixels = max(paint.pixels(size), 1)
    left, top = map(paint.pixels, corner)
    paint.surface.blits(
        [(cell(pixels, c), (left + x * pixels, top + y * pixels)) for x, y, c in cells], False
    )


def cell_meter(
    paint: Painter, box: Box, share: float, colour: Colour, empty: Colour = theme.RAISED
) -> None:
    """A row of cells, each as high as `box`, of which `share` are lit."""
    pixels = max(paint.pixels(box.h), 1)
    count = max(paint.pixels(box.w) // pixels, 1)
    left, top = paint.pixels(box.centre[0]) - count * pixels // 2, paint.pixels(box.y)
    lit = pixels * math.ceil(min(share, 1) * count) if share > 0 else 0
    paint.surface.blit(_row(pixels, count, colour), (left, top), (0, 0, lit, pixels))
    paint.surface.blit(
        _row(pixels, count, empty), (left + lit, top), (lit, 0, count * pixels, pixels)
    )


@kept(megabytes=4)
def _row(pixels: int, count: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((count * pixels, pixels), pygame.SRCALPHA)
    surface.blits([(cell(pixels, colour), (x * pixels, 0)) for x in range(count)], False)
    return surface
