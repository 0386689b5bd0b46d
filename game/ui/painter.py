"""Draws in layout units, with smooth edges, at whatever size the window is."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from nn.arrays import Array

from . import text as lettering
from . import theme
from .box import Box, Point, around
from .keeping import kept
from .theme import Colour

Align = Literal["left", "centre", "right"]
SMALL_PANEL = 8000  # pixels; up to this, one blend is quicker than four corners and four fills
FITTED = 0.96  # of its room; text does not shrink quite in proportion to its size


@kept(megabytes=8)
def _disc(radius: int, colour: Colour, rim: int) -> pygame.Surface:
    """A disc or, with a `rim`, a ring. Its quarters are the corners of every rounded box."""
    across = np.arange(2 * radius) + 0.5 - radius
    depth = radius + 0.5 - np.hypot(across, across[:, None])
    cover = depth.clip(0, 1) - ((depth - rim).clip(0, 1) if rim else 0)
    surface = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = cover * 255
    return surface


def _round_box(
    surface: pygame.Surface, place: tuple[int, int, int, int], r: int, t: int, colour: Colour
) -> None:
    """With corners of radius `r`. Filled, or only an outline of thickness `t`."""
    x, y, w, h = place
    if r:
        disc, right, low = _disc(r, colour, t), x + w - r, y + h - r
        corners = (
            (disc, (x, y), (0, 0, r, r)),
            (disc, (right, y), (r, 0, r, r)),
            (disc, (x, low), (0, r, r, r)),
            (disc, (right, low), (r, r, r, r)),
        )
        surface.blits(corners, False)
    edge, clip = t or r, surface.get_rect().clip  # pygame moves a fill that starts outside
    parts = [(x + r, y, w - 2 * r, edge), (x + r, y + h - edge, w - 2 * r, edge)]
    parts += [(x, y + r, t or w, h - 2 * r), (x + w - t, y + r, t, h - 2 * r)]
    for part in parts:
        if part[2] > 0 and part[3] > 0:
            surface.fill(colour, clip(part))


@kept(megabytes=4)
def _small_round_box(w: int, h: int, r: int, t: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((w, h), pygame.SRCALPHA)
    _round_box(surface, (0, 0, w, h), r, t, colour)
    return surface


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int]) -> pygame.Surface:
    """pygame blends a surface many times faster than it blends a fill."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*theme.BACKGROUND, 175))
    return surface


class Painter:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        (x, y, w, h), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        width, height = round((x + w) * scale) - left, round((y + h) * scale) - top
        return pygame.Rect(left, top, max(width, 1), max(height, 1))

    def fill(self, box: Box, colour: Colour) -> None:
        self.surface.fill(colour, self.rect(box).clip(self.surface.get_rect()))

    def panel(
        self, box: Box, colour: Colour = theme.PANEL, radius: float = theme.RADIUS, rim: float = 0
    ) -> None:
        """A rounded box; with a `rim`, only its outline."""
        x, y, w, h = self.rect(box)
        r = min(self.pixels(radius), w // 2, h // 2)
        t = max(self.pixels(rim), 1) if rim else 0
        if w * h > SMALL_PANEL:
            _round_box(self.surface, (x, y, w, h), r, t, colour)
        else:
            self.surface.blit(_small_round_box(w, h, r, t, colour), (x, y))

    def plate(self, box: Box, hue: Colour | None = None) -> None:
        """A panel with an outline, which sets it off from the sky."""
        self.panel(box, theme.mix(theme.PANEL, hue, 0.1) if hue else theme.PANEL)
        self.panel(box, theme.mix(theme.PANEL, hue, 0.65) if hue else theme.LIT, rim=1.5)

    def disc(self, centre: Point, radius: float, colour: Colour, rim: float = 0) -> None:
        self.panel(around(centre, 2 * radius, 2 * radius), colour, radius, rim)

    def line(self, points: Sequence[Point] | Array, colour: Colour, width: float = 2) -> None:
        """pygame smooths only hairlines, so a wider line is a bundle of them."""
        path = np.asarray(points, float) * self.scale
        if len(path) == 1:
            self.disc(points[0], width + 1, colour)
            return
        reach = max(width * self.scale - 1, 0) / 2
        rings = np.linspace(reach, 0, math.ceil(reach) + 1)
        for ring in rings:
            for turn in range(spokes := max(round(5 * ring), 4) if ring else 1):
                angle = 2 * math.pi * turn / spokes
                shifted = path + ring * np.array([math.cos(angle), math.sin(angle)])
                pygame.draw.aalines(self.surface, colour, False, shifted.tolist())

    def image(self, colours: Array, box: Box) -> None:
        """(height, width, 3) colours, stretched over `box` with their pixels kept sharp."""
        small = pygame.surfarray.make_surface(colours.swapaxes(0, 1))
        rect = self.rect(box)
        shrinks = rect.w < small.get_width()
        resize = pygame.transform.smoothscale if shrinks else pygame.transform.scale
        self.surface.blit(resize(small, rect.size), rect)

    def dim(self) -> None:
        self.surface.blit(_veil(self.surface.get_size()), (0, 0))

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        bold: bool = False,
        upright: bool = False,
    ) -> None:
        """One line, centred from top to bottom in `box`. Upright text runs up the page."""
        rect = self.rect(box)
        room = (rect.h if upright else rect.w) + 2
        label = lettering.render(text, self.pixels(size), bold, colour, room)
        label = pygame.transform.rotate(label, 90) if upright else label
        place = label.get_rect(center=rect.center)
        if align != "centre":
            place.x = rect.x if align == "left" else rect.right - place.w
        self.surface.blit(label, place)

    def fitted_text(
        self, text: str, box: Box, size: float, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> None:
        """Bold, and smaller than `size` if it would not fit."""
        fitting = FITTED * size * box.w // max(self.text_width(text, size, True), 1)
        self.text(text, box, max(min(size, fitting), 11), colour, align, bold=True)

    def text_width(self, text: str, size: float = theme.BODY, bold: bool = False) -> float:
        return lettering.width(text, self.pixels(size), bold) / self.scale

    def wrap(self, text: str, width: float, size: float = theme.BODY) -> tuple[str, ...]:
        return lettering.wrap(text, self.pixels(size), self.pixels(width))

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.MUTED,
        align: Align = "left",
    ) -> None:
        """Wrapped text: from the top of `box`, or in the middle of it if centred."""
        lines, leading = self.wrap(text, box.w, size), 1.4 * size
        top = box.y + (box.h - len(lines) * leading) / 2 * (align == "centre")
        for index, line in enumerate(lines):
            self.text(line, Box(box.x, top + index * leading, box.w, leading), size, colour, align)
