"""Skies: a gradient, stars, something that shines, and two ranges of hills made of cells."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from . import theme
from .cells import cell
from .theme import Colour

ROWS = 44  # of cells, from the top of the window to the bottom
STARS, STARRY = 70, (0.11, 0.62)  # how many, and how far down: above that, they would spot titles
SNOW_LINE = 12  # in cells
RANGES = ((10, 0.42), (5, 0.74))  # far, then near: its usual height in cells, and its darkness


class Sky(NamedTuple):
    top: Colour
    middle: Colour
    horizon: Colour
    seed: int
    land: str = "hills"  # or "peaks", "towers", "trees" or "waves"
    moon: tuple[float, float, int] | None = None  # across, down, and its radius in cells


NIGHT = Sky((8, 10, 34), (20, 40, 92), (34, 122, 138), 3)


def sky_for(hue: Colour) -> Sky:
    middle = theme.mix((22, 22, 78), hue, 0.1)
    return Sky((8, 9, 32), middle, theme.mix((52, 30, 104), hue, 0.5), sum(hue))


def painting(surface: pygame.Surface, sky: Sky) -> Iterator[None]:
    """Paints a frame's worth at each step."""
    width, height = surface.get_size()
    rng, pixels = Random(sky.seed), max(round(height / ROWS), 2)
    stops = np.transpose([sky.top, sky.middle, sky.horizon])
    strip = np.stack([np.interp(np.arange(height) / height, (0, 0.55, 0.9), c) for c in stops], 1)
    for y, shade in enumerate(strip.astype(int).tolist()):
        surface.fill(shade, (0, y, width, 1))
    for _ in range(STARS):
        x, y, light = rng.randrange(width), int(height * rng.uniform(*STARRY)), rng.random()
        colour = theme.mix(sky.middle, theme.TEXT, round(0.1 + 0.3 * light**3, 1))
        surface.blit(cell(max(round(pixels * (0.12 + 0.16 * light)), 1), colour), (x, y))
    if sky.moon:
        yield
        _paint_moon(surface, sky, pixels)
    for usual, darkness in RANGES:
        yield
        rises = _skyline(sky.land, np.arange(width // pixels + 1), usual, rng)
        _paint_range(surface, sky, rises, pixels, darkness, rng)


def _skyline(land: str, x: np.ndarray, usual: float, rng: Random) -> list[int]:
    first, second = rng.uniform(0, 60), rng.uniform(0, 60)
    rolling = 0.3 * np.sin((x + first) / 7.5) + 0.14 * np.sin((x + second) / 3.1)
    shapes = {
        "hills": rolling,
        "peaks": np.abs((x + first) % 22 - 11) / 9 - 0.55 + 0.4 * rolling,
        "towers": np.array([rng.uniform(-0.5, 0.5) for _ in x])[(x + int(first)) // 4 % len(x)],
        "trees": 0.5 * rolling + (2 * np.abs((x + int(first)) % 6 - 3) - 3) / usual,
        "waves": (1 - np.abs(np.sin((x + first) / 3.5))) * 2.6 / usual - 0.25,
    }
    rises: list[int] = np.rint(usual * (1 + shapes[land])).astype(int).tolist()
    return rises


def _paint_range(
    surface: pygame.Surface, sky: Sky, rises: list[int], pixels: int, darkness: float, rng: Random
) -> None:
    colour = theme.mix(sky.horizon, sky.top, darkness)
    light = cell(pixels, theme.mix(colour, theme.WARM if sky.land == "towers" else theme.TEXT, 0.4))
    gaps = theme.mix(colour, theme.BACKGROUND, 0.3)
    crest = cell(pixels, theme.mix(colour, theme.TEXT, 0.07))
    shades = [cell(pixels, theme.mix(colour, theme.BACKGROUND, share)) for share in (0, 0.05, 0.11)]
    for column, rise in enumerate(rises):
        x, top = column * pixels, surface.get_height() - rise * pixels
        surface.fill(gaps, (x, top + pixels // 2, pixels, rise * pixels))
        pile = [crest, *rng.choices(shades, k=rise)]
        for row in _lit_rows(sky.land, column, rise, rng):
            pile[row] = light
        surface.blits([(each, (x, top + row * pixels)) for row, each in enumerate(pile)], False)


def _lit_rows(land: str, column: int, rise: int, rng: Random) -> list[int]:
    """From the top of a column: a tower's windows, a wave's foam, or a peak's snow."""
    if land == "towers":
        return [row for row in range(rise - 2, 0, -2) if column % 2 and rng.random() < 0.45]
    return list(range({"waves": 1, "peaks": rise - SNOW_LINE}.get(land, 0)))


def _paint_moon(surface: pygame.Surface, sky: Sky, pixels: int) -> None:
    """Dim, because numbers must be read in front of it."""
    assert sky.moon
    across, down, radius = sky.moon
    x, y = round(across * surface.get_width()), round(down * surface.get_height())
    steps = np.linspace(-1, 1, 96)
    light = 0.4 * (1 - steps**2 - steps[:, None] ** 2).clip(0) ** 3
    halo = pygame.surfarray.make_surface((light[..., None] * sky.horizon).astype(np.uint8))
    halo = pygame.transform.smoothscale(halo, (7 * radius * pixels,) * 2)
    surface.blit(halo, halo.get_rect(center=(x, y)), special_flags=pygame.BLEND_RGB_ADD)
    for column, row in np.ndindex(2 * radius, 2 * radius):
        if np.hypot(column + 0.5 - radius, row + 0.5 - radius) < radius:
            colour = theme.mix(sky.horizon, theme.TEXT, 0.34 - 0.15 * row / radius)
            surface.blit(
                cell(pixels, colour), (x + (column - radius) * pixels, y + (row - radius) * pixels)
            )
