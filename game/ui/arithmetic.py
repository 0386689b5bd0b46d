"""Sums to be read across a room: a row of large figures, and a grid of numbers on their colours."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nn.arrays import Array

from . import theme
from .box import Box
from .painter import Painter
from .pictures import unit
from .theme import Colour

SPACE = 11  # on each side of a term
LEAST_SIZE = 9  # of a number in a grid; below this, its colour says more
TINT = 0.5  # of the strongest cell in a grid; more, and white figures are lost on it


class Term(NamedTuple):
    figure: str
    caption: str = ""
    colour: Colour = theme.TEXT


def figure(value: float, places: int = 2) -> str:
    """With a true minus sign, and none on a zero."""
    if not math.isfinite(value):
        return "∞"
    text = f"{value:z.{places}f}" if abs(value) < 1e4 else f"{value:.1e}"
    return text.replace("-", "−")


def signed(value: float, caption: str, places: int = 2) -> Term:
    """In the colours that pictures give to values above and below 0."""
    text = figure(value, places)
    hue = theme.WARM if text[0] == "−" else theme.ACCENT if text.strip("0.") else theme.TEXT
    return Term(text, caption, hue)


def draw_equation(paint: Painter, box: Box, parts: Sequence[Term | str]) -> None:
    """Terms with their captions, and the signs between them: smaller, if they would not fit."""
    terms = [Term(part, "", theme.MUTED) if isinstance(part, str) else part for part in parts]
    widths = [
        SPACE
        + max(
            paint.text_width(term.figure, theme.TITLE, bold=True),
            paint.text_width(term.caption, theme.SMALL),
        )
        for term in terms
    ]
    zoom = min(box.w / sum(widths), 1)
    row = box.middle(zoom * sum(widths), 48)
    for term, width in zip(terms, widths, strict=True):
        place, row = row.cut_left(zoom * width, 0)
        above, below = place.inset(-SPACE, 0).cut_top(31, 0)
        paint.text(term.figure, above, zoom * theme.TITLE, term.colour, "centre", bold=True)
        paint.text(term.caption, below, zoom * theme.SMALL, theme.MUTED, "centre")


def draw_numbers(paint: Painter, box: Box, values: Array, places: int) -> None:
    """`values` is (rows, columns)."""
    cells = box.grid(values.shape[1], values.shape[0], 2)
    texts = [figure(value, places) for value in values.ravel().tolist()]
    longest = "−" + "0" * (max(len(text.lstrip("−")) for text in texts) - 1) + "."
    size = min(theme.BODY, int(97 * cells[0].w / max(paint.text_width(longest, 100), 1)))
    for text, strength, cell in zip(texts, np.ravel(unit(values)).tolist(), cells, strict=True):
        hue = theme.ACCENT if strength > 0 else theme.WARM
        paint.panel(cell, theme.mix(theme.BACKGROUND, hue, TINT * round(abs(strength), 1)), 4)
        if size >= LEAST_SIZE:
            paint.text(text, cell.inset(-4, 0), size, align="centre")
