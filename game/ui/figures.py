"""What a model got right and wrong, and its weights. The window and saved files share these."""

from collections.abc import Sequence

import numpy as np

from nn.arrays import Array
from nn.digits.dataset import UNLABELLED, Dataset
from nn.digits.evaluation import Evaluation

from . import pictures, theme
from .box import Box
from .charts import titled
from .painter import Painter
from .pictures import Mosaic

MOST_FILTERS = 256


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
