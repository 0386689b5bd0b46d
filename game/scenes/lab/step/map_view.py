"""The map of the last hidden layer: test digits that drift into clusters, and the player's dot."""

import math
from functools import partial

import numpy as np

from game.ui import text, theme
from game.ui.box import Box, around
from game.ui.charts import titled
from game.ui.painter import Painter
from game.ui.patchwork import Patchwork
from nn.arrays import Array

from .lesson import Lesson

GLIDE_SECONDS = 0.25
ARRIVED = 0.003  # of the map's width
DIGIT_SIZE = 13
CLUSTER_RADIUS = 0.08  # of the map; a digit is named once half of its kind lie this close together
COLOURS = (*theme.HUES.values(), (255, 110, 255))  # one for each digit


class MapView:
    def __init__(self, patchwork: Patchwork) -> None:
        self.spots: Array | None = None  # from 0 to 1 across and down
        self.dot: Array | None = None
        self._patchwork = patchwork

    def update(self, dt: float, spots: Array | None, dot: Array | None) -> bool:
        """Glides towards these places. Returns whether anything moved."""
        before = self.spots, self.dot
        self.spots, self.dot = _towards(self.spots, spots, dt), _towards(self.dot, dot, dt)
        return self.spots is not before[0] or self.dot is not before[1]

    def draw(self, paint: Painter, box: Box, lesson: Lesson) -> None:
        steps, labels = len(lesson.losses), lesson.test.labels
        right = f": {lesson.survey.accuracy:.0%} right" if lesson.survey else ""
        heading, _ = box.inset(14, 10).cut_top(22)
        box = titled(paint, box, f"{steps:,} step{'s' * (steps != 1)}{right}").inset(-6, -4)
        what = "last hidden layer" if len(lesson.levels) > 1 else "pixels"
        paint.text(what, heading, theme.SMALL, theme.MUTED, "right")
        if self.spots is None:
            return
        spots, plot = self.spots, box.inset(12)
        draw = partial(_scatter, paint, plot, spots, labels)
        self._patchwork.draw(paint, "map", box, spots.tobytes(), draw)
        if self.dot is not None:
            x, y = plot.at(*self.dot.tolist())
            paint.disc((x, y), 11, theme.BACKGROUND)
            paint.disc((x, y), 8, theme.TEXT)
            tag = Box(x + 13 if x < plot.centre[0] else x - 53, y - 11, 40, 22)
            paint.panel(tag, theme.TEXT, 6)
            paint.text("you", tag, 16, theme.BACKGROUND, "centre", bold=True)


def _towards(shown: Array | None, target: Array | None, dt: float) -> Array | None:
    """The same object, if it has not moved."""
    if shown is target or shown is None or target is None:
        return target
    gap = (shown - target) * math.exp(-dt / GLIDE_SECONDS)
    return target if np.abs(gap).max() < ARRIVED else target + gap


def _scatter(paint: Painter, plot: Box, spots: Array, labels: Array) -> None:
    """Each is written as its digit, so that no cluster is told by colour alone."""
    size = paint.pixels(DIGIT_SIZE)
    glyphs = [text.render(str(d), size, True, hue, 2 * size) for d, hue in enumerate(COLOURS)]
    corners = (spots * plot[2:] + plot[:2]) * paint.scale - glyphs[0].get_rect().center
    places = zip(labels.tolist(), corners.astype(int).tolist(), strict=True)
    paint.surface.blits([(glyphs[label], corner) for label, corner in places], False)
    for digit in set(labels.tolist()):
        kind = spots[labels == digit]
        middle = np.sort(kind, axis=0)[len(kind) // 2]  # the median
        if (np.linalg.norm(kind - middle, axis=1) < CLUSTER_RADIUS).mean() >= 0.5:
            x, y = plot.at(*middle.tolist())
            badge = around((x, y + (-22 if y > plot.y + 22 else 22)), 22, 22)
            paint.panel(badge, COLOURS[digit], 7)
            paint.text(str(digit), badge, 19, theme.BACKGROUND, "centre", bold=True)
