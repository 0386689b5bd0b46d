"""One run of a mode. Time moves only through `update`."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby
from random import Random

from nn.arrays import Array
from nn.digits.reading import Reading

from ..canvas import Canvas
from ..judging import CERTAIN, LATE_SECONDS, LEAST_CONFIDENCE, MAY_BECOME, PATIENCE, finishes
from ..paces import NORMAL, Pace
from ..result import Attempt, Result
from . import scoring
from .mode import ChallengeMode
from .prompts import Prompt, answers

COUNT_IN_SECONDS = 1.8
SHOWING_SECONDS = 2.0
CLOSING_SECONDS = 1.1
TRIES = 2  # at a sum


class Phase(Enum):
    COUNT_IN = auto()
    DRAWING = auto()
    SHOWING = auto()  # how the missed digit is drawn
    CLOSING = auto()
    OVER = auto()


class Challenge:
    def __init__(
        self,
        mode: ChallengeMode,
        canvas: Canvas,
        read: Callable[[Canvas], Reading],
        rng: Random,
        pace: Pace = NORMAL,
        untimed: bool = False,
    ) -> None:
        self.mode, self.canvas, self.pace, self.untimed = mode, canvas, pace, untimed
        self._read, self._rng, self._answers = read, rng, answers(rng)
        self.phase, self.phase_seconds = Phase.COUNT_IN, 0.0
        self.rounds: list[Attempt] = []
        self.streak = 0
        self.run_seconds = 0.0
        self.prompt, self.next_prompt = self._ask(0), self._ask(1)
        self.wrong_answers: list[tuple[Reading, list[Array]]] = []  # to this round's sum
        self.had_a_rest = False  # a round that was paused earns nothing for speed
        self._suspect: tuple[Reading, list[Array]] | None = None  # a clear wrong answer to a sum
        self._lifted_seconds = 0.0
        self._reading: Reading | None = None
        self._judged_version = canvas.version
        self._may_be_late = False  # the first stroke of this round might belong to the last

    @property
    def score(self) -> int:
        return sum(round.points for round in self.rounds)

    @property
    def result(self) -> Result:
        right = sum(r.points > 0 for r in self.rounds)
        headline = f"{right} of {len(self.rounds)} right"
        streaks = [len(list(run)) for won, run in groupby(r.points > 0 for r in self.rounds) if won]
        facts = (("Longest streak", str(max(streaks, default=0))),)
        timings = tuple((r.answer or 0, round(r.seconds, 3), r.points) for r in self.rounds)
        return Result(self.mode, self.score, tuple(self.rounds), headline, timings, facts)

    @property
    def round_count(self) -> int | None:
        """None when only the clock ends the run."""
        return None if self.mode.run_seconds and not self.untimed else self.mode.rounds

    @property
    def clock(self) -> tuple[float, float] | None:
        """The seconds left and the seconds allowed, on whichever clock is running."""
        if self.untimed:
            return None
        if self.mode.run_seconds:
            allowed = self.mode.run_seconds * self.pace.clock
            return max(allowed - self.run_seconds, 0), allowed
        first, last = self.mode.round_seconds or (scoring.SLOW_SECONDS,) * 2
        allowed = (first + (last - first) * self._difficulty(len(self.rounds))) * self.pace.clock
        used = {Phase.COUNT_IN: 0, Phase.DRAWING: self.phase_seconds}.get(self.phase, allowed)
        return max(allowed - used, 0), allowed

    def update(self, dt: float) -> None:
        self.phase_seconds += dt
        if self.phase in (Phase.DRAWING, Phase.SHOWING):
            self.run_seconds += dt
        if self.phase is Phase.DRAWING:
            self._play(dt)
        elif self.phase is Phase.COUNT_IN and self.phase_seconds >= COUNT_IN_SECONDS:
            self._enter(Phase.DRAWING)
        elif self.phase is Phase.SHOWING and self.phase_seconds >= SHOWING_SECONDS:
            self._next_round()
        elif self.phase is Phase.CLOSING and self.phase_seconds >= CLOSING_SECONDS:
            self._enter(Phase.OVER)

    def skip(self) -> None:
        if self.phase is Phase.DRAWING:
            self._end_round(0)
            self._enter(Phase.SHOWING)

    def _play(self, dt: float) -> None:
        canvas, clock = self.canvas, self.clock
        self._lifted_seconds = 0 if canvas.pen_down else self._lifted_seconds + dt
        self._return_late_stroke()
        out_of_time = clock is not None and clock[0] <= 0
        if (not canvas.pen_down or out_of_time) and self._judged_version != canvas.version:
            suspect, reading = self._suspect, self._look()
            if (
                reading
                and reading.digit == self.prompt.answer
                and reading.confidence >= LEAST_CONFIDENCE
            ):
                seconds = None if self.untimed else self.phase_seconds / self.pace.clock
                seconds = scoring.SLOW_SECONDS if seconds and self.had_a_rest else seconds
                self._end_round(scoring.points(seconds, reading.confidence, self.streak))
                self._next_round()
                return
            if suspect and not reading:  # wiping a wrong answer does not take it back
                self._strike(*suspect)
        if self._suspect and self._lifted_seconds >= self._patience(self._suspect[0]):
            self._strike(*self._suspect)
        if self.phase is not Phase.DRAWING:
            return
        if out_of_time and self.mode.run_seconds:
            self._enter(Phase.CLOSING)  # the round that the bell cut short is no miss
        elif out_of_time:
            self.skip()

    def _look(self) -> Reading | None:
        self._judged_version = self.canvas.version
        self._reading = None if self.canvas.blank else self._read(self.canvas)
        seen, answer = self._reading, str(self.prompt.answer)
        self._suspect = None
        if (
            self.prompt.is_sum
            and seen
            and seen.text not in (None, answer)
            and seen.confidence >= CERTAIN
        ):
            self._suspect = seen, self.canvas.strokes
        return seen

    def _patience(self, reading: Reading) -> float:
        """How long a wrong answer has to grow into another. It gives no hint of the right one."""
        return self.pace.lift_seconds * (PATIENCE if reading.text in MAY_BECOME else 1.5)

    def _strike(self, reading: Reading, strokes: list[Array]) -> None:
        """A wrong answer to a sum breaks the streak, and the last one loses the round."""
        self._suspect = None
        if self.canvas.blank and str(self.prompt.answer) in MAY_BECOME.get(reading.best, ""):
            return  # it may have been the right answer's first stroke
        self.wrong_answers.append((reading, strokes))
        self.streak = 0
        self.canvas.reset()
        if len(self.wrong_answers) == TRIES:
            self.skip()

    def _return_late_stroke(self) -> None:
        if not self._may_be_late or self.canvas.pen_down:
            return
        if not self.canvas.strokes:
            self._may_be_late = self.phase_seconds < LATE_SECONDS
            return
        last, (stroke, *others) = self.rounds[-1], self.canvas.strokes
        digit, asked = last.answer or 0, self.prompt.answer
        self._may_be_late = not others and finishes(stroke, digit, last.strokes, asked)
        if self._may_be_late:
            self.rounds[-1] = replace(last, strokes=[*last.strokes, stroke])
            self.canvas.reset()

    def _end_round(self, points: int) -> None:
        self.canvas.lift()
        reading, strokes = self._reading if points else self._look(), self.canvas.strokes
        if not strokes and self.wrong_answers:
            reading, strokes = self.wrong_answers[-1]
        self.rounds.append(Attempt(*self.prompt, strokes, reading, self.phase_seconds, points))
        self.streak = self.streak + 1 if points else 0
        self._may_be_late = points > 0

    def _next_round(self) -> None:
        if len(self.rounds) == self.round_count:
            self._enter(Phase.CLOSING)
        else:
            self.wrong_answers, self.had_a_rest = [], False
            self.prompt, self.next_prompt = self.next_prompt, self._ask(len(self.rounds) + 1)
            self._enter(Phase.DRAWING)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_seconds, self._suspect = phase, 0.0, None
        self.canvas.reset()

    def _difficulty(self, index: int) -> float:
        return min(index / max(self.mode.rounds - 1, 1), 1)

    def _ask(self, index: int) -> Prompt:
        return self.mode.ask(next(self._answers), self._difficulty(index), self._rng)
