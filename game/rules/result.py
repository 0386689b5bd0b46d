"""How a run ended, in the form that the results screen and the records take from every game."""

from dataclasses import dataclass

from nn.arrays import Array
from nn.digits.reading import Reading

from .modes import Mode


@dataclass(frozen=True, eq=False)
class Attempt:
    """One drawing, and what came of it."""

    prompt: str  # as it was shown; empty if the drawing answered nothing in particular
    answer: int | None
    strokes: list[Array]
    reading: Reading | None  # None for a blank canvas
    seconds: float
    points: int  # 0 for a miss

    @property
    def was_dictated(self) -> bool:
        """Only then do we know what the player meant to write: a sum may be got wrong."""
        return self.prompt == str(self.answer)


@dataclass(frozen=True, eq=False)
class Result:
    mode: Mode
    points: int
    attempts: tuple[Attempt, ...]
    headline: str  # such as "9 of 10 right"
    facts: tuple[tuple[str, str], ...] = ()  # each a name and a value

    @property
    def timings(self) -> tuple[tuple[int, float, int], ...]:
        """For the records: the answer wanted, seconds and points of each attempt that had one."""
        return tuple(
            (a.answer, round(a.seconds, 3), a.points) for a in self.attempts if a.answer is not None
        )
