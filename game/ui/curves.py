"""Learning curves: those of one run, and several laid over each other."""

import math
from collections.abc import Sequence

from nn.digits.training.events import Curve

from . import theme
from .box import Box, Point
from .charts import Axis, Series, line_chart
from .painter import Painter

NamedCurves = Sequence[tuple[str, Curve]]

CHARTS = ("Loss", "Accuracy")
HIGHEST_LOSS = 6
RUN_HUES = tuple(theme.HUES[name] for name in ("mint", "gold", "pink", "blue", "violet"))


def one_run(paint: Painter, box: Box, curve: Curve) -> None:
    """Once it is over. One that blew up ends early, and so does its axis."""
    curve = curve._replace(steps=curve.points[-1].step if curve.points else 0)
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
        most = HIGHEST_LOSS if min(values) < HIGHEST_LOSS else math.inf  # or nothing would show
        return Axis("loss", 0, min(max(1.5 * max(values), 0.01), most), _short)
    low = max(1 - 1.5 * (1 - min(values)) - 0.02, 0)
    return Axis("read right", low, 1, "{:.0%}".format, least_step=0.01)


def _short(value: float) -> str:
    return f"{value:.3g}".replace("+", "")
