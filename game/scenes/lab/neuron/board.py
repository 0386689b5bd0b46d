"""A list of the layers, beside every neuron of one of them, with the dead and the off marked."""

from functools import partial

import numpy as np

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.cells import fit_sprite
from game.ui.charts import titled
from game.ui.controls import ARROWS, Control
from game.ui.painter import Painter
from game.ui.pictures import Mosaic, unit
from game.ui.widgets import Widgets
from nn.arrays import Array

from .choice import Choice

MOST_TABS = 7  # a deeper network's list scrolls
TABS_WIDTH = 142
BRIGHTER = 1.5  # most outputs are far below their layer's largest
DEAD = "#...# .#.#. ..#.. .#.#. #...#", theme.MUTED
OFF = ".###. #..## #.#.# ##..# .###.", theme.WRONG


class Board:
    def __init__(self, choice: Choice, classes: tuple[str, ...]) -> None:
        self._choice, self._classes = choice, classes
        self._mosaic = Mosaic(Box(0, 0, 1, 1), np.zeros(1))

    def index_at(self, point: Point) -> int | None:
        return self._mosaic.index_at(point)

    def draw(
        self, ui: Widgets, box: Box, trace: list[Array], off: Array, dead: list[Array]
    ) -> None:
        """`off` marks the chosen layer's neurons, and `dead` every layer's."""
        choice, paint = self._choice, ui.paint
        tabs, panel = box.cut_left(TABS_WIDTH, 8)
        self._draw_tabs(ui, tabs, trace)
        key, room = titled(paint, panel, f"Layer {choice.depth + 1}").cut_top(0, -2)
        key = key._replace(y=key.y - 28, h=22)
        for arrow, (across, down) in reversed(ARROWS.items()):
            key = ui.key_cap(arrow, key)
            key = key._replace(w=key.w + 4)
            ui.shortcut(arrow, partial(self._move, across, down))
        marks = (("off", OFF, off), ("dead", DEAD, dead[choice.depth] & ~off))
        outputs = trace[choice.level.end][..., 0]
        outputs = outputs.reshape(-1) if outputs[0].size == 1 else outputs
        values = BRIGHTER * unit(outputs * ~off.reshape(-1, *[1] * (outputs.ndim - 1)))
        self._mosaic = Mosaic(room, values, most_side=72)
        self._mosaic.draw(paint)
        for name, (art, hue), marked in marks:
            words = f"{marked.sum()} {name}"
            label, key = key.cut_right(paint.text_width(words, theme.SMALL) + 8, 3)
            paint.text(words, label, theme.SMALL, hue)
            sign, key = key.cut_right(15, 0)
            fit_sprite(paint, art, sign, hue, glows=False)
            for index in np.flatnonzero(marked).tolist():
                cell = self._mosaic.cell(index)
                fit_sprite(paint, art, cell.inset(0.14 * cell.w), hue, glows=False)
        if choice.is_answer:
            self._name_answers(paint, values, off)
        paint.panel(self._mosaic.cell(choice.index).inset(-2), theme.TEXT, 5, rim=2.5)

    def _draw_tabs(self, ui: Widgets, box: Box, trace: list[Array]) -> None:
        choice, count = self._choice, len(self._choice.levels)
        first = max(min(choice.depth - MOST_TABS // 2, count - MOST_TABS), 0)
        shown = range(first, min(first + MOST_TABS, count))
        for depth, row in zip(shown, box.rows(max(len(shown), 4), 3), strict=False):
            level = choice.levels[depth]
            key = str(depth + 1) if depth < 9 else ""
            control = Control(f"layer {depth + 1}", row, partial(choice.open_level, depth, trace))
            face = ui.area(control, chosen=depth == choice.depth).inset(9, 0)
            name = f"{level.count} {'answer' if depth == count - 1 else level.kind}s"
            ui.paint.fitted_text(name, ui.key_cap(key, face), 16)
        for depth in range(min(count, 9)):
            ui.shortcut(str(depth + 1), partial(choice.open_level, depth, trace))

    def _name_answers(self, paint: Painter, values: Array, off: Array) -> None:
        for index in np.flatnonzero(~off).tolist():
            name = self._classes[index] if index < len(self._classes) else "none"
            ink = theme.BACKGROUND if np.abs(values[index]).max() > 0.55 else theme.TEXT
            cell = self._mosaic.cell(index)
            cell = cell._replace(w=cell.w * 6 / 7, h=cell.h * 6 / 7)  # the rest is the gap
            paint.fitted_text(name, cell, 0.5 * cell.h, ink, "centre")

    def _move(self, across: int, down: int) -> None:
        self._choice.pick(self._choice.index + across + down * self._mosaic.columns)
