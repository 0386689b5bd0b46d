"""Beside free draw's canvas: what a model makes of it."""

from game.scenes.parts import words
from game.scenes.parts.companion import Companion
from game.ui import pictures, theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.theme import Colour
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Reading

MOST_SAID = 14  # digits


def draw_thinking(
    ui: Widgets,
    box: Box,
    companion: Companion,
    model: Model,
    reading: Reading | None,
    image: Array,
    advice: str,
) -> None:
    """The mascot and its verdict; the bars are below them or, under the wide canvas, beside."""
    paint, is_low = ui.paint, box.w > 2 * box.h
    top, panel = box.cut_left(0.48 * box.w) if is_low else box.cut_top(128)
    figure, bubble = top.middle(top.w, min(top.h, 150)).cut_left(min(0.33 * top.w, 170), 14)
    companion.mascot.draw(paint, figure)
    thumbnail, said = ui.bubble(bubble, theme.ACCENT, "left").cut_right(76, 8)
    picture, caption = thumbnail.middle(76, 96).cut_top(76, 2)
    pictures.digit(
        paint, picture, image[model.scaling.middle(28)] if model.scaling.size == 20 else image
    )
    paint.text("I see this", caption, theme.SMALL, theme.MUTED, "centre")
    line, detail = said.middle(said.w, 70).cut_top(42, 0)
    words_said = _in_brief(reading) or companion.line
    paint.fitted_text(words_said, line, 36 if len(words_said) < 9 else theme.TITLE)
    if reading:
        paint.text(words.verdict(reading, model)[1], detail, colour=theme.MUTED)
    paint.plate(panel)
    hint, bars = panel.inset(16, 10).cut_bottom(18, 4)
    (companion.bars.draw_upright if is_low else companion.bars.draw)(ui, bars)
    paint.text(advice, hint, theme.SMALL, theme.MUTED, "centre")


def _in_brief(reading: Reading | None) -> str:
    """Empty, unless there is too much to say in a bubble."""
    rows = (reading.text or "").splitlines() if reading else []
    if len(rows) > 1:
        return f"{len(rows)} rows!"
    return f"{len(reading.glyphs)} digits!" if reading and len(reading.glyphs) > MOST_SAID else ""


def draw_column(
    ui: Widgets, box: Box, name: str, model: Model, reading: Reading | None, bars: Bars, hue: Colour
) -> None:
    """One of two models, side by side."""
    ui.paint.plate(box, hue)
    title, rest = box.inset(14).cut_top(22, 0)
    figure, rest = rest.cut_top(96, 0)
    caption, rest = rest.cut_top(22, theme.TIGHT)
    big, line = words.verdict(reading, model) if reading else ("", "Draw a digit")
    ui.paint.text(name, title, align="centre", bold=True)
    ui.paint.fitted_text(big, figure, theme.HUGE, hue, "centre")
    ui.paint.text(line, caption, colour=theme.MUTED, align="centre")
    bars.draw(ui, rest, hue)
