"""The records: the top ten of each mode, progress, and the quickest and slowest digits."""

from functools import partial

from game.rules.modes import all_modes
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.services.scores import TOP, digit_seconds
from game.ui import theme
from game.ui.box import Box
from game.ui.charts import Axis, Series, line_chart, titled
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

RECENT_RUNS = 100


class RecordsScene(Scene):
    sky = sky_for(theme.HUES["gold"])

    def __init__(self, state: AppState, route: routes.Records) -> None:
        super().__init__(state)
        self.show(route.mode or next(iter(all_modes())))

    def show(self, name: str) -> None:
        self.mode = all_modes()[name]
        self.top = self.user.scores.top(name)
        self.runs = self.user.scores.ranked(name)[-RECENT_RUNS:]
        self.digit_seconds = list(digit_seconds(self.runs).items())

    def draw(self, ui: Widgets, page: Box) -> None:
        tabs, body = self.header(ui, page, "Records").cut_top(theme.BUTTON_HEIGHT)
        buttons: list[Button] = [
            (name.capitalize(), str(number), partial(self.show, name))
            for number, name in enumerate(all_modes(), start=1)
        ]
        ui.buttons(tabs, buttons, chosen=[self.mode.name.capitalize()])
        if not self.top:
            ui.paint.panel(body)
            text, button = body.middle(420, 100).cut_top(48)
            words = f"Finish a timed run of {self.mode.name} to set your first record."
            ui.paint.paragraph(words, text, align="centre")
            play = ("Play now", "Enter", self.to(routes.Play(self.mode)))
            ui.button(button.middle(170, button.h), play, primary=True)
            return
        table, side = body.columns(2)
        self._draw_table(ui, titled(ui.paint, table, "Top ten"))
        digits, chart = side.cut_bottom(132)
        points = [(number, run.points) for number, run in enumerate(self.runs, start=1)]
        x = Axis("run", 1, max(len(points), 2), least_step=1)
        y = Axis("points", 0, max(1.1 * self.top[0].points, 100))
        line_chart(ui.paint, chart, "Progress", x, y, [Series("", points, theme.ACCENT, 3)])
        ends = (
            ("Quickest digits", self.digit_seconds),
            ("Slowest digits", self.digit_seconds[::-1]),
        )
        for (title, ranked), box in zip(ends, digits.columns(2), strict=True):
            places = titled(ui.paint, box, title).columns(3)
            for (digit, seconds), place in zip(ranked, places, strict=False):
                caption, figure = place.cut_bottom(20, 0)
                ui.paint.text(str(digit), figure, theme.LARGE, align="centre", bold=True)
                ui.paint.text(f"{seconds:.1f} s", caption, theme.SMALL, theme.MUTED, "centre")

    def _draw_table(self, ui: Widgets, box: Box) -> None:
        for rank, (score, row) in enumerate(zip(self.top, box.rows(TOP, 0), strict=False), 1):
            medal = self.mode.medal(score.points)
            cells = (
                (22, str(rank), theme.MUTED, theme.BODY),
                (64, f"{score.points:,}", theme.TEXT, theme.BODY),
                (56, medal or "", theme.MEDALS[medal] if medal else theme.MUTED, theme.SMALL),
                (90, score.day, theme.MUTED, theme.SMALL),
            )
            for width, text, colour, size in cells:
                cell, row = row.cut_left(width)
                ui.paint.text(text, cell, size, colour, "right", bold=colour == theme.TEXT)
            ui.paint.text(score.model, row, theme.SMALL, theme.MUTED, "right")
