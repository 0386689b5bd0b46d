"""What a run of Storm remembers for its results."""

from collections import deque
from collections.abc import Collection

from ..result import Attempt, Result, digit_seconds
from ..scribe import Outcome, Verdict
from .fight import Fight
from .mode import StormMode
from .worlds import WORLDS

MOST_KEPT = 10  # unread drawings
MOST_TIMINGS = 500


class Tally:
    def __init__(self) -> None:
        self.stars: dict[int, int] = {}  # by the number of each world that was cleared
        self._unread: deque[Attempt] = deque(maxlen=MOST_KEPT)
        self._timings: deque[tuple[int, float, int]] = deque(maxlen=MOST_TIMINGS)

    def note(self, verdict: Verdict, answers: Collection[str], points: int) -> None:
        if points:
            self._timings.append((int(verdict.text), round(verdict.seconds, 3), points))
        elif verdict.outcome is Outcome.UNREAD:
            shares = verdict.reading.probabilities
            digits = sorted(int(answer) for answer in answers if len(answer) == 1)
            likeliest = max(digits, key=shares.__getitem__, default=None)
            self._unread.append(
                Attempt("", likeliest, verdict.strokes, verdict.reading, verdict.seconds, 0)
            )

    def result(self, mode: StormMode, fight: Fight, number: int) -> Result:
        """`number` is that of the world in which the run ended."""
        if mode.is_endless:
            headline = f"Worlds cleared: {len(self.stars)}"
        else:
            headline = (
                "The storm is over!"
                if len(WORLDS) - 1 in self.stars
                else f"Reached {WORLDS[number].name}"
            )
        slowest = list(digit_seconds(self._timings))[:-4:-1]
        facts = (
            ("Best combo", f"{fight.best_combo} at once"),
            ("Longest streak", str(fight.best_streak)),
            ("Slowest digits", ", ".join(map(str, slowest)) or "none yet"),
        )
        stages = [(WORLDS[n % len(WORLDS)].name, stars) for n, stars in self.stars.items()]
        stages += [(WORLDS[number % len(WORLDS)].name, 0)] * (number not in self.stars)
        return Result(
            mode,
            fight.score,
            tuple(self._unread),
            headline,
            tuple(self._timings),
            facts,
            tuple(stages[-len(WORLDS) :]),
        )
