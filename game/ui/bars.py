"""The probability bars: one for each of a model's classes."""

import math

import numpy as np

from nn.arrays import Array

from . import theme
from .box import Box
from .theme import Colour
from .widgets import Widgets

EASE_SECONDS = 0.05
MOST_BARS = 14


def likeliest(probabilities: Array) -> list[int]:
    """The classes that get a bar, in their own order."""
    return sorted(np.argsort(-probabilities, kind="stable")[:MOST_BARS].tolist())


class Bars:
    """Values that glide to where they are sent."""

    def __init__(self) -> None:
        self.classes: tuple[str, ...] = ()
        self.shown, self.target = np.zeros(0), np.zeros(0)

    def aim(self, classes: tuple[str, ...], probabilities: Array | None) -> None:
        if classes != self.classes:
            self.classes, self.shown = classes, np.zeros(len(classes))
        self.target = np.zeros(len(classes)) if probabilities is None else probabilities

    def update(self, dt: float) -> bool:
        """Returns whether they moved."""
        gap = self.target - self.shown
        arrived = np.abs(gap).max(initial=0) < 0.002
        self.shown = self.target if arrived else self.target - gap * math.exp(-dt / EASE_SECONDS)
        return bool(gap.any())

    def draw(
        self, ui: Widgets, box: Box, winner: str | None, colour: Colour = theme.ACCENT
    ) -> None:
        shown = likeliest(self.target)
        widest = max((ui.paint.text_width(self.classes[i], bold=True) for i in shown), default=0)
        for index, row in zip(shown, box.rows(len(shown) or 1, 0), strict=False):
            wins = self.classes[index] == winner
            ink = theme.TEXT if wins else theme.MUTED
            name, rest = row.cut_left(min(widest + 2, box.w / 3), 8)
            figure, track = rest.cut_right(42, 4)
            ui.paint.text(self.classes[index], name, colour=ink, align="centre", bold=wins)
            ui.meter(track.middle(track.w, 10), self.shown[index], colour if wins else theme.FAINT)
            if self.target.any():
                ui.paint.text(f"{self.target[index]:.0%}", figure, theme.SMALL, ink, "right", wins)
