"""The ways in which people save a picture of a digit. Each takes ink from 0 to 1, and a path."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from nn.arrays import Array

Colour = tuple[int, int, int]
ORIENTATION = 0x0112  # EXIF's tag


def coloured(ink: Array, pen: Colour = (0, 0, 0), ground: Colour = (255, 255, 255)) -> Image.Image:
    return Image.fromarray((ground + ink[..., None] * np.subtract(pen, ground)).astype(np.uint8))


def plain(ink: Array, path: Path, **colours: Colour) -> None:
    coloured(ink, **colours).save(path)


def transparent(ink: Array, path: Path, grey: int) -> None:
    picture = Image.new("RGB", ink.shape[::-1], (grey,) * 3)
    picture.putalpha(Image.fromarray((ink * 255).astype(np.uint8)))
    picture.save(path)


def one_bit(ink: Array, path: Path) -> None:
    Image.fromarray(ink < 0.4 * ink.max()).save(path)


def sixteen_bit(ink: Array, path: Path) -> None:
    Image.fromarray((60_000 - ink * 55_000).astype(np.uint16)).save(path)


def screenshot(ink: Array, path: Path) -> None:
    screen = Image.new("RGB", (1920, 1080), "white")
    ImageDraw.Draw(screen).rectangle((0, 0, 1920, 36), (40, 60, 110))  # a title bar
    screen.paste(coloured(ink), (1300, 700))
    screen.save(path, compress_level=1)


def photo(ink: Array, path: Path) -> None:
    """Blue ballpoint on paper: lit from one side, shadowed, noisy, and stored sideways."""
    rng = np.random.default_rng(int(ink.sum()))
    page = Image.new("RGB", (1200, 900), (228, 222, 205))
    digit = coloured(ink, (40, 45, 110), (228, 222, 205)).resize((600, 600))
    page.paste(digit, (int(rng.integers(100, 500)), int(rng.integers(50, 250))))
    y, x = np.mgrid[-1:1:900j, -1:1:1200j].astype(np.float32)
    light = 0.8 + rng.uniform(-0.2, 0.2) * x + rng.uniform(-0.12, 0.12) * y - 0.1 * (x * x + y * y)
    light *= 0.9 - 0.1 * np.tanh(8 * (x + 0.4 * y - rng.uniform(-0.8, 0.8)))
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(1.2))) * light[..., None]
    pixels += 7 * rng.standard_normal(pixels.shape, np.float32)
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    sideways = Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).rotate(90, expand=True)
    sideways.save(path, exif=exif, quality=85)


WAYS: dict[str, Callable[[Array, Path], None]] = {
    "plain.png": plain,
    "plain.jpg": plain,
    "plain.bmp": plain,
    "palette.gif": plain,
    "plain.webp": plain,
    "light_on_dark.png": partial(plain, pen=(240, 240, 240), ground=(30, 30, 40)),
    "yellow.png": partial(plain, pen=(255, 230, 0)),
    "red_on_green.png": partial(plain, pen=(230, 40, 40), ground=(40, 140, 40)),
    "dark_transparent.png": partial(transparent, grey=0),
    "light_transparent.png": partial(transparent, grey=255),
    "one_bit.png": one_bit,
    "sixteen_bit.png": sixteen_bit,
    "screenshot.png": screenshot,
    "photo.jpg": photo,
}
