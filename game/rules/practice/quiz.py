"""One go at a lesson of arithmetic. There is no clock, and unread ink never counts."""

import math
from collections.abc import Callable
from enum import Enum, auto
from random import Random

import numpy as np

from nn.arrays import Array
from nn.digits.reading import Reading

from ..canvas import Canvas
from ..judging import CLEAR, LEAST_CONFIDENCE, PATIENCE
from ..paces import Pace
from ..result import Attempt, Result
from .backwards import backwards_digit
from .facts import COUNT
from .ladder import Lesson
from .memory import Memory, Trace
from .mode import PracticeMode
from .questions import Questions

POINTS = 100
SEEN_SECONDS = 1.5  # sooner than this, a press of Enter was meant for the question before
SMALLEST = 0.08  # of the canvas: any less is a slip of the mouse
RECALL_SECONDS = 3  # and a digit's time: an answer begun later was worked out, not known


class Phase(Enum):
    ASKING = auto()
    RIGHT = auto()
    BACKWARDS = auto()  # the right answer, with a digit the wrong way round
    EXPLAINING = auto()  # until `go_on`, or `dispute`
    OVER = auto()


SHOWING_SECONDS = {Phase.RIGHT: 0.9, Phase.BACKWARDS: 2.6}


class Quiz:
    def __init__(
        self,
        mode: PracticeMode,
        lesson: Lesson,
        memory: Memory,
        canvas: Canvas,
        read: Callable[[list[Array]], Reading],
        pace: Pace,
        today: int,
        rng: Random,
    ) -> None:
        self.mode, self.lesson, self.memory, self.canvas = mode, lesson, memory, canvas
        self._read, self._pace, self._today = read, pace, today
        self.attempts: list[Attempt] = []
        self.unread = 0  # drawings, so far
        self.backwards: int | None = None  # the digit that was
        self.questions = Questions(lesson, memory, today, rng)
        self._before: Trace | None = None
        self._seen: tuple[int, Reading | None] = -1, None  # a canvas version, and its reading
        self._lifted_seconds = 0.0
        self.is_copying = self._is_unsettled = False
        self._next()

    @property
    def result(self) -> Result:
        points = sum(attempt.points for attempt in self.attempts)
        if self.phase is Phase.OVER:  # the questions that were not needed count as right
            points += POINTS * (self.mode.questions - len(self.attempts))
        known = sum(map(self.memory.is_known, self.lesson.facts))
        right = sum(attempt.points > 0 for attempt in self.attempts)
        state = f"{known} of {len(self.lesson.facts)} known"
        if self.questions.is_passed or right == len(self.attempts):
            state = "passed" if self.questions.is_passed else "getting quicker"
        headline, facts = f"{right} of {len(self.attempts)} right", ((self.lesson.name, state),)
        if self.questions.took_short_cut:
            headline = "You knew it already!"
        return Result(self.mode, points, tuple(self.attempts), headline, (), facts)

    def update(self, dt: float) -> None:
        self.phase_seconds += dt
        if self.phase is Phase.ASKING:
            self._watch(dt)
        elif self.phase_seconds >= SHOWING_SECONDS.get(self.phase, math.inf):
            self.go_on()

    def submit(self) -> None:
        """Judges the ink now. A blank means "I don't know", once the question has been seen."""
        self.canvas.lift()
        if self.phase is not Phase.ASKING or (
            self.canvas.blank and self.phase_seconds < SEEN_SECONDS
        ):
            return
        if self.is_copying:
            self._next()
        else:
            self._judge(self._read(self.canvas.strokes) if self.canvas.strokes else None)

    def dispute(self) -> None:
        """The child says that it was misread: the answer is struck out, and asked for again."""
        self.attempts.pop()
        del self.memory.traces[self.fact.text]
        if self._before:
            self.memory.traces[self.fact.text] = self._before
        self._enter(Phase.ASKING)

    def go_on(self) -> None:
        """After a miss, the child writes the right answer. A doubtful one is asked for again."""
        self.is_copying = self.phase is Phase.EXPLAINING
        if self.is_copying or self._is_unsettled:
            self._is_unsettled = False
            self._enter(Phase.ASKING)
        else:
            self._next()

    def _next(self) -> None:
        self._began_after: float | None = None
        self.is_copying = self._is_unsettled = False
        if fact := self.questions.after(self.attempts, self.mode.questions):
            self.fact = fact
        self._enter(Phase.ASKING if fact else Phase.OVER)

    def _watch(self, dt: float) -> None:
        canvas = self.canvas
        self._lifted_seconds = 0 if canvas.pen_down or canvas.blank else self._lifted_seconds + dt
        if self._began_after is None and not canvas.blank:
            self._began_after = self.phase_seconds
        if self._lifted_seconds < self._pace.lift_seconds:
            return
        if self._seen[0] != canvas.version:
            self._seen = canvas.version, self._read(canvas.strokes)
        reading, answer = self._seen[1], str(self.fact.answer)
        assert reading
        is_short = len(reading.text or answer) < len(answer)
        lifts = 1 if reading.text == answer else PATIENCE * (1 + is_short)
        if self._lifted_seconds >= max(lifts * self._pace.lift_seconds, 0.5 * lifts):
            self._judge(reading)

    def _judge(self, reading: Reading | None) -> None:
        answer, strokes = str(self.fact.answer), self.canvas.strokes
        if strokes and np.ptp(np.concatenate(strokes), axis=0).max() < SMALLEST:
            self.canvas.reset()
            return
        self.backwards = backwards_digit(strokes, reading, answer, self._read) if reading else None
        if reading and self.backwards is not None and reading.text and reading.confidence >= CLEAR:
            # A backwards 2 and a good 6 are much alike, so it counts neither way.
            self._is_unsettled, self._began_after = True, math.inf
            self._enter(Phase.BACKWARDS)
            return
        is_right = bool(
            self.backwards is not None
            or (reading and reading.text == answer and reading.confidence >= LEAST_CONFIDENCE)
        )
        if reading and not is_right and (reading.text is None or reading.confidence < CLEAR):
            self.unread += 1
            self.canvas.reset()
            return
        if not self.is_copying:
            self._mark(reading, is_right)
        elif is_right:
            self._enter(Phase.RIGHT)
        else:
            self.canvas.reset()

    def _mark(self, reading: Reading | None, is_right: bool) -> None:
        fact, strokes, points = self.fact, self.canvas.strokes, POINTS * is_right
        allowed = RECALL_SECONDS + self._pace.digit_seconds + fact.a * (fact.sign == COUNT)
        self._before = self.memory.traces.get(fact.text)
        self.memory.record(fact, self._today, is_right, (self._began_after or 0) > allowed)
        self.attempts.append(
            Attempt(fact.text, fact.answer, strokes, reading, self.phase_seconds, points)
        )
        if self.backwards is not None:
            self._enter(Phase.BACKWARDS)
        else:
            self._enter(Phase.RIGHT if is_right else Phase.EXPLAINING)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_seconds, self._lifted_seconds = phase, 0.0, 0.0
        self.canvas.reset()
