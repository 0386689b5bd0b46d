"""The end of a run: the score, the medal, and every drawing."""

from functools import partial

from game.rules.modes import MEDALS
from game.rules.result import Attempt
from game.scenes.parts import routes, words
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.teacher import Teacher
from game.ui import clipboard, pictures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing

PAGE = 20


class ResultsScene(Scene):
    def __init__(self, state: AppState, route: routes.Results) -> None:
        super().__init__(state)
        self.rounds, self.mode = route.result.attempts, route.result.mode
        self.headline = route.result.headline
        self.score = route.score
        self.top = self.user.scores.top(self.mode.name)
        self.page = 0
        self.asking: int | None = None  # the round whose drawing may be taught
        self.teacher = Teacher(state)
        self.lessons: dict[int, str] = {}  # the name under which a round's drawing was taught

    @property
    def result_line(self) -> str:
        marks = "".join("O" if round.points else "x" for round in self.rounds)  # safe anywhere
        remark = f" ({self.score.unranked})" if self.score.unranked else ""
        title = f"Digit Dash {self.mode.name} {self.score.day}"
        return f"{title}: {self.score.points:,} points [{marks}]{remark}"

    def copy(self) -> None:
        self.say(f"{'Copied: ' * clipboard.copy(self.result_line)}{self.result_line}")

    def ask(self, index: int | None) -> None:
        self.asking = index

    def teach(self, index: int, digit: int) -> None:
        self.asking = None
        drawing = Drawing(self.rounds[index].strokes, str(digit))
        self.teacher.teach(drawing, partial(self.lessons.__setitem__, index))

    def is_taught(self, index: int) -> bool:
        return index in self.lessons and self.lessons[index] in self.user.taught.all()

    def draw(self, ui: Widgets, page: Box) -> None:
        body = self.header(ui, page, f"{self.mode.name.capitalize()}: results")
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        buttons: list[Button] = [
            *self.teacher.buttons(),
            ("Copy result", "C", self.copy),
            ("Records", "H", self.to(routes.Records(self.mode.name))),
            ("Play again", "Enter", self.to(routes.Play(self.mode))),
        ]
        footer = ui.buttons_right(footer, buttons, primary="Play again")
        pages = -(-len(self.rounds) // PAGE)
        ui.pager(footer, self.page, pages, partial(setattr, self, "page"))
        if pages < 2 and any(map(self._can_teach, range(len(self.rounds)))):
            ui.paint.text("Misread? Click that drawing to teach it.", footer, colour=theme.MUTED)
        summary, sheet = body.cut_left(230)
        self._draw_summary(ui, summary)
        if not self.rounds:
            ui.paint.paragraph(
                "No drawings this time. Press Enter to try again.", sheet, align="centre"
            )
        cells = sheet.grid(5, 2 if len(self.rounds) <= 10 else 4, 8)
        for index, cell in zip(range(self.page * PAGE, len(self.rounds)), cells, strict=False):
            self._draw_round(ui, cell, index)
        if self.asking is not None:
            self._draw_question(ui, page, self.asking)
        self.teacher.draw(ui, page)

    def _can_teach(self, index: int) -> bool:
        round = self.rounds[index]
        return not round.points and bool(round.strokes) and not self.is_taught(index)

    def _standing(self) -> str:
        if self.score.unranked:
            return f"This run was {self.score.unranked}, so it stays out of the top ten."
        if self.score not in self.top:
            return f"Your best is {self.top[0].points:,}."
        rank = self.top.index(self.score) + 1
        return (
            "A new best!" if rank == 1 and self.score.points else f"Number {rank} in your top ten."
        )

    def _draw_summary(self, ui: Widgets, box: Box) -> None:
        paint, medal = ui.paint, self.mode.medal(self.score.points)
        paint.panel(box)
        badge, rest = box.middle(box.w - 32, 390).cut_top(150)
        colour = theme.MEDALS[medal] if medal else theme.RAISED
        x, y = badge.at(0.5, 0.6)
        for side in (-1, 1):
            ribbon = theme.mix(colour, theme.PANEL, 0.6)
            paint.panel(Box(x + 13 * side - 11, badge.y, 22, 60), ribbon, 3)
        paint.disc((x, y), 58, colour)
        paint.disc((x, y), 49, theme.mix(colour, theme.BACKGROUND, 0.3), rim=2)
        name, ink = (medal.capitalize(), theme.BACKGROUND) if medal else ("No medal", theme.MUTED)
        paint.text(
            name,
            Box(x - 50, y - 20, 100, 40),
            theme.TITLE if medal else theme.BODY,
            ink,
            "centre",
            True,
        )
        figure, rest = rest.cut_top(56, 0)
        paint.text(f"{self.score.points:,}", figure, theme.LARGE, align="centre", bold=True)
        count, rest = rest.cut_top(24)
        paint.text(self.headline, count, align="centre")
        standing, goal = rest.cut_top(72)
        paint.paragraph(self._standing(), standing, colour=theme.ACCENT, align="centre")
        for next_medal, bar in zip(MEDALS, self.mode.medals, strict=True):
            if self.score.points < bar:
                paint.paragraph(f"{next_medal.capitalize()} takes {bar:,}.", goal, align="centre")
                break

    def _draw_round(self, ui: Widgets, box: Box, index: int) -> None:
        round, paint = self.rounds[index], ui.paint
        if self._can_teach(index):
            ui.area(Control(f"round {index + 1}", box, partial(self.ask, index)), theme.RAISED)
        else:
            paint.panel(box)
        top, rest = box.inset(8, 6).cut_top(18, 4)
        bottom, picture = rest.cut_bottom(16, 4)
        mark, colour = ("✓", theme.ACCENT) if round.points else ("✗", theme.WRONG)
        paint.text(f"{mark} {round.prompt}", top, theme.SMALL, colour, bold=True)
        if round.was_dictated or top.w > 150:
            paint.text(f"+{round.points}", top, theme.SMALL, colour, "right")
        elif round.points:
            paint.text(f"+{round.points}", picture._replace(h=16), theme.SMALL, colour, "right")
        pictures.sketch(paint, picture.middle(picture.w * 0.8, picture.h * 0.9), round.strokes)
        paint.text(f"{round.seconds:.1f} s", bottom, theme.SMALL, theme.MUTED)
        paint.text(
            "taught" if self.is_taught(index) else _seen(round),
            bottom,
            theme.SMALL,
            theme.MUTED,
            "right",
        )

    def _draw_question(self, ui: Widgets, page: Box, index: int) -> None:
        attempt = self.rounds[index]
        title, buttons = "Which digit did you write?", [("Cancel", "Esc", partial(self.ask, None))]
        if attempt.was_dictated and attempt.answer is not None:
            meant = words.named(attempt.prompt)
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
                theme.RAISED,
            )
            ui.paint.text(str(digit), place, align="centre")


def _seen(round: Attempt) -> str:
    reading = round.reading
    if reading is None:
        return "blank"
    return "no digit" if reading.refused else f"{reading.text}: {reading.confidence:.0%}"
