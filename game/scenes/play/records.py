"""The records: each mode's top ten at each pace, progress, and the quickest and slowest digits."""

from datetime import date
from functools import partial

from game.rules.modes import MEDALS, all_modes
from game.rules.result import digit_seconds
from game.scenes.parts import routes
from game.scenes.parts.daily import Calendar, is_daily
from game.scenes.parts.pace_picker import LOOKS, chosen_pace
from game.scenes.parts.scene import AppState, Scene
from game.services.scores import TOP, UNTIMED, Score
from game.services.settings import SHIPPED
from game.ui import pictures, theme
from game.ui.art.icons import MEDAL, MEDAL_SHADOW
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.charts import Axis, Series, line_chart, titled
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.synthetic.handwriting import model_digit

RECENT_RUNS, FEWEST_CHARTED = 100, 3
LISTS = {**{pace: key for pace, (key, _) in LOOKS.items()}, UNTIMED: "U"}


class RecordsScene(Scene):
    def __init__(self, state: AppState, route: routes.Records) -> None:
        super().__init__(state)
        self.mode = all_modes()[route.mode or next(iter(all_modes()))]
        self.pace, self.shows_everyone = route.pace or chosen_pace(self.user).name, False
        self.players = self.user.players.all()
        self.show()

    def show(self, **changes: object) -> None:
        vars(self).update(changes)
        name, self.hue = self.mode.name, theme.HUES[self.mode.hue]
        self.sky, self.top = sky_for(self.hue), self.user.scores.top(name, self.pace)
        self.rows = [(score, score.model * (score.model != SHIPPED)) for score in self.top]
        if self.shows_everyone:  # each player's best
            bests = ((self.user.scores_of(p).top(name, self.pace), p.name) for p in self.players)
            self.rows = sorted(
                ((top[0], who) for top, who in bests if top), key=lambda row: -row[0].points
            )
        self.runs = self.user.scores.listed(name, self.pace)[-RECENT_RUNS:]
        self.digit_seconds = list(digit_seconds(t for run in self.runs for t in run.rounds).items())
        self.calendar = Calendar(self.user, self.mode) if is_daily(self.mode) else None

    def draw(self, ui: Widgets, page: Box) -> None:
        paces: list[Button] = [
            (pace.capitalize(), key, partial(self.show, pace=pace)) for pace, key in LISTS.items()
        ]
        everyone: Button = (
            "Everyone",
            "E",
            partial(self.show, shows_everyone=not self.shows_everyone),
        )
        tabs, body = self.header(ui, page, "Records").cut_top(theme.BUTTON_HEIGHT)
        chosen = [
            self.mode.name.capitalize(),
            self.pace.capitalize(),
            *["Everyone"] * self.shows_everyone,
        ]
        lists = [*paces, *[everyone] * (len(self.players) > 1)]
        ui.buttons(page.cut_right(128 * len(lists))[0]._replace(h=tabs.h), lists, chosen=chosen)
        modes: list[Button] = [
            (name.capitalize(), mode.key, partial(self.show, mode=mode))
            for name, mode in all_modes().items()
            if mode.is_ranked
        ]
        ui.buttons(tabs, modes, chosen=chosen)
        if not self.rows:
            play = ("Play now", "Enter", self.to(routes.Play(self.mode)))
            ui.advice(
                body,
                f"No {self.pace} {self.mode.name} records yet. Shall we set one?",
                "sure",
                play,
            )
            return
        table, side = body.columns(2)
        self._draw_table(ui, table, side)
        if len(self.rows) > TOP:
            return
        if self.digit_seconds:
            digits, side = side.cut_bottom(112)
            self._draw_digits(ui, digits)
        if self.calendar:
            self.calendar.draw(ui.paint, side, 5)
            return
        shelf, side = side.cut_top(132)
        self._draw_medals(ui, shelf)
        if len(self.runs) < FEWEST_CHARTED:
            ui.advice(
                side.middle(side.w, min(side.h, 110)),
                f"After {FEWEST_CHARTED} runs I will chart your progress.",
                "sure",
            )
            return
        points = [(number, run.points) for number, run in enumerate(self.runs, start=1)]
        x = Axis("", 1, len(points), least_step=1)
        y = Axis("", 0, max(1.1 * self.top[0].points, 100))
        line_chart(ui.paint, side, "Your runs", x, y, [Series("", points, self.hue, 3)])

    def _draw_medals(self, ui: Widgets, box: Box) -> None:
        best = max(
            (
                MEDALS.index(run.medal)
                for run in self.user.scores.listed(self.mode.name, self.pace)
                if run.medal
            ),
            default=-1,
        )
        bars = self.mode.medals.get(self.pace, self.mode.medals[chosen_pace(self.user).name])
        for rank, (medal, bar, card) in enumerate(zip(MEDALS, bars, box.columns(3), strict=True)):
            is_won = rank <= best
            ui.paint.plate(card, theme.MEDALS[medal] if is_won else None)
            caption, picture = card.inset(10).cut_bottom(22, 4)
            art = MEDAL if is_won else MEDAL_SHADOW
            fit_sprite(ui.paint, art, picture, theme.MEDALS[medal] if is_won else theme.LIT, is_won)
            words = f"{medal.capitalize()} ✓" if is_won else f"Score {bar:,}"
            ui.paint.fitted_text(
                words, caption, theme.BODY, theme.TEXT if is_won else theme.MUTED, "centre"
            )

    def _draw_digits(self, ui: Widgets, box: Box) -> None:
        middle = (len(self.digit_seconds) + 1) // 2
        quick, slow = self.digit_seconds[:middle], self.digit_seconds[middle:]
        ends = {"Quickest digits": quick, "Slowest digits": slow[::-1]}
        for (title, ranked), half in zip(ends.items(), box.columns(2), strict=True):
            for (digit, seconds), place in zip(
                ranked, titled(ui.paint, half, title).columns(3), strict=False
            ):
                caption, figure = place.cut_bottom(20, 0)
                pictures.sketch(ui.paint, figure, model_digit(digit), self.hue)
                ui.paint.text(f"{seconds:.1f} s", caption, theme.SMALL, theme.MUTED, "centre")

    def _draw_table(self, ui: Widgets, box: Box, overflow: Box) -> None:
        """The best is large. A whole class runs on into `overflow`."""
        first, rest = titled(
            ui.paint, box, "Everyone's best" if self.shows_everyone else "Top ten"
        ).cut_top(88, 4)
        places = [first, *rest.rows(TOP - 1, 0)]
        if len(self.rows) > TOP:
            ui.paint.plate(overflow)
            places += overflow.inset(14, 10).rows(2 * TOP, 0)
        for rank, (row, place) in enumerate(zip(self.rows, places, strict=False), start=1):
            number, place = place.cut_left(26, 8)
            ui.paint.text(str(rank), number, colour=theme.MUTED, align="right")
            self._draw_row(ui, place, *row)

        for rank, place in list(enumerate(places[:TOP], start=1))[len(self.rows) :]:
            number, slot = place.cut_left(26, 12)
            ui.paint.text(str(rank), number, colour=theme.FAINT, align="right")
            ui.paint.panel(slot.inset(0, 5), theme.BACKGROUND, 8)

    def _draw_row(self, ui: Widgets, box: Box, score: Score, who: str) -> None:
        is_first = box.h > 60
        badge, box = box.cut_left(max(box.h, 44), 8)
        if score.medal:
            fit_sprite(ui.paint, MEDAL, badge, theme.MEDALS[score.medal], glows=is_first)
        figure, details = box.cut_top(56, 0) if is_first else box.cut_left(90, 0)
        ui.paint.text(
            f"{score.points:,}",
            figure,
            theme.LARGE if is_first else min(20, 0.8 * box.h),
            bold=True,
        )
        when, name = details.cut_right(140, 4)
        ui.paint.text(who, name, colour=theme.TEXT if self.shows_everyone else theme.MUTED)
        ui.paint.text(f"{score.medal}  {_said(score.day)}", when, theme.SMALL, theme.MUTED, "right")


def _said(day: str) -> str:
    try:
        return f"{date.fromisoformat(day):%d %b %Y}".lstrip("0")
    except ValueError:  # a file can hold anything
        return day
