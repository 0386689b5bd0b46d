"""Finished runs. Each is a file of its own, so two copies of the game never compete for one."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from typing import Any

from .store import Store, typed, unique_name

VERSION = 2
MEDALS = ("", "bronze", "silver", "gold")  # as a file names them
TOP = 10
UNTIMED = "untimed"  # a reason to be unranked, and so a list of its own in the records
# Version 1 kept no pace and no medal. Its runs were at normal pace, and these scores earned them.
VERSION_1_MEDALS = {
    "classic": (1200, 3000, 4300),
    "blitz": (5000, 15_000, 26_000),
    "sums": (2500, 6500, 9800),
    "daily": (1200, 2900, 4100),
}


@dataclass(frozen=True)
class Score:
    mode: str
    points: int
    date: str  # when the run began, in ISO 8601 and local time
    model: str
    unranked: str  # why it stays out of the top ten; empty if it does not
    rounds: tuple[tuple[int, float, int], ...]  # the answer asked for, seconds, points
    pace: str = "normal"
    medal: str = ""

    @property
    def day(self) -> str:
        return self.date[:10]


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Score] = {}

    def add(self, score: Score, now: datetime, replacing: str = "") -> str:
        """Returns its name, under which a later state of the same run can replace it."""
        name = replacing or unique_name(now)
        self._known[name] = score
        self._store.save_json(
            self._store.folder / "scores" / f"{name}.json", VERSION, asdict(score)
        )
        return name

    def all(self) -> list[Score]:
        """Oldest first, with any that another copy of the game has added."""
        for name in self._store.names("scores", ".json"):
            if name not in self._known:
                path = self._store.folder / "scores" / f"{name}.json"
                if score := self._store.load_json(path, VERSION, _parse):
                    self._known[name] = score
        return [self._known[name] for name in sorted(self._known)]

    def listed(self, mode: str, pace: str = "normal") -> list[Score]:
        """The ranked runs at a pace. `UNTIMED` gives those that had no clock."""
        runs = [score for score in self.all() if score.mode == mode]
        if pace == UNTIMED:
            return [score for score in runs if score.unranked == UNTIMED]
        return [score for score in runs if score.pace == pace and not score.unranked]

    def top(self, mode: str, pace: str = "normal") -> list[Score]:
        return sorted(self.listed(mode, pace), key=lambda score: -score.points)[:TOP]

    def best_medal(self, mode: str, pace: str) -> str:
        return max((score.medal for score in self.listed(mode, pace)), key=MEDALS.index, default="")

    def has_begun(self, mode: str, day: str) -> bool:
        """A seeded run had other prompts, so it does not count."""
        return any((s.mode, s.day) == (mode, day) and s.unranked != "seeded" for s in self.all())

    def stamps(self, mode: str) -> dict[str, str]:
        """Each day on which a run was finished, with the medal of the first."""
        runs = [
            s for s in self.all() if s.mode == mode and s.unranked not in ("seeded", "unfinished")
        ]
        return {score.day: score.medal for score in reversed(runs)}

    def days_in_a_row(self, mode: str, today: date) -> int:
        """Up to today or, while today's run is still to come, yesterday."""
        stamps = self.stamps(mode)
        last = today if today.isoformat() in stamps else today - timedelta(1)
        return next(
            n for n in range(len(stamps) + 1) if (last - timedelta(n)).isoformat() not in stamps
        )


def _parse(record: dict[str, Any]) -> Score:
    mode, began, model, unranked = (
        typed(record[k], str) for k in ("mode", "date", "model", "unranked")
    )
    points = typed(record["points"], int)
    rounds = tuple((typed(d, int), typed(s, float), typed(p, int)) for d, s, p in record["rounds"])
    if record["version"] == 1:
        won = sum(points >= bar for bar in VERSION_1_MEDALS.get(mode, ()))
        record = record | {"pace": "normal", "medal": MEDALS[won]}
    medal = MEDALS[MEDALS.index(record["medal"])]
    return Score(mode, points, began, model, unranked, rounds, typed(record["pace"], str), medal)
