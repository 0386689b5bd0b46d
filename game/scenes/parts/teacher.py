"""Teaching a drawing, from any screen: a doubt is raised first, and a lesson can be taken back."""

from collections.abc import Callable
from functools import partial

from game.rules.guessing import named
from game.ui import pictures, theme
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing
from nn.digits.reading import read_strokes
from nn.errors import InputError

from .scene import AppState

SURE = 0.8  # lower, and it would query most of the misreadings that people want to put right


class Teacher:
    def __init__(self, state: AppState, at_once: bool = True) -> None:
        """Without `at_once`, the screen starts the learning itself, when it has all the lessons."""
        self._state, self._user, self._at_once = state, state.user, at_once
        self.doubt: tuple[Drawing, str, Callable[[str], object]] | None = None

    def teach(self, drawing: Drawing, then: Callable[[str], object]) -> None:
        """`then` gets the drawing's name, if it is kept."""
        recogniser = self._user.recogniser
        if not recogniser.can_be_taught:
            self._state.message = f'"{recogniser.name}" is no model of the ten digits.'
            return
        seen = read_strokes(recogniser.model, drawing.strokes)
        if seen.text and seen.text != drawing.label and seen.confidence >= SURE:
            self.doubt = drawing, seen.text, then
        else:
            self._keep(drawing, then)

    def buttons(self) -> list[Button]:
        return [("Take back", "Del", self.take_back)] * bool(self._state.last_lesson)

    def take_back(self) -> None:
        self._user.recogniser.forget(self._state.last_lesson)
        self._state.last_lesson, self._state.message = "", "The last lesson is taken back."

    def draw(self, ui: Widgets, page: Box) -> None:
        """The question, if there is one. Enter teaches nothing."""
        if not self.doubt:
            return
        drawing, seen, then = self.doubt
        meant, dismiss = named(drawing.label or ""), partial(setattr, self, "doubt", None)
        yes: Button = (f"Yes, it is {meant}", "Y", partial(self._keep, drawing, then))
        inside = ui.dialog(page, f"Is this really {meant}?", 120, [yes, ("No", "Esc", dismiss)])
        ui.shortcut("Enter", dismiss)
        picture, text = inside.cut_left(110, theme.WIDE)
        pictures.sketch(ui.paint, picture, drawing.strokes)
        words = f"It looks like {named(seen)} to me. A wrong lesson would make me read worse."
        ui.paint.paragraph(words, text)

    def _keep(self, drawing: Drawing, then: Callable[[str], object]) -> None:
        self.doubt = None
        try:
            self._state.last_lesson = self._user.taught.add(drawing, self._user.now())
        except InputError as error:
            self._state.message = str(error)
            return
        then(self._state.last_lesson)
        if self._at_once:
            self._user.recogniser.learn()
            self._state.message = f"Learning it as {named(drawing.label or '')}. Del takes it back."
