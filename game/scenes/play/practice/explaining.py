"""Showing why a fact is so: with dots, and for adding and taking away, a number line."""

import math
from collections.abc import Sequence

from game.rules.practice.facts import COUNT, DIVIDE, MINUS, TIMES, Fact
from game.scenes.parts.practising import HUES
from game.ui import theme
from game.ui.box import Box, around
from game.ui.painter import Painter
from game.ui.theme import Colour

LARGEST_DOT = 64


def draw_dots(paint: Painter, box: Box, colours: Sequence[Colour], columns: int) -> list[Box]:
    columns = min(columns, len(colours))
    rows = math.ceil(len(colours) / columns)
    side = min(box.w / columns, box.h / rows, LARGEST_DOT)
    cells = box.middle(side * columns, side * rows).grid(columns, rows, 0)[: len(colours)]
    for colour, cell in zip(colours, cells, strict=True):
        paint.panel(cell.inset(0.11 * side), colour, 0.3 * side)
    return cells


def explain(paint: Painter, box: Box, fact: Fact, share: float) -> None:
    """It unfolds as `share` goes from 0 to 1."""
    if fact.sign in (TIMES, DIVIDE):
        _draw_rows(paint, box, fact, share)
        return
    line, dots = box.cut_bottom(84 * (fact.sign != COUNT), 0)
    first = fact.answer if fact.sign == MINUS else fact.a
    second = theme.LIT if fact.sign == MINUS else theme.WARM
    colours = [theme.ACCENT if fact.sign != COUNT else HUES[COUNT]] * first + [second] * (
        fact.whole - first
    )
    cells = draw_dots(paint, dots, colours, 5 if fact.sign == COUNT else 10)
    for number, cell in enumerate(cells, start=1):
        if number > fact.answer:
            paint.text("✗", cell, 0.55 * cell.h, theme.WRONG, "centre", bold=True)
        elif number <= share * fact.answer:
            paint.text(str(number), cell, 0.45 * cell.h, theme.BACKGROUND, "centre", bold=True)
    if fact.sign != COUNT:
        _draw_line(paint, line, fact.whole if fact.sign == MINUS else fact.a, fact.answer, share)


def _draw_line(paint: Painter, box: Box, start: int, end: int, share: float) -> None:
    """A hop for each one that is added or taken away."""
    last = 10 if max(start, end) <= 10 else 20
    box = box.middle(min(box.w - 30, 60 * last), box.h)
    step, level = box.w / last, box.bottom - 30
    paint.fill(Box(box.x, level, box.w, 2), theme.MUTED)
    for number in range(last + 1):
        x, is_marked = box.x + number * step, number == start or (number == end and share >= 1)
        paint.disc((x, level + 1), 6 if is_marked else 3, theme.WARM if is_marked else theme.MUTED)
        paint.text(
            str(number),
            around((x, level + 19), step, 20),
            20 if is_marked else theme.SMALL,
            theme.TEXT if is_marked else theme.MUTED,
            "centre",
            is_marked,
        )
    way = 1 if end > start else -1
    for hop in range(int(share * abs(end - start))):
        turns = [math.pi * part / 10 for part in range(11)]
        middle = box.x + (start + way * (hop + 0.5)) * step
        paint.line(
            [(middle + step / 2 * math.cos(t), level - 26 * math.sin(t)) for t in turns],
            theme.WARM,
            2.5,
        )


def _draw_rows(paint: Painter, box: Box, fact: Fact, share: float) -> None:
    """`b` groups of `a`, side by side, counted up in `a`s."""
    totals, box = box.cut_bottom(36, 4)
    width, height = min(box.w / fact.b, 84), min(box.h / fact.a, 56)
    for number, group in enumerate(
        box.middle(width * fact.b, height * fact.a).columns(fact.b, 6), start=1
    ):
        is_counted, is_last = number <= share * fact.b, number == fact.b
        paint.panel(group, theme.RAISED, 8)
        draw_dots(paint, group, [HUES[fact.sign] if is_counted else theme.FAINT] * fact.a, 1)
        if is_counted:
            text = str(number * fact.a if fact.sign == TIMES else number)
            place = group._replace(y=group.bottom + 4, h=totals.h).inset(-6 * is_last, 0)
            paint.fitted_text(
                text, place, 34 if is_last else 22, theme.TEXT if is_last else theme.MUTED, "centre"
            )
