"""The room's smaller parts: the row of phases, the curve of the loss, and the digits to teach."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.ui import theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.theme import Colour
from game.ui.widgets import Button, Widgets

from .lesson import Lesson, Phase

CURVE_POINTS = 60
HIGHEST_LOSS = 10  # on the curve; a blow-up would flatten all that came before


def draw_phases(
    ui: Widgets, box: Box, lesson: Lesson, hue: Colour, go: Callable[[int], object]
) -> None:
    """`go` is given the first moment of the phase that is clicked."""
    phases = [moment.phase for moment in lesson.moments]
    back, box = box.cut_left(ui.cap_width("←"), 4)
    on, box = box.cut_right(ui.cap_width("→"), 4)
    ui.key_cap("←", back)
    ui.key_cap("→", on)
    widths = [ui.paint.text_width(phase.value, bold=True) for phase in Phase]
    spare = (box.w + 4 - sum(widths)) / len(widths) - 4
    for phase, width in zip(Phase, widths, strict=True):
        place, box = box.cut_left(width + spare, 4)
        first, is_now = phases.index(phase), phase is lesson.moment.phase
        face = ui.area(Control(phase.value, place, partial(go, first)))
        if is_now:
            ui.paint.panel(face, hue)
        ink = theme.BACKGROUND if is_now else theme.TEXT if first < lesson.at else theme.MUTED
        ui.paint.text(phase.value, face, colour=ink, align="centre", bold=True)


def draw_losses(paint: Painter, box: Box, losses: list[float]) -> None:
    """Each point is the mean of a run of steps."""
    name, plot = box.cut_left(70, 4)
    paint.paragraph("loss, step by step", name.middle(name.w, 40), theme.SMALL)
    paint.panel(plot, theme.BACKGROUND, 6)
    if losses:
        count = min(len(losses), CURVE_POINTS)
        starts = np.arange(count) * len(losses) // count
        means = np.add.reduceat(np.fmin(losses, HIGHEST_LOSS), starts)
        means = means / np.diff(starts, append=len(losses))
        shares = zip(np.linspace(0, 1, len(means)), 1 - means / (means.max() or 1), strict=True)
        paint.line([plot.inset(7).at(*share) for share in shares], theme.WRONG)


def draw_teaching(
    ui: Widgets, box: Box, bars: Bars, hue: Colour, teach: Callable[[int], object]
) -> None:
    """A button for each digit, which is also its key and its bar."""
    caption, box = box.cut_top(16, 3)
    ui.paint.fitted_text("Learn it as a…", caption, theme.SMALL, align="centre")
    for digit, place in enumerate(box.grid(2, 5, 3)):
        control = Control(f"teach {digit}", place, partial(teach, digit), str(digit))
        share = float(bars.target[digit])
        wins = share > 0 and digit == bars.target.argmax()
        face = ui.area(control, hue if wins else None, chosen=wins).inset(4, 0)
        name, track = face.cut_left(18, 2)
        ui.paint.text(str(digit), name, align="centre", bold=True)
        bar = track.middle(track.w - 4, 8)
        ui.paint.fill(bar, theme.BACKGROUND)
        if bars.shown[digit] > 0.02:
            ui.paint.fill(bar._replace(w=bars.shown[digit] * bar.w), hue if wins else theme.MUTED)


def draw_small_buttons(ui: Widgets, box: Box, buttons: list[Button]) -> None:
    for (label, key, action), place in zip(buttons, box.rows(len(buttons), 3), strict=True):
        face = ui.area(Control(label, place, action, key)).inset(6, 0)
        ui.paint.fitted_text(label, ui.key_cap(key, face).inset(-1, 0), theme.SMALL)
