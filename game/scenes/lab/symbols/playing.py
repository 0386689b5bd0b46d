"""A round of "draw this" with the player's own symbols. Its misses can become examples."""

from functools import partial

import pygame

from game.scenes.lab.room import GAP, LINE_SIZE
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services.messages import describe
from game.services.symbol_examples import new_example
from game.ui import pictures, theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.widgets import Button, Widgets
from nn.errors import InputError
from nn.work import finish

from .board import strokes_of
from .room import SymbolsRoom
from .round import PROMPT_SECONDS, PROMPTS, SURE, Answer, Round

HURRY_SECONDS = 3


class DrawThisScene(SymbolsRoom):
    title = "Draw this"
    way_back = "Symbols", routes.Lab("symbols")

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self._marks = [Box(0, 0, 1, 1)] * PROMPTS  # where each answer's mark is shown
        self.start()

    def start(self) -> None:
        assert self.symbols.model
        self.round = Round(self.symbols.model.classes, self.state.rng)
        self.picked: set[int] = set()  # the misses that are to become examples
        self.controls.focus = ""

    def settle(self, is_right: bool) -> None:
        mark = self._marks[len(self.round.answers)]
        self.round.settle(self.pad.canvas.strokes, is_right)
        self.pad.canvas.reset()
        if is_right:
            self.pad.fly_to(mark.centre)
            self.mascot.hop()
        self.sound("finish" if self.round.is_over else "right" if is_right else "miss")
        if self.round.is_over and self.round.score == PROMPTS:
            self.effects.confetti(self.pad.box)

    def add_picked(self) -> None:
        answers = [self.round.answers[index] for index in sorted(self.picked)]
        try:
            for each in answers:
                finish(self.symbols.add(new_example(each.strokes, each.prompt)))
        except InputError as error:
            self.say(describe(error))
        else:
            self.go(self.way_back[1])

    def handle(self, event: pygame.event.Event) -> bool:
        return self.controls.handle(event) if self.round.is_over else super().handle(event)

    def update(self, dt: float) -> bool:
        is_playing = not self.round.is_over
        if is_playing:
            verdict = self.round.update(dt, self.reading, self.pad.canvas.pen_down)
            if verdict is not None:
                self.settle(verdict)
        return super().update(dt) or is_playing

    def guidance(self) -> tuple[str, str]:
        game, reading = self.round, self.reading
        if game.is_over:
            score = f"{game.score} of {PROMPTS}"
            if any(map(_can_be_added, game.answers)):
                return "sure", f"{score}. Did I misread a good one? Pick it, and add it."
            return "cheering" if game.score > PROMPTS / 2 else "calm", f"I read {score}. Again?"
        if not reading:
            return "calm", "Draw it, and I'll say what I see."
        if reading.text is None:
            return "puzzled", "Hmm…"
        if reading.confidence < SURE:
            return "watching", f"Is it {reading.text}? I'm not sure yet."
        return "sure" if reading.text == game.prompt else "watching", f"I see {reading.text}."

    def draw_room(self, ui: Widgets, body: Box) -> None:
        if self.round.is_over:
            self._draw_answers(ui, body)
            return
        rest = self.draw_canvas(
            ui, body, "Draw here", ("Skip", "Space", partial(self.settle, False))
        )
        marks, rest = rest.cut_bottom(64, GAP)
        bars, card = self.cut_for_hand(rest, 0.44 * rest.w, GAP)
        ui.paint.plate(bars)
        self.draw_bars(ui, bars.inset(12, 8))
        self._draw_prompt(ui, card)
        self._marks = marks.columns(PROMPTS, 8)
        for index, place in enumerate(self._marks):
            ui.paint.plate(place, self.hue if index == len(self.round.answers) else None)
        for answer, place in zip(self.round.answers, self._marks, strict=False):
            _draw_mark(ui, place.inset(16), answer)

    def _draw_prompt(self, ui: Widgets, box: Box) -> None:
        ui.paint.plate(box, self.hue)
        clock, rest = box.inset(16).cut_bottom(16)
        count, name = rest.cut_top(28)
        place, seconds = len(self.round.answers) + 1, self.round.seconds_left
        ui.paint.text(f"{place} of {PROMPTS}: draw", count, LINE_SIZE, theme.MUTED, "centre")
        if examples := self.symbols.of(self.round.prompt):
            picture, name = name.cut_bottom(0.5 * name.h)
            pictures.sketch(ui.paint, picture.inset(16), strokes_of(examples[0]), theme.FAINT)
        ui.paint.fitted_text(self.round.prompt, name, theme.HUGE, align="centre")
        ui.meter(
            clock, seconds / PROMPT_SECONDS, self.hue if seconds > HURRY_SECONDS else theme.WARM
        )

    def _draw_answers(self, ui: Widgets, body: Box) -> None:
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT, GAP)
        cells = body.grid(PROMPTS // 2, 2, GAP)
        for index, (answer, cell) in enumerate(zip(self.round.answers, cells, strict=True)):
            head, picture = cell.inset(14, 10).cut_top(30, 10)
            if _can_be_added(answer):
                key = str(index + 1)
                pick = partial(self.picked.symmetric_difference_update, {index})
                ui.area(Control(f"answer {key}", cell, pick, key), chosen=index in self.picked)
                head = ui.key_cap(key, head)
            else:
                ui.paint.plate(cell)
            mark, name = head.cut_left(24, 10)
            _draw_mark(ui, mark, answer)
            ui.paint.fitted_text(answer.prompt + " +" * (index in self.picked), name, 22)
            colour = self.hue if answer.is_right else theme.WRONG
            pictures.sketch(ui.paint, picture.inset(8), answer.strokes, colour)
            if not answer.strokes:
                ui.paint.text("not drawn", picture, colour=theme.FAINT, align="centre")
        add: Button = (f"Add {len(self.picked)} to my examples", "A", self.add_picked)
        buttons = [add] * bool(self.picked) + [("Play again", "P", self.start)]
        ui.buttons_right(footer, buttons, primary=buttons[0][0])


def _can_be_added(answer: Answer) -> bool:
    return bool(answer.strokes) and not answer.is_right


def _draw_mark(ui: Widgets, box: Box, answer: Answer) -> None:
    icon, colour = ("tick", theme.ACCENT) if answer.is_right else ("cross", theme.WRONG)
    fit_sprite(ui.paint, ICONS[icon], box, colour, glows=False)
