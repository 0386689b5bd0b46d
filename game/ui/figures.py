"""The four figures of a training report. The window and the saved files share this code."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pygame

from nn.arrays import Array
from nn.atomic import atomic_write

from . import pictures, theme
from .box import Box
from .charts import Axis, Series, line_chart, titled
from .painter import Painter
from .pictures import Mosaic

Figure = Callable[[Painter, Box], object]
# A step, then loss and accuracy in training, then both on held-out data.
Curve = Sequence[tuple[int, float, float, float, float]]

SLIDE = Box(0, 0, 960, 540)
SLIDE_SCALE = 2
MOST_FILTERS = 256


def curves(
    paint: Painter, box: Box, curve: Curve, held_out: str, steps: int, earlier: Curve = ()
) -> None:
    """Loss and accuracy. An earlier run is stretched to the same length, and drawn faintly."""
    stretch = steps / earlier[-1][0] if earlier else 1
    x = Axis("step", 0, max(steps, 1), least_step=1)
    for place, title, column in zip(box.columns(2), ("Loss", "Accuracy"), (1, 2), strict=True):
        lines = [
            Series("", [(p[0] * stretch, p[column]) for p in earlier], theme.LIT, 1),
            Series("last run", [(p[0] * stretch, p[column + 2]) for p in earlier], theme.FAINT, 1),
            Series("training", [(p[0], p[column]) for p in curve], theme.WARM),
            Series(held_out, [(p[0], p[column + 2]) for p in curve], theme.ACCENT),
        ]
        # The first few points would squash the rest flat, so they may run off the chart.
        values = [v for line in lines for _, v in line.points[len(line.points) // 8 :]] or [0, 1]
        if title == "Loss":
            y = Axis("loss", 0, max(1.5 * max(values), 0.01), "{:.3g}".format)
        else:
            low = max(1 - 1.5 * (1 - min(values)) - 0.02, 0)
            y = Axis("read right", low, 1, "{:.0%}".format, least_step=0.01)
        line_chart(paint, place, title, x, y, lines)


def samples(
    paint: Painter, cells: Sequence[Box], images: Array, labels: Array, guesses: Array
) -> None:
    """Digits with what each was read as. A wrong one is red, crossed, and shows its label."""
    for cell, image, label, guess in zip(cells, images, labels, guesses, strict=False):
        wrong = label >= 0 and label != guess
        side = min(cell.w, cell.h - 18)
        picture, caption = cell.middle(cell.w, side + 18).cut_top(side, 2)
        pictures.digit(paint, picture, image, theme.WRONG if wrong else theme.TEXT)
        words = f"✗ {guess}" + f", not {label}" * (cell.w > 64) if wrong else f"✓ {guess}"
        colour = theme.WRONG if wrong else theme.MUTED
        paint.text(words if label >= 0 else str(guess), caption, theme.SMALL, colour, "centre")


def predictions(paint: Painter, box: Box, images: Array, labels: Array, guesses: Array) -> None:
    wrong = (labels >= 0) & (labels != guesses)
    mistakes = np.flatnonzero(wrong)[:20]
    shown = np.concatenate([np.flatnonzero(~wrong)[: 40 - len(mistakes)], mistakes])
    title = f"Test digits: {wrong.sum():,} of {len(labels):,} read wrongly"
    legend = [("✓ read right", theme.TEXT), ("✗ read wrongly (picked out)", theme.WRONG)]
    if (labels < 0).all():
        title, legend = "Unlabelled samples, and what each was read as", []
    cells = titled(paint, box, title, legend).grid(10, 4, theme.TIGHT)
    samples(paint, cells, images[shown], labels[shown], guesses[shown])


def confusion(paint: Painter, box: Box, counts: Array) -> list[Box]:
    """Returns the hundred cells, row by row."""
    legend = [("right (on the diagonal)", theme.ACCENT), ("wrong", theme.WRONG)]
    x_name, rest = titled(paint, box, "Confusion matrix", legend).cut_bottom(16, 20)
    y_name, table = rest.cut_left(16, 26)
    paint.text("read as", x_name._replace(x=table.x, w=table.w), theme.SMALL, theme.MUTED, "centre")
    paint.text("true digit", y_name, theme.SMALL, theme.MUTED, "centre", upright=True)
    cells = table.grid(10, 10, 2)
    most_wrong = max((counts - np.diag(counts.diagonal())).max(), 1)
    for (true, guess), count, cell in zip(np.ndindex(10, 10), counts.flat, cells, strict=True):
        strong = theme.ACCENT if true == guess else theme.WRONG
        share = 0.8 if true == guess else 0.12 + 0.45 * count / most_wrong
        paint.fill(cell, theme.mix(theme.BACKGROUND, strong, share * (count > 0)))
        ink = theme.FAINT if not count else theme.BACKGROUND if true == guess else theme.TEXT
        paint.text(str(count), cell, theme.SMALL, ink, "centre", bold=true == guess)
    for digit in range(10):
        left, low = cells[10 * digit], cells[90 + digit]
        paint.text(str(digit), left._replace(x=left.x - 22, w=20), align="centre")
        paint.text(str(digit), low._replace(y=low.bottom + 1, h=20), align="centre")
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


def save_figure(path: Path, heading: str, figure: Figure) -> None:
    """As a 1920x1080 PNG. It needs no display."""
    paint = Painter(pygame.Surface((SLIDE.w * SLIDE_SCALE, SLIDE.h * SLIDE_SCALE)), SLIDE_SCALE)
    paint.fill(SLIDE, theme.BACKGROUND)
    top, rest = SLIDE.inset(theme.WIDE, 16).cut_top(36)
    paint.text(heading, top, theme.TITLE, bold=True)
    figure(paint, rest)
    save_png(path, paint.surface)


def save_png(path: Path, surface: pygame.Surface) -> None:
    with atomic_write(path) as file:
        pygame.image.save(surface, file, "png")


def save_cells(cells: Array, path: Path) -> None:
    """A canvas as a PNG: white on black, each cell a square of 16 pixels."""
    small = pygame.surfarray.make_surface(np.repeat(cells.T[..., None] * 255, 3, axis=2).round())
    save_png(path, pygame.transform.scale(small, (16 * len(cells),) * 2))
