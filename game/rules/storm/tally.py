"""What a run of Storm remembers for its results."""

from collections import deque
from collections.abc import Collection

import numpy as np

from ..result import Attempt, Result, Stage, digit_seconds
from ..scribe import Outcome, Verdict
from .fight import Fight
from .mode import StormMode
from .worlds import WORLDS

MOST_KEPT = 5  # unread drawings
LIKELY = 0.02  # below this, the network's guess at unread ink is not offered as a lesson
MOST_TIMINGS = 500


class Tally:
    def __init__(self) -> None:
        self.stars: dict[int, int] = {}  # by the number of each world that was cleared
        self._unread: deque[Attempt] = deque(maxlen=MOST_KEPT)
        self._timings: deque[tuple[int, float, int]] = deque(maxlen=MOST_TIMINGS)

    def note(self, verdict: Verdict, answers: Collection[str], points: int) -> None:
        if points:
            self._timings.append((int(verdict.text), round(verdict.seconds, 3), points))
        elif verdict.outcome is Outcome.UNREAD and _could_be_a_digit(verdict):
            reading = verdict.reading
            is_likely = reading.best in answers and reading.probabilities.max() >= LIKELY
            meant = int(reading.best) if is_likely else None
            self._unread.append(Attempt("", meant, verdict.strokes, reading, verdict.seconds, 0))

    def result(self, mode: StormMode, fight: Fight, number: int) -> Result:
        """`number` is that of the world in which the run ended."""
        if mode.is_endless:
            headline = f"Worlds cleared: {len(self.stars)}"
        else:
            headline = (
                "The storm is over!"
                if len(WORLDS) - 1 in self.stars
                else f"Stopped in {WORLDS[number].name}"
            )
        slowest = list(digit_seconds(self._timings))[:-4:-1]
        facts = (
            ("Best combo", f"{fight.best_combo} at once"),
            ("Longest streak", str(fight.best_streak)),
            ("Slowest digits", ", ".join(map(str, slowest)) or "none yet"),
        )
        first = 0 if not mode.is_endless else max(number + 1 - len(WORLDS), 0)
        worlds = ((n, WORLDS[n % len(WORLDS)]) for n in range(first, first + len(WORLDS)))
        stages = (
            Stage(
                w.name,
                w.boss.__name__.lower(),
                self.stars.get(n, 0),
                n == number or n in self.stars,
            )
            for n, w in worlds
        )
        return Result(
            mode,
            fight.score,
            tuple(self._unread),
            headline,
            tuple(self._timings),
            facts,
            tuple(stages),
        )


def _could_be_a_digit(verdict: Verdict) -> bool:
    """And not a stray bar, or several digits in a heap."""
    across, down = np.ptp(np.concatenate(verdict.strokes), axis=0)
    return bool(across < 1.3 * down and len(verdict.strokes) <= 3 and len(verdict.text) < 2)
