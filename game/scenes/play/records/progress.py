"""Beside a top ten: medals and a chart, or the calendar; and the quickest and slowest digits."""

from functools import partial

from game.rules.modes import MEDALS, Mode
from game.rules.result import Timing, digit_seconds
from game.scenes.parts.daily import Calendar, is_daily
from game.scenes.parts.pace_picker import chosen_pace
from game.services.errand import Errand
from game.services.history import History
from game.services.scores import PAUSE, Scores
from game.services.user_folder import UserFolder
from game.ui import pictures, theme
from game.ui.art.icons import MEDAL, MEDAL_SHADOW
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.charts import Axis, Series, line_chart, titled
from game.ui.painter import Painter
from game.ui.widgets import Widgets
from nn.digits.synthetic.handwriting import model_digit
from nn.work import Work

RECENT_RUNS, FEWEST_CHARTED = 100, 3
ENOUGH_ROUNDS = 1000  # a hundred of each digit: older ones would only hide a change


class Progress:
    def __init__(self, user: UserFolder, history: History, mode: Mode, list_name: str) -> None:
        self._hue = theme.HUES[mode.hue]
        self._runs = history.listed(mode.name, list_name)[-RECENT_RUNS:]
        self._bars = mode.medals.get(list_name, mode.medals[chosen_pace(user).name])
        self._won = ("", *MEDALS).index(history.best_medal(mode.name, list_name))
        self.calendar = Calendar(history, mode, user.now().date()) if is_daily(mode) else None
        self.digit_seconds: dict[int, float] = {}
        self._errand = Errand()
        self._errand.start(self._time_digits(user.scores), partial(setattr, self, "digit_seconds"))

    def _time_digits(self, scores: Scores) -> Work[dict[int, float]]:
        timings: list[Timing] = []
        for run in reversed(self._runs):
            if len(timings) < ENOUGH_ROUNDS:
                timings += scores.rounds(run)
                yield PAUSE
        return digit_seconds(timings)

    def update(self) -> bool:
        return self._errand.update()

    def draw(self, ui: Widgets, box: Box) -> None:
        if self._runs:
            digits, box = box.cut_bottom(112)
            self._draw_digits(ui.paint, digits)
        if self.calendar:
            self.calendar.draw(ui.paint, box, 5)
        else:
            shelf, chart = box.cut_top(132)
            self._draw_medals(ui.paint, shelf)
            self._draw_chart(ui, chart)

    def _draw_chart(self, ui: Widgets, box: Box) -> None:
        if len(self._runs) < FEWEST_CHARTED:
            words = f"After {FEWEST_CHARTED} runs I will chart your progress."
            ui.advice(box.middle(box.w, min(box.h, 110)), words, "sure")
            return
        points = [(number, run.points) for number, run in enumerate(self._runs, start=1)]
        x = Axis("", 1, len(points), least_step=1)
        y = Axis("", 0, max(1.1 * max(run.points for run in self._runs), 100))
        line_chart(ui.paint, box, "Your runs", x, y, [Series("", points, self._hue, 3)])

    def _draw_medals(self, paint: Painter, box: Box) -> None:
        for rank, card in enumerate(box.columns(len(MEDALS))):
            medal, is_won = MEDALS[rank], rank < self._won
            paint.plate(card, theme.MEDALS[medal] if is_won else None)
            caption, picture = card.inset(10).cut_bottom(22, 4)
            if is_won:
                fit_sprite(paint, MEDAL, picture, theme.MEDALS[medal])
                words, colour = f"{medal.capitalize()} ✓", theme.TEXT
            else:
                fit_sprite(paint, MEDAL_SHADOW, picture, theme.LIT, glows=False)
                words, colour = f"Score {self._bars[rank]:,}", theme.MUTED
            paint.fitted_text(words, caption, theme.BODY, colour, "centre")

    def _draw_digits(self, paint: Painter, box: Box) -> None:
        timed = list(self.digit_seconds.items())
        middle = (len(timed) + 1) // 2
        ends = {"Quickest digits": timed[:middle], "Slowest digits": timed[middle:][::-1]}
        for (title, ranked), half in zip(ends.items(), box.columns(2), strict=True):
            places = titled(paint, half, title).columns(3)
            for (digit, seconds), place in zip(ranked, places, strict=False):
                caption, figure = place.cut_bottom(20, 0)
                pictures.sketch(paint, figure, model_digit(digit), self._hue)
                paint.text(f"{seconds:.1f} s", caption, theme.SMALL, theme.MUTED, "centre")
