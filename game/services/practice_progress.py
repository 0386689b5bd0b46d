"""What a player has practised: each fact's history, and the lessons that are passed."""

from datetime import date
from typing import Any

from .store import Store, typed

VERSION = 1


class PracticeProgress:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.folder / "practice.json"
        self.facts: dict[str, tuple[int, int]] = {}  # right answers in a row; the last day asked
        self.passed: set[str] = set()
        self.latest = ""  # the lesson that was last worked on
        self._unsaved: dict[str, tuple[int, int]] = {}
        self._catch_up()

    def note(self, lesson: str, fact: str, rights: int, day: int) -> None:
        self.latest = lesson
        self._unsaved[fact] = rights, day
        self._save()

    def note_passed(self, lesson: str) -> None:
        self.latest = lesson
        self.passed.add(lesson)
        self._save()

    def _save(self) -> None:
        self._catch_up()  # with another copy of the game
        facts = {
            text: [rights, date.fromordinal(day).isoformat()]
            for text, (rights, day) in self.facts.items()
        }
        if self._store.save_json(
            self._path,
            VERSION,
            {"facts": facts, "passed": sorted(self.passed), "latest": self.latest},
        ):
            self._unsaved = {}

    def _catch_up(self) -> None:
        facts, passed, latest = self._store.load_json(self._path, VERSION, _parse) or (
            {},
            set(),
            "",
        )
        self.facts |= facts | self._unsaved
        self.passed |= passed
        self.latest = self.latest or latest


def _parse(record: dict[str, Any]) -> tuple[dict[str, tuple[int, int]], set[str], str]:
    facts = {
        text: (max(typed(rights, int), 0), date.fromisoformat(day).toordinal())
        for text, (rights, day) in typed(record["facts"], dict).items()
    }
    return (
        facts,
        {typed(name, str) for name in typed(record["passed"], list)},
        typed(record["latest"], str),
    )
