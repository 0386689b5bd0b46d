"""A line chart, with its title, axes and legend."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from . import theme
from .box import Box, Point, around
from .painter import Painter
from .theme import Colour


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[Point]
    colour: Colour
    width: float = 2


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    label: Callable[[float], str] = "{:,g}".format
    least_step: float = 0

    def ticks(self) -> list[float]:
        """Four or so round numbers."""
        rough = max((self.high - self.low) / 5, self.least_step)
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough)
        first, last = math.ceil(self.low / step - 1e-6), math.floor(self.high / step + 1e-6)
        return [index * step for index in range(first, last + 1)]


def titled(paint: Painter, box: Box, title: str, legend: Sequence[tuple[str, Colour]] = ()) -> Box:
    """A panel with a title and a legend. Returns the room under them."""
    paint.plate(box)
    heading, rest = box.inset(14, 10).cut_top(22, theme.TIGHT)
    for name, colour in reversed(legend):
        entry, heading = heading.cut_right(paint.text_width(name, theme.SMALL) + 16, 10)
        paint.disc((entry.x + 5, entry.centre[1]), 4.5, colour)
        paint.text(name, entry, theme.SMALL, theme.MUTED, "right")
    paint.text(title, heading, bold=True)
    return rest


def line_chart(paint: Painter, box: Box, title: str, x: Axis, y: Axis, lines: list[Series]) -> None:
    legend = [(line.name, line.colour) for line in lines if line.points and line.name]
    x_name, rest = titled(paint, box, title, legend).cut_bottom(16 * bool(x.name), 20)
    y_name, plot = rest.inset(0, 4).cut_left(16, 50)
    plot = plot._replace(w=plot.w - 16)
    paint.text(x.name, x_name._replace(x=plot.x, w=plot.w), theme.SMALL, theme.MUTED, "centre")
    paint.text(y.name, y_name, theme.SMALL, theme.MUTED, "centre", upright=True)
    for tick in y.ticks():
        _, level = plot.at(0, (y.high - tick) / (y.high - y.low))
        paint.fill(Box(plot.x, level, plot.w, 1), theme.RAISED)
        paint.text(
            y.label(tick), Box(plot.x - 54, level - 8, 48, 16), theme.SMALL, theme.MUTED, "right"
        )
    for tick in x.ticks():
        place, _ = plot.at((tick - x.low) / (x.high - x.low), 0)
        label = around((place, plot.bottom + 13), 60, 16)
        paint.text(x.label(tick), label, theme.SMALL, theme.MUTED, "centre")
    paint.surface.set_clip(paint.rect(plot.inset(-4)))
    for line in lines:
        if line.points:
            shares = (np.array(line.points) - (x.low, y.high)) / (x.high - x.low, y.low - y.high)
            path = shares.clip(-9, 9) * (plot.w, plot.h) + (plot.x, plot.y)
            paint.line(path, line.colour, line.width)
    paint.surface.set_clip(None)
