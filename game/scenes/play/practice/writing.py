"""A lesson in writing two digits."""

import math
from functools import partial

import numpy as np

from game.rules.canvas import Canvas
from game.rules.practice.feedback import SHAPES, Step
from game.rules.practice.writing import WATCH_SECONDS, Writing
from game.scenes.parts import routes
from game.scenes.parts.demonstration import SECONDS, Demonstration
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.grid import draw_grid
from game.ui.widgets import Widgets
from nn.digits.reading import read_strokes
from nn.digits.synthetic.handwriting import model_digit

from .flipping import flipping_cells
from .lesson import LessonScene

GRID = 28
STEPS = {
    Step.WATCH: ("Watch", "eye"),
    Step.TRACE: ("Trace", "pencil"),
    Step.FADE: ("Again", "cloud"),
    Step.ALONE: ("Alone", "star"),
}
GUIDE_LIGHT, FADING_SECONDS = 0.34, 1.6
DRAWING_SHARE = 0.75  # of the time for watching


class WritingScene(LessonScene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state, route)
        self.pad = Pad(state, Canvas(GRID))
        self.writing = Writing(
            self.mode, self.lesson, self.pad.canvas, partial(read_strokes, self.model)
        )
        self.remark, self._remarks, self._done = "", 0, -1
        self._inked_seconds = self._showing_seconds = 0.0
        self._follow_task()

    @property
    def takes_ink(self) -> bool:
        return self.writing.takes_ink and not self.paused

    def play(self, dt: float) -> bool:
        writing, before = self.writing, (self._remarks, self._done, self.takes_ink)
        writing.update(dt)
        self._follow_task()
        if writing.remarks > self._remarks:
            self._remarks, self.remark = writing.remarks, writing.remark
            self.sound("right" if writing.is_praising else "tick", writing.done)
            self.companion.react(
                *(("cheering", "Yes!") if writing.is_praising else ("watching", "Nearly!")), 1.5
            )
            if not writing.is_praising and not writing.flipping:
                self.show_again()  # for a child who cannot read the remark
            if writing.is_praising:
                self.effects.burst(self.pad.box.centre, theme.WARM, 70, 700)
        if writing.is_passed:
            self.finish(writing.result, is_passed=True)
        self._inked_seconds = 0 if self.pad.canvas.blank else self._inked_seconds + dt
        was_showing, self._showing_seconds = self._showing_seconds > 0, self._showing_seconds - dt
        is_moving = was_showing | self.guide.update(dt * SECONDS / (DRAWING_SHARE * WATCH_SECONDS))
        is_fading = writing.task[1] is Step.FADE and 0 < self._inked_seconds < FADING_SECONDS + 0.1
        return (
            is_moving
            or is_fading
            or bool(writing.flipping)
            or before != (self._remarks, self._done, self.takes_ink)
        )

    def show_again(self) -> None:
        """The guide draws itself, at any step, under whatever ink there is."""
        self.guide, self._showing_seconds = Demonstration(self.writing.task[0], GRID), WATCH_SECONDS

    def _follow_task(self) -> None:
        if self._done != self.writing.done:
            (digit, step), self._done = self.writing.task, self.writing.done
            self.guide = Demonstration(digit, GRID, at_once=step is not Step.WATCH)
            self.remark = SHAPES[digit] if step is not Step.ALONE else "Now with no help!"
            self.companion.idle_line = "Watch me!" if step is Step.WATCH else "Your turn!"

    def draw_game(self, ui: Widgets, page: Box) -> None:
        writing, (digit, step) = self.writing, self.writing.task
        extras = [("Watch again", "W", self.show_again), self.pad.tools()[0]]
        canvas, side = self.canvas_and_side(self.lesson_header(ui, page, extras))
        steps, rest = self.draw_companion(ui, side).cut_top(78)
        self._draw_steps(ui, steps, step)
        remark, figure = rest.cut_bottom(76, 0)
        ui.paint.fitted_text(str(digit), figure, min(figure.h, 2 * theme.HUGE), align="centre")
        ui.paint.paragraph(
            self.remark,
            remark,
            24,
            theme.WARM if self._remarks and self.remark == writing.remark else theme.TEXT,
            "centre",
        )
        if writing.flipping:
            draw_grid(
                ui.paint,
                canvas,
                flipping_cells(writing.flipping, (GRID, GRID), writing.seconds + 99 * self.calm),
                theme.WARM,
            )
            return
        if step is Step.WATCH:
            self.pad.box = draw_grid(
                ui.paint, canvas, self.guide.canvas.cells, theme.HUES["violet"]
            )
        else:
            light = {
                Step.TRACE: 1,
                Step.FADE: 0.75 * max(1 - self._inked_seconds / FADING_SECONDS, 0),
            }.get(step, 0)
            light = 1.3 if self._showing_seconds > 0 else light
            self.pad.draw(ui, canvas, guide=GUIDE_LIGHT * light * self.guide.canvas.cells)
        if self._showing_seconds > 0 or (step is not Step.ALONE and not writing.is_praising):
            self._draw_starts(ui, digit)

    def _draw_steps(self, ui: Widgets, box: Box, now: Step) -> None:
        for step, place in zip(STEPS, box.columns(len(STEPS), 8), strict=True):
            (name, icon), is_now = STEPS[step], step is now
            hue = theme.WARM if is_now else theme.FAINT
            if step.value < now.value:
                icon, hue = "tick", theme.ACCENT
            ui.paint.plate(place, hue if is_now else None)
            label, picture = place.inset(6).cut_bottom(20, 2)
            fit_sprite(ui.paint, ICONS[icon], picture, hue, is_now)
            colour = theme.TEXT if is_now else theme.MUTED
            ui.paint.text(name, label, theme.SMALL, colour, "centre", bold=True)

    def _draw_starts(self, ui: Widgets, digit: int) -> None:
        """A dot where each stroke starts, the first largest, and an arrow to follow."""
        strokes = model_digit(digit)
        for number, stroke in reversed(list(enumerate(strokes, start=1))):
            ahead = stroke[np.argmax(np.linalg.norm(stroke - stroke[0], axis=1) > 0.13)]
            (x, y), (tip_x, tip_y) = (self.pad.place(tuple(point)) for point in (stroke[0], ahead))
            angle, colour = (
                math.atan2(tip_y - y, tip_x - x),
                theme.WARM if number == 1 else theme.HUES["blue"],
            )
            barbs = [
                (tip_x - 16 * math.cos(angle + turn), tip_y - 16 * math.sin(angle + turn))
                for turn in (-0.6, 0.6)
            ]
            ui.paint.line([(x, y), (tip_x, tip_y), barbs[0], (tip_x, tip_y), barbs[1]], colour, 3.5)
            ui.paint.disc((x, y), 16 if number == 1 else 12, colour)
