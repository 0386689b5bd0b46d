"""Finished runs. Each is a file of its own, so two copies of the game never compete for one."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from .store import Store, typed, unique_name

VERSION = 1
TOP = 10
USUAL_PACE = "normal"  # of a score that names none


@dataclass(frozen=True)
class Score:
    mode: str
    points: int
    date: str  # when the run began, in ISO 8601 and local time
    model: str
    unranked: str  # why it stays out of the top ten; empty if it does not
    rounds: tuple[tuple[int, float, int], ...]  # the digit asked for, seconds, points
    pace: str = USUAL_PACE

    @property
    def day(self) -> str:
        return self.date[:10]


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Score] = {}

    def add(self, score: Score, now: datetime) -> None:
        name = unique_name(now)
        self._known[name] = score
        self._store.save_json(
            self._store.folder / "scores" / f"{name}.json", VERSION, asdict(score)
        )

    def all(self) -> list[Score]:
        """Oldest first, with any that another copy of the game has added."""
        for path in self._store.files("scores", ".json"):
            if path.stem not in self._known and (
                score := self._store.load_json(path, VERSION, _parse)
            ):
                self._known[path.stem] = score
        return [self._known[name] for name in sorted(self._known)]

    def ranked(self, mode: str, pace: str = USUAL_PACE) -> list[Score]:
        return [
            score
            for score in self.all()
            if (score.mode, score.pace) == (mode, pace) and not score.unranked
        ]

    def top(self, mode: str, pace: str = USUAL_PACE) -> list[Score]:
        return sorted(self.ranked(mode, pace), key=lambda score: -score.points)[:TOP]

    def played(self, mode: str, day: str) -> bool:
        """A seeded run had other prompts, so it does not count."""
        return any((s.mode, s.day) == (mode, day) and s.unranked != "seeded" for s in self.all())


def _parse(record: dict[str, Any]) -> Score:
    mode, date, model, unranked = (
        typed(record[k], str) for k in ("mode", "date", "model", "unranked")
    )
    rounds = tuple((typed(d, int), typed(s, float), typed(p, int)) for d, s, p in record["rounds"])
    pace = typed(record.get("pace", USUAL_PACE), str)
    return Score(mode, typed(record["points"], int), date, model, unranked, rounds, pace)
