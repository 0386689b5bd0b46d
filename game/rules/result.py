"""How a run ended, in the form that the results screen and the records take from every game."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from nn.arrays import Array
from nn.digits.reading import Reading

from .modes import Mode

Timing = tuple[int, float, int]  # the answer that was wanted, seconds, points

MISS_SECONDS = 6  # a miss counts as at least this slow, however soon it was skipped


@dataclass(frozen=True, eq=False)
class Attempt:
    """One drawing, and what came of it."""

    prompt: str  # as it was shown; empty if the drawing answered nothing in particular
    answer: int | None  # without a prompt, what was probably meant
    strokes: list[Array]
    reading: Reading | None  # None for a blank canvas
    seconds: float
    points: int  # 0 for a miss

    @property
    def was_dictated(self) -> bool:
        """Only then do we know what the player meant to write: a sum may be got wrong."""
        return self.prompt == str(self.answer)


class Stage(NamedTuple):
    name: str
    creature: str  # that stands for it
    stars: int
    was_played: bool


@dataclass(frozen=True, eq=False)
class Result:
    mode: Mode
    points: int
    attempts: tuple[Attempt, ...]
    headline: str  # such as "9 of 10 right"
    timings: tuple[Timing, ...]  # for the records
    facts: tuple[tuple[str, str], ...] = ()  # each a name and a value
    stages: tuple[Stage, ...] = ()


def digit_seconds(timings: Iterable[Timing]) -> dict[int, float]:
    """How long each digit usually takes, quickest first."""
    times: dict[int, list[float]] = {}
    for answer, seconds, points in timings:
        if 0 <= answer <= 9:  # a longer answer says little of any one digit
            times.setdefault(answer, []).append(seconds if points else max(seconds, MISS_SECONDS))
    return dict(sorted(((d, median(t)) for d, t in times.items()), key=lambda pair: pair[1]))
