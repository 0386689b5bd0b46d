"""The records: the top ten of each mode, progress, and the quickest and slowest digits."""

from functools import partial
from itertools import zip_longest

from game.rules.modes import all_modes
from game.rules.result import digit_seconds
from game.scenes.parts import routes
from game.scenes.parts.pace_picker import chosen_pace, draw_pace_picker
from game.scenes.parts.scene import AppState, Scene
from game.services.scores import TOP
from game.ui import pictures, theme
from game.ui.art.icons import MEDAL
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.charts import Axis, Series, line_chart, titled
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.synthetic.handwriting import model_digit

RECENT_RUNS = 100


class RecordsScene(Scene):
    def __init__(self, state: AppState, route: routes.Records) -> None:
        super().__init__(state)
        self.show(route.mode or next(iter(all_modes())))

    def show(self, name: str) -> None:
        self.mode, self.pace = all_modes()[name], chosen_pace(self.user).name
        self.hue = theme.HUES[self.mode.hue]
        self.sky = sky_for(self.hue)
        self.top = self.user.scores.top(name, self.pace)
        self.runs = self.user.scores.ranked(name, self.pace)[-RECENT_RUNS:]
        self.digit_seconds = list(digit_seconds(t for run in self.runs for t in run.rounds).items())

    def draw(self, ui: Widgets, page: Box) -> None:
        if self.pace != chosen_pace(self.user).name:
            self.show(self.mode.name)
        paces = page.cut_right(460)[0]._replace(h=theme.BUTTON_HEIGHT)
        draw_pace_picker(ui, paces, self.user)
        tabs, body = self.header(ui, page, "Records").cut_top(theme.BUTTON_HEIGHT)
        buttons: list[Button] = [
            (name.capitalize(), str(mode.order), partial(self.show, name))
            for name, mode in all_modes().items()
        ]
        ui.buttons(tabs, buttons, chosen=[self.mode.name.capitalize()])
        if not self.top:
            play = ("Play now", "Enter", self.to(routes.Play(self.mode)))
            ui.advice(body, f"No {self.mode.name} records yet. Shall we set one?", "sure", play)
            return
        table, side = body.columns(2)
        self._draw_table(ui, titled(ui.paint, table, "Top ten"))
        digits, chart = side.cut_bottom(132)
        points = [(number, run.points) for number, run in enumerate(self.runs, start=1)]
        x = Axis("run", 1, max(len(points), 2), least_step=1)
        y = Axis("points", 0, max(1.1 * self.top[0].points, 100))
        line_chart(ui.paint, chart, "Progress", x, y, [Series("", points, self.hue, 3)])
        ends = (
            ("Quickest digits", self.digit_seconds),
            ("Slowest digits", self.digit_seconds[::-1]),
        )
        for (title, ranked), box in zip(ends, digits.columns(2), strict=True):
            places = titled(ui.paint, box, title).columns(3)
            for (digit, seconds), place in zip(ranked, places, strict=False):
                caption, figure = place.cut_bottom(20, 0)
                pictures.sketch(ui.paint, figure, model_digit(digit), self.hue)
                ui.paint.text(f"{seconds:.1f} s", caption, theme.SMALL, theme.MUTED, "centre")

    def _draw_table(self, ui: Widgets, box: Box) -> None:
        """The best is large, with its medal."""
        rows = [*box.cut_top(0.24 * box.h, 4)]
        rows[1:] = rows[1].rows(TOP - 1, 0)
        for rank, (score, row) in enumerate(zip_longest(self.top, rows), start=1):
            number, row = row.cut_left(26, 8)
            ui.paint.text(
                str(rank), number, colour=theme.MUTED if score else theme.LIT, align="right"
            )
            if score is None:
                ui.meter(row.middle(row.w - 20, 4), 0)
                continue
            badge, row = row.cut_left(max(row.h, 44), 8)
            if medal := self.mode.medal(score.points):
                fit_sprite(ui.paint, MEDAL, badge, theme.MEDALS[medal], glows=rank == 1)
            ui.paint.text(f"{score.points:,}", row, theme.LARGE if rank == 1 else 20, bold=True)
            details = ", ".join(filter(None, (medal, score.day)))
            if rank == 1:
                ui.paint.text(
                    score.model,
                    row.cut_bottom(0.5 * row.h)[0].cut_right(150)[0],
                    theme.SMALL,
                    theme.MUTED,
                    "right",
                )
            else:
                details += f", {score.model}"
            ui.paint.text(
                details, row.cut_right(0.66 * row.w)[0], theme.SMALL, theme.MUTED, "right"
            )
