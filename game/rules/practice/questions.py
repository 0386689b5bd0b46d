"""Which fact a lesson asks next, and when it has asked enough."""

from random import Random

from ..result import Attempt
from .facts import DIVIDE, Fact
from .ladder import FACTS, Lesson
from .memory import Memory

SHORT_CUT = 4  # so many right and quick from the start, among the harder half, pass the lesson
MOST_REVIEWS = 4  # facts that are due from other lessons


class Questions:
    def __init__(self, lesson: Lesson, memory: Memory, today: int, rng: Random) -> None:
        self._lesson, self._memory, self._today, self._rng = lesson, memory, today, rng
        self.took_short_cut = False
        is_new = not any(fact.text in memory.traces for fact in lesson.facts)
        self._probes = _probes(lesson, rng) if is_new else []
        due = memory.due(FACTS.values(), today)
        self._reviews = [fact for fact in due if fact not in lesson.facts][:MOST_REVIEWS]

    @property
    def is_passed(self) -> bool:
        return self.took_short_cut or all(map(self._memory.is_known, self._lesson.facts))

    def after(self, attempts: list[Attempt], most: int) -> Fact | None:
        """None once this go is over."""
        memory, count = self._memory, len(attempts)
        missed = [FACTS[attempt.prompt] for attempt in attempts if not attempt.points]
        pool = list(dict.fromkeys([*self._lesson.facts, *missed]))
        is_flawless = not missed and all(map(memory.is_known, self._probes[:count]))
        self.took_short_cut |= 0 < len(self._probes) == count and is_flawless
        is_settled = self.is_passed and count >= SHORT_CUT and not memory.due(pool, self._today)
        if count == most or ((self.took_short_cut or is_settled) and not self._reviews):
            return None
        if count < len(self._probes) and is_flawless:
            return self._probes[count]
        if self._reviews and (count % 2 or self.is_passed):
            return self._reviews.pop(0)
        return memory.choose(pool, self._today, self._rng)


def _probes(lesson: Lesson, rng: Random) -> list[Fact]:
    """From the harder half of each of its tables in turn."""
    tables: dict[int, list[Fact]] = {}
    for fact in lesson.facts:
        tables.setdefault(fact.a * (fact.sign == DIVIDE), []).append(fact)
    harder = [facts[len(facts) // 2 :] for facts in tables.values()]
    shuffled = [rng.sample(facts, len(facts)) for facts in harder]
    return [fact for facts in zip(*shuffled, strict=True) for fact in facts][:SHORT_CUT]
