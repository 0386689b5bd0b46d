"""The end of a run: the score, the medal, and every drawing."""

from functools import partial

from game.rules.guessing import named
from game.rules.result import Attempt
from game.scenes.parts import routes
from game.scenes.parts.daily import Calendar, is_daily
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.teacher import Teacher
from game.ui import clipboard, pictures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.stars import draw_boss, draw_stars
from game.ui.widgets import Button, Widgets, page_buttons
from nn.digits.formats.drawings import Drawing

from .podium import Podium

PAGE = 20


class ResultsScene(Scene):
    def __init__(self, state: AppState, route: routes.Results) -> None:
        super().__init__(state)
        self.rounds, self.mode = route.result.attempts, route.result.mode
        self.score, self.stages = route.score, route.result.stages
        self.again, self.podium = route.again, Podium(state, route.result, route.score)
        self.sky = sky_for(theme.HUES[self.mode.hue])
        self.again_label = route.again_label
        self.copied: bool | None = None
        self.calendar = Calendar(self.user, self.mode) if is_daily(self.mode) else None
        self.page = 0
        self.asking: int | None = None  # the round whose drawing may be taught
        self.teacher = Teacher(state)
        self.lessons: dict[int, str] = {}  # the name under which a round's drawing was taught

    @property
    def result_line(self) -> str:
        """To share: a square for each round, or the stars of each stage."""
        marks = "".join("🟩" if attempt.points else "⬛" for attempt in self.rounds)
        marks = (
            " ".join("⭐" * stage.stars or "⬛" for stage in self.stages if stage.was_played)
            or marks
        )
        streak = self.calendar.streak if self.calendar and self.calendar.days_in_a_row > 1 else ""
        remarks = ", ".join(filter(None, (self.score.pace, self.score.unranked, streak)))
        title = f"Digit Dash {self.mode.name} {self.score.day}"
        return f"{title}: {self.score.points:,} points {marks} ({remarks})"

    def copy(self) -> None:
        self.copied = clipboard.copy(self.result_line)

    def update(self, dt: float) -> bool:
        return self.podium.update(dt)

    def ask(self, index: int | None) -> None:
        self.asking = index

    def teach(self, index: int, digit: int) -> None:
        self.asking = None
        drawing = Drawing(self.rounds[index].strokes, str(digit))
        self.teacher.teach(drawing, partial(self.lessons.__setitem__, index))

    def is_taught(self, index: int) -> bool:
        return index in self.lessons and self.lessons[index] in self.user.taught.all()

    def draw(self, ui: Widgets, page: Box) -> None:
        pages = -(-len(self.rounds) // PAGE)
        turns = page_buttons(self.page, pages, partial(setattr, self, "page"))
        body = self.header(
            ui,
            page,
            self.mode.name.capitalize(),
            extras=[*self.teacher.buttons(), *turns],
            note="There is no clipboard to copy to." * (self.copied is False),
        )
        summary, body = body.cut_left(290, 16)
        footer, sheet = body.cut_bottom(48)
        buttons: list[Button] = [
            ("Copied ✓" if self.copied else "Copy", "C", self.copy),
            *[("Map", "M", self.to(routes.Play(self.mode)))] * bool(self.stages),
            *[("Records", "H", self.to(routes.Records(self.mode.name, self.podium.list_name)))]
            * self.mode.is_ranked,
            (self.again_label, "Enter", self.to(self.again)),
        ]
        footer = ui.buttons_right(footer, buttons, primary=self.again_label)
        if any(map(self._can_teach, range(len(self.rounds)))) and not self.stages:
            ui.paint.paragraph(
                "Misread? Click it to teach me.", footer, colour=theme.TEXT, align="centre"
            )
        self.podium.draw(ui, summary)
        if self.calendar:
            week, sheet = sheet.cut_top(124)
            self.calendar.draw(ui.paint, week, 1)
        if self.stages:
            stages, sheet = sheet.cut_top(0.52 * sheet.h if self.rounds else sheet.h)
            self._draw_stages(ui, stages.middle(stages.w, min(stages.h, 250)))
        rows = (
            1
            if self.stages
            else 2
            if len(self.rounds) <= 10
            else 3
            if len(self.rounds) <= 15
            else 4
        )
        cells = sheet.grid(5, rows, 8)
        for index, cell in zip(range(self.page * PAGE, len(self.rounds)), cells, strict=False):
            self._draw_round(ui, cell, index)
        if self.asking is not None:
            self._draw_question(ui, page, self.asking)
        self.teacher.draw(ui, page)

    def _can_teach(self, index: int) -> bool:
        round = self.rounds[index]
        is_one_digit = round.answer is None or round.answer <= 9
        return (
            not round.points and bool(round.strokes) and is_one_digit and not self.is_taught(index)
        )

    def _draw_round(self, ui: Widgets, box: Box, index: int) -> None:
        attempt, paint = self.rounds[index], ui.paint
        mark, colour = ("✓", theme.ACCENT) if attempt.points else ("✗", theme.WRONG)
        if self._can_teach(index) and not attempt.prompt and attempt.answer is not None:
            self._draw_offer(ui, box, index, attempt.answer)
            return
        if self._can_teach(index):
            ui.area(Control(f"round {index + 1}", box, partial(self.ask, index)), colour)
        else:
            paint.plate(box)
        top, rest = box.inset(9, 6).cut_top(20, 2)
        bottom, picture = rest.cut_bottom(18, 2)
        paint.fitted_text(f"{mark} {attempt.prompt}", top, theme.BODY, colour)
        pictures.sketch(paint, picture, attempt.strokes, colour)
        if attempt.points:
            seconds = f"{attempt.seconds:.1f} s" * bool(self.score.rounds)  # Practice has no clock
            paint.text(seconds, bottom, theme.SMALL, theme.MUTED)
            paint.text(f"+{attempt.points}", bottom, theme.SMALL, align="right", bold=True)
        else:
            note = "taught" if self.is_taught(index) else _seen(attempt)
            paint.text(note, bottom, theme.SMALL, theme.MUTED, "centre")

    def _draw_offer(self, ui: Widgets, box: Box, index: int, likeliest: int) -> None:
        """Ink that could not be read: one press teaches it as the digit that its card names."""
        other, card = box.cut_bottom(26, 4)
        face = ui.area(
            Control(f"round {index + 1}", card, partial(self.teach, index, likeliest)), theme.WARM
        )
        caption, picture = face.inset(8).cut_bottom(22, 2)
        pictures.sketch(ui.paint, picture, self.rounds[index].strokes, theme.WARM)
        ui.paint.fitted_text(f"It's {named(str(likeliest))}", caption, theme.BODY, align="centre")
        face = ui.area(Control(f"round {index + 1}, another", other, partial(self.ask, index)))
        ui.paint.text("Another…", face, theme.SMALL, theme.MUTED, "centre")

    def _draw_stages(self, ui: Widgets, box: Box) -> None:
        for stage, card in zip(self.stages, box.columns(len(self.stages), 8), strict=True):
            ui.paint.plate(
                card, theme.WARM if stage.stars else theme.WRONG if stage.was_played else None
            )
            stars, rest = card.inset(8, 14).cut_bottom(30, 8)
            name, picture = rest.cut_bottom(24, 6)
            draw_boss(ui.paint, stage.creature, picture, is_known=stage.was_played)
            ui.paint.fitted_text(
                stage.name,
                name,
                theme.BODY,
                theme.TEXT if stage.was_played else theme.FAINT,
                "centre",
            )
            draw_stars(ui.paint, stars, stage.stars)

    def _draw_question(self, ui: Widgets, page: Box, index: int) -> None:
        attempt = self.rounds[index]
        title, buttons = "Which digit did you write?", [("Cancel", "Esc", partial(self.ask, None))]
        if attempt.was_dictated and attempt.answer is not None:
            meant = named(attempt.prompt)
            title = f"Is this {meant}?"
            buttons.append(
                (f"Yes, it is {meant}", "Enter", partial(self.teach, index, attempt.answer))
            )
        picture, rest = ui.dialog(page, title, 130, buttons).cut_left(120, theme.WIDE)
        pictures.sketch(ui.paint, picture, attempt.strokes)
        text, keys = rest.cut_top(70)
        ui.paint.paragraph("The network will learn it as the digit that you pick.", text)
        for digit, place in enumerate(keys._replace(h=36).columns(10, 4)):
            ui.area(
                Control(str(digit), place, partial(self.teach, index, digit), str(digit)),
            )
            ui.paint.text(str(digit), place, align="centre")


def _seen(attempt: Attempt) -> str:
    if attempt.reading is None:
        return "blank"
    if not attempt.prompt:
        return "Teach me this"
    return f"I saw {named(attempt.reading.text)}" if attempt.reading.text else "I was stumped"
