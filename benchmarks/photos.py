"""Made-up photos of writing on paper, on which the picture code's settings were chosen."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from nn.arrays import Array
from nn.digits.dataset import Dataset

from .handwritten import lone_digit

PAPERS = ("plain", "lined", "squared", "boxes", "comb")
PENS = {  # colour, width in heights of a digit, and how much its pressure varies
    "ballpoint": ((35, 45, 130), 0.05, 0.15),
    "black": ((30, 30, 35), 0.07, 0.05),
    "pencil": ((135, 135, 140), 0.04, 0.3),
    "marker": ((150, 25, 30), 0.15, 0.03),
}
TABLES = {"black": (14, 13, 15), "wood": (120, 75, 40), "grey": (70, 72, 78)}
PAPER = (238, 234, 224)
FINE = 2  # the page is drawn this much finer than the photo


@dataclass(frozen=True)
class Scene:
    paper: str = "plain"
    pen: str = "ballpoint"
    table: str | None = None
    lamp: bool = False
    shadow: bool = False
    tilt: float = 0  # in degrees
    height: int = 60  # of a digit, in pixels


def any_scene(rng: np.random.Generator, tallest: int = 110) -> Scene:
    paper, pen = str(rng.choice(PAPERS)), str(rng.choice(list(PENS)))
    table = str(rng.choice(list(TABLES))) if rng.random() < 0.35 else None
    lamp, shadow = (rng.random(2) < 0.35).tolist()
    return Scene(paper, pen, table, lamp, shadow, rng.normal(0, 3), int(rng.integers(36, tallest)))


def photo(
    text: str, scene: Scene, rng: np.random.Generator, mnist: Dataset | None = None
) -> Image.Image:
    """In an imaginary hand, or with `mnist` in digits drawn from it."""
    page = _page(text.split("\n"), scene, rng, mnist).reduce(FINE)
    return _lit(_from_aside(_on_table(page, scene, rng), rng), scene, rng)


def _page(
    rows: list[str], scene: Scene, rng: np.random.Generator, mnist: Dataset | None
) -> Image.Image:
    unit = scene.height * FINE
    in_boxes = scene.paper in ("boxes", "comb")
    pitch, leading = (1.6 if in_boxes else rng.uniform(1.1, 1.4)) * unit, 2 * unit
    left, top = rng.uniform(1.2, 2.5, 2) * unit
    size = int(2 * left + pitch * max(map(len, rows))), int(2 * top + leading * len(rows))
    page, ink = Image.new("RGB", size, PAPER), Image.new("L", size)
    _rule(page, scene, leading, rng)
    colour, width, pressure = PENS[scene.pen]
    for row, line in enumerate(rows):
        for column, digit in enumerate(line):
            x, y = left + (column + 0.5) * pitch, top + (row + 0.5) * leading
            if in_boxes:
                half = pitch * (0.5 if scene.paper == "comb" else 0.44)
                box = (x - half, y - 0.8 * unit, x + half + FINE, y + 0.8 * unit)
                ImageDraw.Draw(page).rectangle(box, outline=(50, 50, 55), width=2 * FINE)
            place = [x, y] + rng.normal(0, 0.07, 2) * unit
            _write(ink, int(digit), place, unit * rng.uniform(0.88, 1.1), width, rng, mnist)
    grain = _blotches(size, 5 * FINE, 1 - pressure, pressure / 2, rng)
    pen = ImageChops.multiply(page, Image.new("RGB", size, colour))
    return Image.composite(pen, page, ImageChops.multiply(ink, grain))


def _write(
    ink: Image.Image,
    digit: int,
    place: Array,
    height: float,
    width: float,
    rng: np.random.Generator,
    mnist: Dataset | None,
) -> None:
    if mnist:
        image = mnist.images[rng.choice(np.flatnonzero(mnist.labels == digit))]
        side = int(height * 1.4)
        stamp = Image.fromarray(image).resize((side, side), Image.Resampling.BICUBIC)
        x, y = (place - side / 2).astype(int).tolist()
        ink.paste(255, (x, y), stamp.point(lambda level: min(max(4 * level - 300, 0), 255)))
        return
    strokes = lone_digit(digit, rng)
    wide = np.concatenate(strokes)[:, 0].max()
    pen, radius = ImageDraw.Draw(ink), width * height / 2
    for stroke in strokes:
        points = (stroke - [wide / 2, 0]) * [min(0.85 / max(wide, 0.1), 1), 1] * height + place
        pen.line(points.ravel().tolist(), 255, round(2 * radius))
        for point in points.tolist():
            pen.circle(point, radius - 0.5, 255)


def _rule(page: Image.Image, scene: Scene, leading: float, rng: np.random.Generator) -> None:
    if scene.paper not in ("lined", "squared"):
        return
    pen, width = ImageDraw.Draw(page), int(rng.integers(FINE, 2 * FINE + 1))
    colour = tuple(int(255 - part * rng.uniform(0.7, 1.4)) for part in (95, 80, 55))
    step = leading / rng.choice([1, 2] if scene.paper == "lined" else [2, 3])
    bow, xs = rng.normal(0, 0.004) * page.width, np.linspace(0, 1, 30)
    for y in np.arange(rng.uniform(0, step), page.height, step):
        course = np.stack([xs * page.width, y + bow * np.sin(np.pi * xs)], axis=1)
        pen.line(course.ravel().tolist(), colour, width)
    if scene.paper == "lined":
        pen.line((0.4 * leading, 0, 0.4 * leading, page.height), (220, 120, 130), width)
    else:
        for x in np.arange(rng.uniform(0, step), page.width, step):
            pen.line((x, 0, x, page.height), colour, width)


def _on_table(page: Image.Image, scene: Scene, rng: np.random.Generator) -> Image.Image:
    if not scene.table:  # the page runs on past the photo's edges
        margin = int(max(page.size) * np.sin(np.radians(abs(scene.tilt)))) + 1
        beyond = ImageOps.expand(page, margin, PAPER)
        turned = beyond.rotate(scene.tilt, Image.Resampling.BILINEAR)
        return ImageOps.crop(turned, margin + min(margin // 3, scene.height // 2))
    size = int(page.width * rng.uniform(1.15, 1.6)), int(page.height * rng.uniform(1.2, 1.7))
    grain = _blotches((size[0] // 12, size[1]), 3, 0.85, 0.08, rng).resize(size).convert("RGB")
    table = ImageChops.multiply(Image.new("RGB", size, TABLES[scene.table]), grain)
    sheet = page.convert("RGBA").rotate(scene.tilt, Image.Resampling.BILINEAR, expand=True)
    x, y = (np.subtract(size, sheet.size) * rng.uniform(0.2, 0.8, 2)).astype(int).tolist()
    table.paste(sheet, (x, y), sheet)
    return table


def _from_aside(picture: Image.Image, rng: np.random.Generator) -> Image.Image:
    """A phone is never held quite square to the page."""
    corners = np.array([[0, 0], [0, 1], [1, 1], [1, 0]])  # in the order that Pillow wants
    seen = np.abs(corners - rng.uniform(0, 0.05, (4, 2))) * picture.size
    quad = seen.ravel().tolist()
    return picture.transform(picture.size, Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)


def _lit(picture: Image.Image, scene: Scene, rng: np.random.Generator) -> Image.Image:
    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in picture.size[::-1])
    y = y[:, None]
    a, b, c, d = rng.uniform(-1, 1, 4).tolist()
    light = 0.85 + 0.08 * (a * x + b * y)
    if scene.lamp:
        light = 0.42 + 0.62 * np.exp(-1.3 * ((x - a / 2) ** 2 + (y - b / 2) ** 2))
    if scene.shadow:  # a phone's edge, and a finger
        light = light * (0.82 - 0.18 * np.tanh(25 * (x + c * y - 0.7 * d)))
        light = light * (1 - 0.25 * np.exp(-(((y + d * x - c) / 0.12) ** 2)))
    pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.7))) * light[..., None]
    pixels += 3 * rng.standard_normal((*light.shape, 1), np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def shaded(picture: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Under hard shadows that come in from the bottom: of fingers, a pen, or a window's bars."""
    shade, (width, height) = Image.new("L", picture.size), picture.size
    left, lean, wide = rng.uniform(0.05, 0.6), rng.normal(0, 0.3), rng.uniform(0.015, 0.07)
    for x in width * (left + wide * rng.uniform(2, 6) * np.arange(rng.integers(1, 5))):
        reach = rng.uniform(0.3, 1.2) * height
        line = (x, height + 50, x + lean * reach, height - reach)
        ImageDraw.Draw(shade).line(line, int(255 * rng.uniform(0.25, 0.6)), int(wide * width))
    light = ImageOps.invert(shade.filter(ImageFilter.GaussianBlur(rng.uniform(1.5, 6))))
    return ImageChops.multiply(picture, light.convert("RGB"))


def _blotches(
    size: tuple[int, int], cell: int, mean: float, deviation: float, rng: np.random.Generator
) -> Image.Image:
    levels = rng.normal(mean, deviation, (size[1] // cell + 1, size[0] // cell + 1)).clip(0, 1)
    return Image.fromarray((255 * levels).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
