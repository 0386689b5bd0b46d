"""The probability bars: one for each of a model's classes."""

import math

import numpy as np

from nn.arrays import Array

from . import theme
from .box import Box
from .cells import cell_meter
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

    def draw(self, ui: Widgets, box: Box, colour: Colour = theme.ACCENT) -> None:
        """A row for each, with its figure."""
        shown = likeliest(self.target)
        widest = max((ui.paint.text_width(self.classes[i], bold=True) for i in shown), default=0)
        for index, row in zip(shown, box.rows(len(shown) or 1, 0), strict=False):
            wins = self._wins(index)
            ink = theme.TEXT if wins else theme.MUTED
            name, rest = row.cut_left(min(widest + 2, box.w / 3), 8)
            figure, track = rest.cut_right(46, 4)
            ui.paint.text(self.classes[index], name, colour=ink, align="centre", bold=True)
            track = track.middle(track.w, min(0.62 * row.h, 16))
            cell_meter(ui.paint, track, self.shown[index] - 0.01, colour if wins else theme.MUTED)
            if self.target.any():
                ui.paint.text(f"{self.target[index]:.0%}", figure, theme.SMALL, ink, "right", wins)

    def draw_upright(self, ui: Widgets, box: Box, colour: Colour = theme.ACCENT) -> None:
        shown = likeliest(self.target)
        for index, column in zip(shown, box.columns(len(shown) or 1, 4), strict=False):
            wins = self._wins(index)
            name, track = column.cut_bottom(16, 2)
            ink = theme.TEXT if wins else theme.MUTED
            ui.paint.text(self.classes[index], name.inset(-2, 0), theme.SMALL, ink, "centre", wins)
            bar, _ = track.cut_bottom(4 + (track.h - 4) * self.shown[index])
            ui.paint.panel(bar, colour if wins else theme.FAINT, 4)

    def _wins(self, index: int) -> bool:
        return bool(self.target[index] == self.target.max() > 1 - self.target.sum())
