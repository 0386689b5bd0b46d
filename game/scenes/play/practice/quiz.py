"""A lesson of arithmetic."""

from functools import partial
from random import Random

import numpy as np

from game.rules.canvas import Canvas
from game.rules.practice.backwards import mirrored
from game.rules.practice.facts import COUNT
from game.rules.practice.quiz import Phase, Quiz
from game.scenes.parts import routes
from game.scenes.parts.pad import Pad
from game.scenes.parts.practising import HUES, memory_of
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.grid import draw_grid
from game.ui.widgets import Button, Widgets
from nn.digits.reading import read_strokes
from nn.digits.synthetic.handwriting import model_digit

from .explaining import draw_dots, explain
from .flipping import flipping_cells
from .lesson import LessonScene

GRID, MOST_DIGITS = (28, 48), 3
EXPLAINING_SECONDS = 2.5


class QuizScene(LessonScene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state, route)
        self.pad = Pad(state, Canvas(*GRID), MOST_DIGITS)
        read = partial(read_strokes, self.model, most=MOST_DIGITS, joined=False)
        rng = Random(state.rng.getrandbits(32) if state.seed is None else state.seed)
        self.user.practice.read()  # another copy of the game may have moved on
        today, memory = self.began.toordinal(), memory_of(self.user)
        self.quiz = Quiz(
            self.mode, self.lesson, memory, self.pad.canvas, read, self.pace, today, rng
        )
        self._saved = dict(memory.traces)
        self.companion.idle_line = "Take your time."
        self._phase, self._unread = self.quiz.phase, 0
        self._question = Box(0, 0, 1, 1)

    @property
    def takes_ink(self) -> bool:
        return self.quiz.phase is Phase.ASKING and not self.paused

    def play(self, dt: float) -> bool:
        quiz = self.quiz
        quiz.update(dt)
        if quiz.unread > self._unread:
            self._unread = quiz.unread
            self.sound("crumble")
            self.companion.react("sulking", "My fault. Again?", 2.5)
        is_new, self._phase = quiz.phase is not self._phase, quiz.phase
        if is_new:
            self._answer()
        return is_new or (
            quiz.phase is not Phase.ASKING and quiz.phase_seconds < EXPLAINING_SECONDS + 0.2
        )

    def close(self) -> None:
        self._save()

    def _save(self) -> None:
        """Only once an answer can no longer be disputed."""
        for text, trace in self.quiz.memory.traces.items():
            if self._saved.get(text) != trace:
                self._saved[text] = trace
                self.user.practice.note(self.lesson.name, text, *trace)

    def _answer(self) -> None:
        quiz, react = self.quiz, self.companion.react
        if quiz.phase is Phase.RIGHT:
            self.pad.fly_to(self._question.centre)
            self.sound("right", len(quiz.attempts))
            react("cheering", f"Yes, {quiz.fact.answer}!", 1)
        elif quiz.phase is Phase.BACKWARDS:
            self.sound("tick")
            react("sure", "It faces this way.", 2.6)
        elif quiz.phase is Phase.EXPLAINING:
            seen = quiz.attempts[-1].reading
            self.sound("tick")
            react("watching", f"Not {seen.text}. Look!" if seen else "Let's look!", 999, seen)
        elif quiz.phase is Phase.OVER:
            self.finish(quiz.result, quiz.questions.is_passed)
        else:
            self._save()
            react("calm", "", 0)

    def draw_game(self, ui: Widgets, page: Box) -> None:
        quiz, paint = self.quiz, ui.paint
        body = self.lesson_header(ui, page, self.pad.tools())
        self._question, body = body.cut_top(min(0.27 * body.h, 170), 6)
        canvas, side = self.cut_for_hand(
            body, min(body.h * self.pad.canvas.width, body.w - 350), 16
        )
        self._draw_buttons(ui, self.draw_companion(ui, side))
        if self.paused:
            return
        self._draw_question(ui, self._question)
        seconds = quiz.phase_seconds + 99 * self.calm
        if quiz.phase is Phase.EXPLAINING:
            paint.plate(canvas, HUES[quiz.fact.sign])
            explain(paint, canvas.inset(18), quiz.fact, min(seconds / EXPLAINING_SECONDS, 1))
        elif quiz.phase is Phase.BACKWARDS and quiz.backwards is not None:
            digit = [
                stroke + np.array([0.35, 0]) for stroke in mirrored(model_digit(quiz.backwards))
            ]
            draw_grid(paint, canvas, flipping_cells(digit, GRID, seconds), theme.WARM)
        else:
            self.pad.draw(
                ui,
                canvas,
                f"Now write {quiz.fact.answer}"
                if quiz.is_copying
                else "Write the answer" * (not quiz.attempts),
            )

    def _draw_question(self, ui: Widgets, box: Box) -> None:
        quiz, fact = self.quiz, self.quiz.fact
        is_open = quiz.phase in (Phase.ASKING, Phase.BACKWARDS) and not quiz.is_copying
        answer = "?" if is_open else str(fact.answer)
        colour = theme.ACCENT if quiz.phase is Phase.RIGHT else theme.TEXT
        if fact.sign == COUNT:
            dots, figure = box.middle(600, box.h).cut_left(360)
            draw_dots(ui.paint, dots, [HUES[COUNT]] * fact.a, 5)
            ui.paint.text(f"= {answer}", figure, theme.HUGE, colour, bold=True)
        else:
            ui.paint.fitted_text(
                f"{fact.text} = {answer}", box, min(0.9 * box.h, 128), colour, "centre"
            )

    def _draw_buttons(self, ui: Widgets, box: Box) -> None:
        quiz = self.quiz
        marks, box = box.cut_top(24, 14)
        for index, slot in enumerate(marks.columns(self.mode.questions, 2)):
            if index < len(quiz.attempts) and quiz.attempts[index].points:
                fit_sprite(ui.paint, ICONS["star"], slot, theme.WARM, glows=False)
            else:
                ui.paint.panel(
                    slot.middle(10, 10), theme.MUTED if index < len(quiz.attempts) else theme.LIT, 3
                )
        main, rest = box.cut_top(56, 8)
        if quiz.phase is Phase.EXPLAINING:
            ui.button(main, ("Go on", "Enter", quiz.go_on), primary=True, icon="play")
            if quiz.attempts[-1].reading:
                ui.button(rest._replace(h=40), ("That's not what I wrote", "N", quiz.dispute))
        elif quiz.is_copying:
            ui.button(main, ("Skip", "Enter", quiz.submit))
        elif quiz.phase is Phase.ASKING:
            button: Button = (
                ("Show me", "Enter", quiz.submit)
                if self.pad.canvas.blank
                else ("Done", "Enter", quiz.submit)
            )
            ui.button(main, button, icon="eye" if self.pad.canvas.blank else "tick")
