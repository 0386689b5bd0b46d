"""A card for each drawing of a run. One that was misread can be taught."""

from functools import partial

from game.rules.guessing import named
from game.rules.result import Attempt, Result
from game.scenes.parts.scene import AppState
from game.scenes.parts.teacher import Teacher
from game.ui import pictures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing

COLUMNS, PAGE = 5, 20


class Cards:
    def __init__(self, state: AppState, result: Result) -> None:
        self._taught, self.teacher = state.user.taught, Teacher(state)
        self._rounds, self._is_timed = result.attempts, bool(result.timings)
        self.page, self.pages = 0, -(-len(self._rounds) // PAGE)
        self.asking: int | None = None  # the round whose drawing may be taught
        self.lessons: dict[int, str] = {}  # the name under which a round's drawing was taught

    @property
    def has_offer(self) -> bool:
        return any(map(self._can_teach, range(len(self._rounds))))

    def catch_up(self) -> None:
        """A lesson may have been taken back."""
        kept = self._taught.all() if self.lessons else {}
        self.lessons = {index: name for index, name in self.lessons.items() if name in kept}

    def ask(self, index: int | None) -> None:
        self.asking = index

    def teach(self, index: int, digit: int) -> None:
        self.asking = None
        drawing = Drawing(self._rounds[index].strokes, str(digit))
        self.teacher.teach(drawing, lambda name: self.lessons.update({index: name}))

    def draw(self, ui: Widgets, box: Box, page: Box, least_rows: int) -> None:
        places = min(max(len(self._rounds), COLUMNS), PAGE)
        rows = -(-places // COLUMNS)
        cells = box.grid(-(-places // rows), max(rows, least_rows), 8)  # six go three to a row
        shown = range(self.page * PAGE, len(self._rounds))
        for index, cell in zip(shown, cells, strict=False):
            attempt = self._rounds[index]
            if self._can_teach(index) and not attempt.prompt and attempt.answer is not None:
                self._draw_offer(ui, cell, index, attempt.answer)
            else:
                self._draw_round(ui, cell, index)
        if self.asking is not None:
            self._draw_question(ui, page, self.asking)
        self.teacher.draw(ui, page)

    def _can_teach(self, index: int) -> bool:
        attempt = self._rounds[index]
        is_missed_digit = not attempt.points and (attempt.answer or 0) <= 9
        return is_missed_digit and bool(attempt.strokes) and index not in self.lessons

    def _draw_round(self, ui: Widgets, box: Box, index: int) -> None:
        attempt, paint = self._rounds[index], ui.paint
        mark, colour = ("✓", theme.ACCENT) if attempt.points else ("✗", theme.WRONG)
        if self._can_teach(index):
            ui.area(Control(f"round {index + 1}", box, partial(self.ask, index)), colour)
        else:
            paint.plate(box)
        top, rest = box.inset(9, 6).cut_top(20, 2)
        bottom, picture = rest.cut_bottom(18, 2)
        paint.fitted_text(f"{mark} {attempt.prompt}", top, theme.BODY, colour)
        pictures.sketch(paint, picture, attempt.strokes, colour)
        if attempt.points:
            paint.text(
                f"{attempt.seconds:.1f} s" * self._is_timed, bottom, theme.SMALL, theme.MUTED
            )
            paint.text(f"+{attempt.points}", bottom, theme.SMALL, align="right", bold=True)
        else:
            note = "taught" if index in self.lessons else _seen(attempt)
            paint.text(note, bottom, theme.SMALL, theme.MUTED, "centre")

    def _draw_offer(self, ui: Widgets, box: Box, index: int, likeliest: int) -> None:
        """Ink that could not be read: one press teaches it as the digit that its card names."""
        other, card = box.cut_bottom(26, 4)
        teach = Control(f"round {index + 1}", card, partial(self.teach, index, likeliest))
        caption, picture = ui.area(teach, theme.WARM).inset(8).cut_bottom(22, 2)
        pictures.sketch(ui.paint, picture, self._rounds[index].strokes, theme.WARM)
        ui.paint.fitted_text(f"It's {named(str(likeliest))}", caption, theme.BODY, align="centre")
        face = ui.area(Control(f"round {index + 1}, another", other, partial(self.ask, index)))
        ui.paint.text("Another…", face, theme.SMALL, theme.MUTED, "centre")

    def _draw_question(self, ui: Widgets, page: Box, index: int) -> None:
        attempt, title = self._rounds[index], "Which digit did you write?"
        buttons: list[Button] = [("Cancel", "Esc", partial(self.ask, None))]
        if attempt.was_dictated and attempt.answer is not None:
            meant, teach = named(attempt.prompt), partial(self.teach, index, attempt.answer)
            title = f"Is this {meant}?"
            buttons.append((f"Yes, it is {meant}", "Enter", teach))
        picture, rest = ui.dialog(page, title, 130, buttons).cut_left(120, theme.WIDE)
        pictures.sketch(ui.paint, picture, attempt.strokes)
        text, keys = rest.cut_top(70)
        ui.paint.paragraph("I will learn it as the digit that you pick.", text)
        for digit, place in enumerate(keys._replace(h=36).columns(10, 4)):
            ui.area(Control(str(digit), place, partial(self.teach, index, digit), str(digit)))
            ui.paint.text(str(digit), place, align="centre")


def _seen(attempt: Attempt) -> str:
    if attempt.reading is None:
        return "blank"
    if not attempt.prompt:
        return "Teach me this"
    return f"I saw {named(attempt.reading.text)}" if attempt.reading.text else "I was stumped"
