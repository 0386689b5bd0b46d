"""The room: a canvas, a layer's neurons, the answer, and the chosen neuron's working."""

from functools import partial

import numpy as np
import pygame

from game.scenes.lab.bench import Bench
from game.scenes.lab.room import GAP
from game.scenes.lab.score import Score
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.inside.census import Census, take_census
from nn.digits.inside.levels import trace
from nn.digits.inside.switches import Switchboard

from .board import Board
from .choice import Choice
from .response import response_of
from .working import Working

SLIDE_SECONDS = 0.35  # at each place; any quicker, and the numbers flash
ANSWER_WIDTH = 196
WINDOW_KEYS = {"I": (-1, 0), "J": (0, -1), "K": (1, 0), "L": (0, 1)}  # down, and across


class OneNeuronScene(Bench):
    title, hue = "One neuron", theme.HUES["blue"]

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.switches = Switchboard(self.model)
        self.choice = Choice(self.switches.levels)
        self.board, self.working = Board(self.choice, self.model.classes), Working(self.choice)
        self.score = Score(self.model, self.test)
        self.dead = [np.zeros_like(off) for off in self.switches.off]
        self.is_sliding, self._slide_seconds = False, 0.0
        self._is_dragging = False
        self.show_example(3)
        self.catch_up()
        self.choice.open_level(0, self.trace)
        self.errand.start(take_census(self.model, self.test.images), self._note_intact)

    @property
    def is_off(self) -> bool:
        return bool(self.switches.off[self.choice.depth][self.choice.index])

    def settings(self) -> object:
        return [off.tobytes() for off in self.switches.off]

    def refresh(self) -> None:
        canvas = self.pad.canvas
        self.trace = trace(self.switches.model, canvas.image[None])
        self.show_bars(self.model, None if canvas.blank else self.trace[-1])

    def switch(self) -> None:
        self.switches.off[self.choice.depth][self.choice.index] ^= True
        self._test_again()

    def halve(self) -> None:
        self.switches.halve(self.choice.depth, self.rng)
        self._test_again()

    def restore(self) -> None:
        self.switches.restore()
        self._test_again()

    def nudge_window(self, down: int, across: int) -> None:
        row, column = self.choice.window(self.trace)
        self.choice.put_window(row + down, column + across)
        self.is_sliding = False

    def slide(self) -> None:
        self.is_sliding = not self.is_sliding

    def handle(self, event: pygame.event.Event) -> bool:
        """A click chooses a neuron, a right click switches it, and a drag moves the window."""
        acted = super().handle(event)
        pointer = self.controls.pointer
        place = self.working.place_at(pointer)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._is_dragging = place is not None
            if (index := self.board.mosaic.index_at(pointer)) is not None:
                self.choice.pick(index)
                self.sound("click")
                if event.button == pygame.BUTTON_RIGHT:
                    self.switch()
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._is_dragging = False
        if self._is_dragging and place:
            self.choice.put_window(*place)
            self.is_sliding = False
        return acted

    def update(self, dt: float) -> bool:
        self.is_sliding &= self._can_slide
        self._slide_seconds = self._slide_seconds + dt if self.is_sliding else SLIDE_SECONDS
        slides = self.is_sliding and self._slide_seconds >= SLIDE_SECONDS
        if slides:
            self._slide_seconds = 0
            self.choice.slide_on(self.trace)
        return super().update(dt) or slides

    def guidance(self) -> tuple[str, str]:
        choice, count = self.choice, self.switches.count_off
        name = f"{choice.level.kind.capitalize()} {choice.index + 1}"
        name = "That answer" if choice.is_answer else name
        if count and self.score.has_fallen and not self.errand.is_busy:
            return "worried", f"With {count} switched off, I'm losing my touch!"
        if self.is_off:
            return "puzzled", f"{name} is off. Can the others cover for it?"
        if self.dead[choice.depth][choice.index]:
            return "asleep", f"{name} is dead: no test digit ever moves it."
        if self.pad.canvas.blank:
            return "calm", "Draw something, or press E for an example."
        if choice.is_answer:
            return "sure", "Each answer is a neuron too. The largest sum wins."
        if self._can_slide:
            return "watching", f"{name} does one sum everywhere. Drag its window!"
        return "watching", f"{name} multiplies, adds up, and fires. Click another!"

    def draw_room(self, ui: Widgets, body: Box) -> None:
        toolbar, body = body.cut_bottom(theme.BUTTON_HEIGHT, GAP)
        top, working = body.cut_top(0.475 * body.h, GAP)
        canvas, top = self.cut_for_hand(top, min(top.h, 0.235 * top.w), GAP)
        answer, board = self.cut_for_hand(top, ANSWER_WIDTH, GAP)
        choice = self.choice
        off, dead = self.switches.off[choice.depth], self.dead[choice.depth]
        shown = self.refreshed_for, choice.depth, choice.index
        panel = self.board.draw_controls(ui, board, self.trace)
        draw = partial(self.board.draw, ui, panel, self.trace, off, dead)
        self.patchwork.draw(ui.paint, "board", panel, (shown, dead.tobytes()), draw)
        ui.paint.plate(answer)
        score, verdict = answer.inset(12, 6).cut_bottom(54, 4)
        self.draw_verdict(ui, verdict)
        self.score.draw(ui.paint, score, self.errand.is_busy)
        self.pad.draw(ui, canvas, "Draw here")
        response = response_of(self.model, choice, self.trace)
        is_pointed_at = not choice.level.slides and working.holds(self.controls.pointer)
        draw = partial(self.working.draw, ui, working, self.trace, response, self.is_off)
        key = (
            shown,
            choice.place,
            choice.channel,
            choice.rank,
            is_pointed_at and self.controls.pointer,
        )
        self.patchwork.draw(ui.paint, "working", working, key, draw)
        self._draw_tools(ui, toolbar)

    def _draw_tools(self, ui: Widgets, box: Box) -> None:
        tools: list[Button] = [
            ("On" if self.is_off else "Off", "Space", self.switch),
            ("Half off", "H", self.halve),
            ("All on", "A", self.restore),
        ]
        level = self.choice.level
        if not level.slides or level.field[0] > 1:
            part = "Map" if level.slides else "Next product"
            tools.append((part, "M", partial(self.choice.next_part, self.trace)))
        if self._can_slide:
            tools.append(("Slide", "S", self.slide))
            keys, box = box.cut_right(118, 8)
            ui.paint.plate(keys)
            name, keys = keys.cut_top(17, -3)
            ui.paint.text("move window", name, 13, theme.MUTED, "centre")
            for (key, way), cap in zip(
                WINDOW_KEYS.items(), keys.inset(9, 0).columns(4, 3), strict=True
            ):
                ui.key_cap(key, cap)
                ui.shortcut(key, partial(self.nudge_window, *way))
        ui.buttons(box, [*self.ink_tools(), *tools], chosen=["Slide"] * self.is_sliding)

    @property
    def _can_slide(self) -> bool:
        return self.choice.level.slides and self.choice.level.shape[1] > 1

    def _note_intact(self, census: Census) -> None:
        self.dead = census.dead
        self.score.mark(census.answers)
        if self.switches.count_off:
            self._test_again()

    def _test_again(self) -> None:
        if self.score.first is not None:  # or else the intact model's test must finish first
            work = take_census(self.switches.model, self.test.images)
            self.errand.start(work, lambda census: self.score.mark(census.answers))
