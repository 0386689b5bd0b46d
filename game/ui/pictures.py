"""Numbers as pictures: digits, strokes, weights and activations."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame

from nn.arrays import Array
from nn.digits.ink.normalise import from_strokes
from nn.digits.ink.pen import BOX

from . import theme
from .box import Box, Point
from .cells import fit_sprite
from .painter import Painter
from .theme import Colour


@cache
def ramp(*stops: Colour) -> Array:
    """256 colours that run through `stops`."""
    places = np.linspace(0, len(stops) - 1, 256)
    channels = [np.interp(places, range(len(stops)), channel) for channel in np.transpose(stops)]
    return np.stack(channels, axis=1).astype(np.uint8)


def shade(values: Array, colour: Colour = theme.ACCENT) -> Array:
    """Colours for values from -1 to 1: warm below 0, dark at 0, and `colour` above."""
    levels = (values.clip(-1, 1) * 127.5 + 127.5).astype(np.uint8)
    colours: Array = ramp(theme.WARM, theme.BACKGROUND, colour).take(levels, axis=0)
    return colours


def digit(paint: Painter, box: Box, image: Array, colour: Colour = theme.TEXT) -> None:
    paint.image(ramp(theme.BACKGROUND, colour).take(image, axis=0), box.square())


def sketch(paint: Painter, box: Box, strokes: list[Array], colour: Colour = theme.ACCENT) -> None:
    """A drawing in cells, enlarged to fill `box`."""
    if strokes:
        art = _in_cells(tuple(stroke.astype(float).tobytes() for stroke in strokes))
        fit_sprite(paint, art, box, colour, glows=False)


@lru_cache(maxsize=256)
def _in_cells(strokes: tuple[bytes, ...]) -> str:
    levels = from_strokes([[np.frombuffer(stroke).reshape(-1, 2) for stroke in strokes]])[0]
    rows, columns = (np.flatnonzero(levels.any(axis)) for axis in (1, 0))
    ink = levels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    spare = [(max(BOX - length, 0) // 2,) * 2 for length in ink.shape]
    return " ".join("".join(".x##"[level // 64] for level in row) for row in np.pad(ink, spare))


def unit(values: Array, each: bool = False) -> Array:
    """Scaled into -1..1: all together, or each along the first axis by itself."""
    axes = tuple(range(each, values.ndim))
    values = np.nan_to_num(values)
    scaled: Array = values / np.maximum(np.abs(values).max(axis=axes, keepdims=True), 1e-9)
    return scaled


class Mosaic:
    """Tiles of one size, packed into a box as large as they will go."""

    def __init__(self, box: Box, tiles: Array, most_side: float = 120) -> None:
        """`tiles` is (count, height, width), or (count,) for single values, from -1 to 1."""
        self.tiles = tiles if tiles.ndim == 3 else tiles[:, None, None]
        count = len(tiles)
        options = np.arange(1, count + 1)
        sides = np.minimum(np.minimum(box.w / options, box.h / -(-count // options)), most_side)
        self.columns = int(count - sides[::-1].argmax())
        self.rows, self.side = math.ceil(count / self.columns), float(sides.max())
        self.columns = math.ceil(count / self.rows)
        self.box = box.middle(self.columns * self.side, self.rows * self.side)

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        return Box(
            self.box.x + column * self.side, self.box.y + row * self.side, self.side, self.side
        )

    def tile(self, index: int) -> Box:
        """Its cell, without the blank to the right and below."""
        length = self.side * self._inner / (self._inner + 1)
        return Box(*self.cell(index)[:2], length, length)

    @property
    def _inner(self) -> int:
        """A tile's side in pixels. A small one is enlarged, to keep the blank beside it thin."""
        count, side, _ = self.tiles.shape
        return int(side * max((6 if count > 1 else 24) // side, 1))

    def index_at(self, point: Point) -> int | None:
        if not self.box.holds(point):
            return None
        index = int((point[1] - self.box.y) / self.side) * self.columns
        index += int((point[0] - self.box.x) / self.side)
        return index if index < len(self.tiles) else None

    def draw(self, paint: Painter, colour: Colour = theme.ACCENT, framed: bool = False) -> None:
        """Each tile is drawn with one blank pixel to its right, and one below."""
        count, inner = len(self.tiles), self._inner
        zoom = inner // self.tiles.shape[1]
        sheet = np.empty((self.rows * self.columns, inner + 1, inner + 1, 3), np.uint8)
        sheet[:] = np.tile(theme.PANEL, (inner + 1, inner + 1, 1))
        zoomed = self.tiles.repeat(zoom, axis=1).repeat(zoom, axis=2)
        sheet[:count, :inner, :inner] = shade(zoomed, colour)
        sheet = sheet.reshape(self.rows, self.columns, inner + 1, -1).swapaxes(1, 2)
        paint.image(sheet.reshape(self.rows * (inner + 1), -1, 3), self.box)
        for index in range(count * framed):
            pygame.draw.rect(paint.surface, theme.FAINT, paint.rect(self.tile(index)), 1)
