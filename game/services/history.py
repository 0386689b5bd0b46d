"""A player's runs, and what the screens ask about them."""

from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

MEDALS = ("", "bronze", "silver", "gold")  # as a file names them
TOP = 10
UNTIMED = "untimed"  # a reason to be unranked, and so a list of its own in the records


class Score(NamedTuple):
    mode: str
    points: int
    date: str  # when the run began, in ISO 8601 and local time
    model: str
    unranked: str  # why it stays out of the top ten; empty if it does not
    pace: str = "normal"
    medal: str = ""
    name: str = ""  # of its file, once it has one

    @property
    def day(self) -> str:
        return self.date[:10]

    @property
    def list_name(self) -> str:
        """Its pace, or `UNTIMED`."""
        return UNTIMED if self.unranked == UNTIMED else self.pace


class History:
    def __init__(self, scores: list[Score]) -> None:
        self.scores = scores  # oldest first
        self._by_mode: dict[str, list[Score]] = {}
        for score in scores:
            self._by_mode.setdefault(score.mode, []).append(score)

    def listed(self, mode: str, list_name: str) -> list[Score]:
        """The ranked runs at a pace, or those that had no clock."""
        runs = self._by_mode.get(mode, [])
        return [run for run in runs if run.unranked in ("", UNTIMED) and run.list_name == list_name]

    def top(self, mode: str, list_name: str) -> list[Score]:
        return sorted(self.listed(mode, list_name), key=lambda score: -score.points)[:TOP]

    def best_medal(self, mode: str, list_name: str) -> str:
        won = {score.medal for score in self.listed(mode, list_name)}
        return max(won, key=MEDALS.index, default="")

    def has_begun(self, mode: str, day: date) -> bool:
        return day.isoformat() in {run.day for run in self._unseeded(mode)}

    def stamps(self, mode: str) -> dict[str, str]:
        """Each day on which a run was finished, with the medal of the first."""
        runs = reversed(self._unseeded(mode))
        return {run.day: run.medal for run in runs if run.unranked != "unfinished"}

    def days_in_a_row(self, mode: str, today: date) -> int:
        """Up to today or, while today's run is still to come, yesterday."""
        stamps = self.stamps(mode)
        last = today if today.isoformat() in stamps else today - timedelta(1)
        return next(days for days in count() if (last - timedelta(days)).isoformat() not in stamps)

    def _unseeded(self, mode: str) -> list[Score]:
        """A seeded run had other prompts than its day's."""
        return [run for run in self._by_mode.get(mode, []) if run.unranked != "seeded"]
