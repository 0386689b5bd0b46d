"""The daily's calendar, for the screens that show it."""

from datetime import date

from game.rules.challenge.mode import ChallengeMode
from game.rules.modes import Mode
from game.services.history import History
from game.ui.box import Box
from game.ui.calendar import draw_days
from game.ui.charts import titled
from game.ui.painter import Painter


def is_daily(mode: Mode) -> bool:
    return isinstance(mode, ChallengeMode) and mode.follows_date


class Calendar:
    def __init__(self, history: History, mode: Mode, today: date) -> None:
        self._today, self._stamps = today, history.stamps(mode.name)
        self.days_in_a_row = history.days_in_a_row(mode.name, today)
        self.is_stamped = today.isoformat() in self._stamps

    @property
    def streak(self) -> str:
        return f"{self.days_in_a_row} day{'s' * (self.days_in_a_row != 1)} in a row"

    def draw(self, paint: Painter, box: Box, weeks: int) -> None:
        draw_days(paint, titled(paint, box, self.streak), self._stamps, self._today, weeks)
