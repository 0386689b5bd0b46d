"""What a child knows of each fact, and so which to ask next. It sees only the answers."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from .facts import Fact

# A wrong or slow fact comes back after this many other questions, for each right answer that it
# has had since; after that, in this many days. Sooner wastes questions, and later loses the fact.
QUESTIONS_BETWEEN = (2, 4, 9)
DAYS_BETWEEN = (1, 7, 30, 90)
SETTLED = len(QUESTIONS_BETWEEN)
KNOWN_AT_ONCE = SETTLED + 2  # what a fact that was right and quick at first sight counts as


class Trace(NamedTuple):
    rights: int  # in a row
    day: int  # on which it was last asked


class Memory:
    def __init__(self, traces: dict[str, Trace] | None = None) -> None:
        self.traces = traces or {}  # by each fact's text
        self._count = 0  # of questions
        self._asked_at: dict[str, int] = {}

    def is_known(self, fact: Fact) -> bool:
        return fact.text in self.traces and self.traces[fact.text].rights >= SETTLED

    def due(self, facts: Iterable[Fact], today: int) -> list[Fact]:
        """Those that have been seen and should be asked again by now, the shakiest first."""
        due = [f for f in facts if (t := f.text) in self.traces and self._wait(t, today) <= (0, 0)]
        return sorted(due, key=lambda fact: self.traces[fact.text].rights)

    def choose(self, facts: Sequence[Fact], today: int, rng: Random) -> Fact:
        """A fact that is due; else a new one; else the one that will be due soonest."""
        others = [fact for fact in facts if self._asked_at.get(fact.text) != self._count] or facts
        new = [fact for fact in others if fact.text not in self.traces]
        if due := self.due(others, today):
            return due[0]
        if new:
            return rng.choice(new[:4])
        return min(
            others,
            key=lambda fact: (self._wait(fact.text, today), self._asked_at.get(fact.text, 0)),
        )

    def record(self, fact: Fact, today: int, is_right: bool, is_slow: bool = False) -> None:
        """A slow answer was worked out and not remembered, so that fact is not yet settled."""
        before = self.traces.get(fact.text)
        rights = before.rights + 1 if before else KNOWN_AT_ONCE
        if before and before.rights >= SETTLED and before.day == today:
            rights = before.rights  # only a night's sleep shows that it has lasted
        if is_slow:
            rights = (
                SETTLED if before and before.rights == SETTLED - 1 else min(rights, SETTLED - 1)
            )
        self._count += 1
        self.traces[fact.text] = Trace(rights * is_right, today)
        self._asked_at[fact.text] = self._count

    def _wait(self, text: str, today: int) -> tuple[int, int]:
        """Days, and then questions, until it is due."""
        rights, day = self.traces[text]
        if rights >= SETTLED:
            return max(
                day + DAYS_BETWEEN[min(rights - SETTLED, len(DAYS_BETWEEN) - 1)] - today, 0
            ), 0
        since = self._count - self._asked_at.get(text, -len(self.traces) - max(QUESTIONS_BETWEEN))
        return 0, QUESTIONS_BETWEEN[rights] - since
