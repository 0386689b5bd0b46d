"""The ten probability bars."""

import math

import numpy as np

from . import theme
from .box import Box
from .theme import Colour
from .widgets import Widgets

EASE_SECONDS = 0.05


class Bars:
    """Ten values that glide to where they are sent."""

    def __init__(self) -> None:
        self.shown, self.target = np.zeros(10), np.zeros(10)

    def update(self, dt: float) -> bool:
        """Returns whether they moved."""
        gap = self.target - self.shown
        arrived = np.abs(gap).max() < 0.002
        self.shown = self.target if arrived else self.target - gap * math.exp(-dt / EASE_SECONDS)
        return bool(gap.any())

    def draw(
        self, ui: Widgets, box: Box, winner: int | None, colour: Colour = theme.ACCENT
    ) -> None:
        for digit, row in enumerate(box.rows(10, 0)):
            wins = digit == winner
            ink = theme.TEXT if wins else theme.MUTED
            name, rest = row.cut_left(14, 8)
            figure, track = rest.cut_right(42, 4)
            ui.paint.text(str(digit), name, colour=ink, align="centre", bold=wins)
            ui.meter(track.middle(track.w, 10), self.shown[digit], colour if wins else theme.FAINT)
            if self.target.any():
                ui.paint.text(f"{self.target[digit]:.0%}", figure, theme.SMALL, ink, "right", wins)
