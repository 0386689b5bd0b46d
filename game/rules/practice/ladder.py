"""The ladder of lessons. A lesson's name is its name in a player's file too."""

from collections.abc import Callable
from typing import NamedTuple

from .facts import COUNT, DIVIDE, MINUS, PLUS, TIMES, Fact, grid


class Lesson(NamedTuple):
    name: str
    facts: tuple[Fact, ...] = ()  # easiest first
    digits: tuple[int, ...] = ()  # to learn to write, in a lesson with no facts
    sample: str = ""  # a sum, for a child who cannot read its name

    @property
    def topic(self) -> str:
        """The sign of its facts; none for writing."""
        return self.facts[0].sign if self.facts else ""


def _writing(first: int, second: int) -> Lesson:
    return Lesson(f"Write {first} and {second}", digits=(first, second))


def _counting(first: int, last: int) -> Lesson:
    facts = tuple(Fact(COUNT, count) for count in range(first, last + 1))
    return Lesson(f"Count to {last}", facts)


def _some(name: str, sign: str, belongs: Callable[[Fact], bool]) -> Lesson:
    facts = tuple(sorted(filter(belongs, grid(sign)), key=lambda fact: fact.whole))
    return Lesson(name, facts, sample=facts[len(facts) // 2].text)


def _sums(sign: str, least: int, most: int) -> Lesson:
    name = f"Add to {most}" if sign == PLUS else f"Take away, to {most}"
    return _some(name, sign, lambda fact: least <= fact.whole <= most)


def _table(number: int) -> Lesson:
    return _some(f"{number} times", TIMES, lambda fact: fact.a == number)._replace(
        sample=f"× {number}"
    )


def _sharing(*numbers: int) -> Lesson:
    return _some(
        f"Divide by {', '.join(map(str, numbers))}", DIVIDE, lambda fact: fact.a in numbers
    )


LADDER = (
    *(_writing(1, 7), _writing(0, 6), _writing(2, 3), _writing(4, 5), _writing(8, 9)),
    *(_counting(1, 5), _counting(6, 10)),
    *(_sums(PLUS, 2, 5), _sums(MINUS, 2, 5), _sums(PLUS, 6, 8), _sums(MINUS, 6, 8)),
    *(_sums(PLUS, 9, 10), _sums(MINUS, 9, 10), _sums(PLUS, 11, 13), _sums(MINUS, 11, 13)),
    *(_sums(PLUS, 14, 20), _sums(MINUS, 14, 20)),
    *map(_table, (2, 10, 5, 3, 4, 6, 7, 8, 9, 11, 12)),
    *(_sharing(2, 5, 10), _sharing(3, 4, 6), _sharing(7, 8, 9), _sharing(11, 12)),
)
FACTS = {fact.text: fact for lesson in LADDER for fact in lesson.facts}
