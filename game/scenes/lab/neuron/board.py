"""A list of the layers, beside every neuron of one of them, with the dead and the off marked."""

from functools import partial

import numpy as np

from game.ui import theme
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import ARROWS, Control
from game.ui.painter import Painter
from game.ui.pictures import Mosaic, unit
from game.ui.widgets import Widgets
from nn.arrays import Array

from .choice import Choice

MOST_TABS = 7  # a deeper network's list scrolls
TABS_WIDTH = 142
GAMMA = 0.55  # lifts the faint outputs, which are most; lower, and all look alike
DIMMER = 0.55  # answers have their names on them
DEAD = "#...# .#.#. ..#.. .#.#. #...#", theme.MUTED
OFF = "....# ...#. ..#.. .#... #....", theme.WRONG


class Board:
    def __init__(self, choice: Choice, classes: tuple[str, ...]) -> None:
        self._choice, self._classes = choice, classes
        self.mosaic = Mosaic(Box(0, 0, 1, 1), np.zeros(1))

    def draw_controls(self, ui: Widgets, box: Box, trace: list[Array]) -> Box:
        """Returns the room for the neurons."""
        tabs, panel = box.cut_left(TABS_WIDTH, 8)
        self._draw_tabs(ui, tabs, trace)
        for arrow, (across, down) in ARROWS.items():
            ui.shortcut(arrow, partial(self._move, across, down))
        return panel

    def draw(self, ui: Widgets, panel: Box, trace: list[Array], off: Array, dead: Array) -> None:
        """`off` and `dead` are masks of the chosen layer's neurons."""
        choice, paint = self._choice, ui.paint
        paint.plate(panel)
        key, room = panel.inset(12, 8).cut_top(22, 6)
        for arrow in reversed(ARROWS):
            key = ui.key_cap(arrow, key)
            key = key._replace(w=key.w + 4)
        marks = (("dead", DEAD, dead), ("off", OFF, off))
        outputs = trace[choice.level.end][..., 0].copy()
        outputs[off] = 0
        values = unit(outputs)
        values = DIMMER * values if choice.is_answer else np.sign(values) * np.abs(values) ** GAMMA
        self.mosaic = Mosaic(room, values, most_side=72)
        self.mosaic.draw(paint)
        for name, (art, hue), marked in marks:
            words = f"{marked.sum()} {name}"
            sign, key = key.cut_left(15, 4)
            label, key = key.cut_left(paint.text_width(words, 16, bold=True), 12)
            paint.text(words, label, 16, hue, bold=True)
            fit_sprite(paint, art, sign, hue, glows=False)
            for index in np.flatnonzero(marked).tolist():
                cell = self.mosaic.tile(index)
                fit_sprite(paint, art, cell.inset(0.1 * cell.w), hue, glows=False)
        if choice.is_answer:
            self._name_answers(paint, off)
        paint.panel(self.mosaic.tile(choice.index).inset(-3), theme.TEXT, 5, rim=2.5)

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

    def _name_answers(self, paint: Painter, off: Array) -> None:
        for index in np.flatnonzero(~off).tolist():
            name = self._classes[index] if index < len(self._classes) else "none"
            cell = self.mosaic.tile(index)
            paint.fitted_text(name, cell.inset(2), 0.6 * cell.h, align="centre")

    def _move(self, across: int, down: int) -> None:
        self._choice.pick(self._choice.index + across + down * self.mosaic.columns)
