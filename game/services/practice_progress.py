"""What a player has practised: each fact's history, and the lessons that are passed."""

from datetime import date
from typing import Any, NamedTuple

from .shared_file import SharedFile
from .store import Store, typed

FILE, VERSION = "practice.json", 1


class Practised(NamedTuple):
    facts: dict[str, tuple[int, int]]  # right answers in a row; the last day asked
    passed: set[str]
    latest: str  # the lesson that was last worked on


class PracticeProgress(SharedFile[Practised]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, FILE, VERSION, _parse, _to_json, Practised({}, set(), ""))

    def note(self, lesson: str, fact: str, rights: int, day: int) -> None:
        self.change(lambda old: Practised(old.facts | {fact: (rights, day)}, old.passed, lesson))

    def note_passed(self, lesson: str) -> None:
        self.change(lambda old: Practised(old.facts, old.passed | {lesson}, lesson))


def _to_json(practised: Practised) -> dict[str, Any]:
    facts = {
        text: [rights, date.fromordinal(day).isoformat()]
        for text, (rights, day) in practised.facts.items()
    }
    return {"facts": facts, "passed": sorted(practised.passed), "latest": practised.latest}


def _parse(record: dict[str, Any]) -> Practised:
    facts = {
        text: (max(typed(rights, int), 0), date.fromisoformat(day).toordinal())
        for text, (rights, day) in typed(record["facts"], dict).items()
    }
    passed = {typed(name, str) for name in typed(record["passed"], list)}
    return Practised(facts, passed, typed(record["latest"], str))
