"""The four figures of a training report. The window and the saved files share this code."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pygame

from nn.arrays import Array
from nn.atomic import atomic_write
from nn.digits.dataset import UNLABELLED, Dataset
from nn.digits.evaluation import Evaluation
from nn.digits.training.events import Curve

from . import pictures, theme
from .box import Box, Point
from .charts import Axis, Series, line_chart, titled
from .painter import Painter
from .pictures import Mosaic
from .sky import NIGHT, painted

Figure = Callable[[Painter, Box], object]
NamedCurves = Sequence[tuple[str, Curve]]

CHARTS = ("Loss", "Accuracy")
SLIDE = Box(0, 0, 960, 540)
SLIDE_SCALE = 2
MOST_FILTERS = 256
HIGHEST_LOSS = 6
RUN_HUES = tuple(theme.HUES[name] for name in ("mint", "gold", "pink", "blue", "violet"))


def curves(paint: Painter, box: Box, curve: Curve) -> None:
    for title, place in zip(CHARTS, box.columns(2), strict=True):
        curve_chart(paint, place, title, curve, Curve())


def curve_chart(paint: Painter, box: Box, title: str, curve: Curve, last_run: Curve) -> None:
    """The last run is stretched to the same length, and drawn faintly."""
    steps = curve.steps or 100
    stretch = steps / last_run.points[-1].step if last_run.points else 1
    trained, held_out = _points(curve, title)
    trained_before, held_out_before = _points(last_run, title, stretch)
    lines = [
        Series("", trained_before, theme.LIT, 1),
        Series("last run", held_out_before, theme.FAINT, 1),
        Series("training", trained, theme.WARM),
        Series(curve.held_out_name, held_out, theme.ACCENT),
    ]
    _chart(paint, box, title, steps, lines)


def overlay(paint: Painter, box: Box, named: NamedCurves) -> None:
    for title, place in zip(CHARTS, overlay_key(paint, box, named), strict=True):
        overlay_chart(paint, place, title, named)


def overlay_key(paint: Painter, box: Box, named: NamedCurves) -> list[Box]:
    """Says which line is which. Returns the room for each of `CHARTS`."""
    legend, charts = box.cut_top(26, 6)
    key, charts = charts.cut_bottom(18, 2)
    words = "Thick lines: digits that it never trained on. Thin lines: its own."
    paint.text(words, key, theme.SMALL, align="centre")
    places = legend.columns(max(len(named), 3))
    for (name, _), hue, place in zip(named, RUN_HUES, places, strict=False):
        swatch, label = place.cut_left(26, 6)
        paint.panel(swatch.middle(26, 6), hue, 3)
        paint.text(name, label, bold=True)
    return charts.columns(len(CHARTS))


def overlay_chart(paint: Painter, box: Box, title: str, named: NamedCurves) -> None:
    lines = [
        Series("", points, hue, width)
        for (_, curve), hue in zip(named, RUN_HUES, strict=False)
        for points, width in zip(_points(curve, title), (1, 3), strict=True)
    ]
    _chart(paint, box, title, max((curve.steps for _, curve in named), default=0) or 100, lines)


def _points(curve: Curve, title: str, stretch: float = 1) -> list[list[Point]]:
    """On samples that it trains on, and on those that are held out."""
    column = CHARTS.index(title)
    return [[(p.step * stretch, p[first + column]) for p in curve.points] for first in (1, 3)]


def _chart(paint: Painter, box: Box, title: str, steps: int, lines: list[Series]) -> None:
    x = Axis("step", 0, steps, least_step=1)
    line_chart(paint, box, title, x, _axis_for(title, lines), lines)


def _axis_for(title: str, lines: list[Series]) -> Axis:
    """The first few points, or a blow-up, would squash the rest flat, so they may run off it."""
    values = [v for line in lines for _, v in line.points[len(line.points) // 4 :]] or [0, 1]
    if title == "Loss":
        return Axis("loss", 0, min(max(1.5 * max(values), 0.01), HIGHEST_LOSS), "{:.3g}".format)
    low = max(1 - 1.5 * (1 - min(values)) - 0.02, 0)
    return Axis("read right", low, 1, "{:.0%}".format, least_step=0.01)


def samples(
    paint: Painter, cells: Sequence[Box], data: Dataset, guesses: Sequence[str | None]
) -> None:
    """Samples with what each was read as. A wrong one is red, crossed, and shows its label."""
    for cell, image, index, guess in zip(cells, data.images, data.labels, guesses, strict=False):
        label = None if index == UNLABELLED else data.classes[index]
        wrong = label not in (None, guess)
        side = min(cell.w, cell.h - 18)
        picture, caption = cell.middle(cell.w, side + 18).cut_top(side, 2)
        pictures.digit(paint, picture, image, theme.WRONG if wrong else theme.TEXT)
        words = f"✗ {guess}" + f", not {label}" * (cell.w > 64) if wrong else f"✓ {guess}"
        colour = theme.WRONG if wrong else theme.MUTED
        paint.text(words if label else str(guess), caption, theme.SMALL, colour, "centre")


def predictions(paint: Painter, box: Box, test: Evaluation) -> None:
    wrong = (test.labels != UNLABELLED) & ~test.right
    mistakes = np.flatnonzero(wrong)[:20]
    shown = np.concatenate([np.flatnonzero(~wrong)[: 40 - len(mistakes)], mistakes])
    title = f"Test digits: {wrong.sum():,} of {test.samples:,} read wrongly"
    legend = [("✓ read right", theme.TEXT), ("✗ read wrongly (picked out)", theme.WRONG)]
    if not test.labelled:
        title, legend = "Unlabelled samples, and what each was read as", []
    cells = titled(paint, box, title, legend).grid(10, 4, theme.TIGHT)
    samples(paint, cells, test.data[shown], [test.readings.likeliest(row) for row in shown])


def confusion(paint: Painter, box: Box, counts: Array, classes: Sequence[str]) -> list[Box]:
    """Returns the cells, row by row."""
    legend = [("right (on the diagonal)", theme.ACCENT), ("wrong", theme.WRONG)]
    x_name, rest = titled(paint, box, "Confusion matrix", legend).cut_bottom(16, 20)
    y_name, table = rest.cut_left(16, 36)
    paint.text("read as", x_name._replace(x=table.x, w=table.w), theme.SMALL, theme.MUTED, "centre")
    paint.text("label", y_name, theme.SMALL, theme.MUTED, "centre", upright=True)
    side = len(classes)
    cells = table.grid(side, side, min(20 / side, 2))
    size = min(theme.SMALL, cells[0].h)
    most_wrong = max((counts - np.diag(counts.diagonal())).max(), 1)
    for (true, guess), count, cell in zip(np.ndindex(side, side), counts.flat, cells, strict=True):
        strong = theme.ACCENT if true == guess else theme.WRONG
        share = 0.8 if true == guess else 0.12 + 0.45 * count / most_wrong
        paint.fill(cell, theme.mix(theme.BACKGROUND, strong, share * (count > 0)))
        ink = theme.FAINT if not count else theme.BACKGROUND if true == guess else theme.TEXT
        paint.text(str(count), cell, size, ink, "centre", bold=true == guess)
    for name, left, low in zip(classes, cells[::side], cells[-side:], strict=True):
        paint.text(name, left._replace(x=left.x - 36, w=34), 1.2 * size, align="centre")
        paint.text(name, low._replace(y=low.bottom + 1, h=20), 1.2 * size, align="centre")
    return cells


def weights(paint: Painter, box: Box, filters: Array) -> None:
    count, height, width = filters.shape
    shown = f"{MOST_FILTERS} of {count}" if count > MOST_FILTERS else str(count)
    title = f"First-layer weights: {shown} neurons, each {width} by {height} pixels"
    legend = [("ink excites it", theme.ACCENT), ("ink quietens it", theme.WARM)]
    if box.w < 700:
        title, legend = "First-layer weights", [("+", theme.ACCENT), ("−", theme.WARM)]
    tiles = pictures.unit(filters[:MOST_FILTERS], each=True)
    Mosaic(titled(paint, box, title, legend), tiles, most_side=200).draw(paint, framed=True)


def slide(heading: str, figure: Figure, light: bool = False) -> pygame.Surface:
    """At 1920x1080. It needs no display."""
    paint = Painter(pygame.Surface((SLIDE.w * SLIDE_SCALE, SLIDE.h * SLIDE_SCALE)), SLIDE_SCALE)
    if not light:
        paint.surface.blit(painted(NIGHT, paint.surface.get_size()), (0, 0))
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
