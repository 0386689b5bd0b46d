"""One go at a lesson of arithmetic. There is no clock, and unread ink never counts."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random

import numpy as np

from nn.arrays import Array
from nn.digits.reading import Reading

from ..canvas import Canvas
from ..judging import CLEAR, LEAST_CONFIDENCE, PATIENCE
from ..paces import Pace
from ..result import Attempt, Result
from .backwards import is_backwards
from .facts import COUNT, DIVIDE, Fact
from .ladder import FACTS, Lesson
from .memory import Memory, Trace
from .mode import PracticeMode

POINTS = 100
SHORT_CUT = 4  # so many right and quick from the start, among the harder half, pass the lesson
MOST_REVIEWS = 4  # facts that are due from other lessons
SEEN_SECONDS = 1.5  # sooner than this, a press of Enter was meant for the question before
SMALLEST = 0.08  # of the canvas: any less is a slip of the mouse
RECALL_SECONDS = 3  # and a digit's time: an answer begun later was worked out, not known
SHOWING_SECONDS = {"RIGHT": 0.9, "BACKWARDS": 2.6}


class Phase(Enum):
    ASKING = auto()
    RIGHT = auto()
    BACKWARDS = auto()  # the right answer, with a digit the wrong way round
    EXPLAINING = auto()  # until `go_on`, or `dispute`
    OVER = auto()


def _probes(lesson: Lesson, rng: Random) -> list[Fact]:
    """From the harder half of each of its tables in turn."""
    tables = [lesson.facts]
    if lesson.facts[0].sign == DIVIDE:
        tables = [
            tuple(f for f in lesson.facts if f.a == a) for a in sorted({f.a for f in lesson.facts})
        ]
    shuffled = [
        rng.sample(facts[len(facts) // 2 :], len(facts) - len(facts) // 2) for facts in tables
    ]
    return [fact for facts in zip(*shuffled, strict=True) for fact in facts][:SHORT_CUT]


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
        self._read, self._pace, self._today, self._rng = read, pace, today, rng
        self.attempts: list[Attempt] = []
        self.unread = 0  # drawings, so far
        self.backwards: int | None = None  # the digit that was
        self.took_short_cut = False
        is_new = not any(fact.text in memory.traces for fact in lesson.facts)
        self._probes = _probes(lesson, rng) if is_new else []
        self._reviews = [f for f in memory.due(FACTS.values(), today) if f not in lesson.facts][
            :MOST_REVIEWS
        ]
        self._before: Trace | None = None
        self._seen: tuple[int, Reading | None] = -1, None  # a canvas version, and its reading
        self._lifted_seconds = 0.0
        self.is_copying = self._is_unsettled = False
        self._ask()

    @property
    def is_passed(self) -> bool:
        return self.took_short_cut or all(map(self.memory.is_known, self.lesson.facts))

    @property
    def result(self) -> Result:
        points = sum(attempt.points for attempt in self.attempts)
        if self.phase is Phase.OVER:  # the questions that were not needed count as right
            points += POINTS * (self.mode.questions - len(self.attempts))
        known = sum(map(self.memory.is_known, self.lesson.facts))
        right = sum(attempt.points > 0 for attempt in self.attempts)
        state = "passed" if self.is_passed else f"{known} of {len(self.lesson.facts)} known"
        is_only_slow = not self.is_passed and right == len(self.attempts)
        facts = ((self.lesson.name, "getting quicker" if is_only_slow else state),)
        headline = (
            "You knew it already!"
            if self.took_short_cut
            else f"{right} of {len(self.attempts)} right"
        )
        return Result(self.mode, points, tuple(self.attempts), headline, (), facts)

    def update(self, dt: float) -> None:
        self.phase_seconds += dt
        if self.phase is Phase.ASKING:
            self._watch(dt)
        elif self.phase_seconds >= SHOWING_SECONDS.get(self.phase.name, float("inf")):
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
        count = len(self.attempts)
        self.took_short_cut |= 0 < len(self._probes) == count and self._is_flawless
        is_done = self.took_short_cut or (
            self.is_passed and count >= SHORT_CUT and not self.memory.due(self._pool, self._today)
        )
        if count == self.mode.questions or (is_done and not self._reviews):
            self._enter(Phase.OVER)
        else:
            self._ask()

    @property
    def _is_flawless(self) -> bool:
        return all(map(self.memory.is_known, self._probes[: len(self.attempts)])) and all(
            a.points for a in self.attempts
        )

    @property
    def _pool(self) -> Sequence[Fact]:
        """The lesson's facts, and any others that were missed in this go."""
        missed = [FACTS[attempt.prompt] for attempt in self.attempts if not attempt.points]
        return list(dict.fromkeys([*self.lesson.facts, *missed]))

    def _ask(self) -> None:
        count = len(self.attempts)
        if count < len(self._probes) and self._is_flawless:
            self.fact = self._probes[count]
        elif self._reviews and (count % 2 or self.is_passed):
            self.fact = self._reviews.pop(0)
        else:
            self.fact = self.memory.choose(self._pool, self._today, self._rng)
        self._began_after: float | None = None
        self.is_copying = self._is_unsettled = False
        self._enter(Phase.ASKING)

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
        self.backwards = self._backwards_digit(reading, answer) if reading else None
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
        if self.is_copying:
            self._enter(Phase.RIGHT) if is_right else self.canvas.reset()
            return
        allowed = (
            RECALL_SECONDS + self._pace.digit_seconds + self.fact.a * (self.fact.sign == COUNT)
        )
        self._before = self.memory.traces.get(self.fact.text)
        self.memory.record(self.fact, self._today, is_right, (self._began_after or 0) > allowed)
        points = POINTS * is_right
        self.attempts.append(
            Attempt(self.fact.text, self.fact.answer, strokes, reading, self.phase_seconds, points)
        )
        self._enter(
            Phase.BACKWARDS
            if self.backwards is not None
            else Phase.RIGHT
            if is_right
            else Phase.EXPLAINING
        )

    def _backwards_digit(self, reading: Reading, answer: str) -> int | None:
        """If the answer is right but for the way round of a digit: which one."""
        strokes = self.canvas.strokes
        parts = [(strokes, reading.text)]
        if len(answer) > 1:
            parts = [
                ([strokes[number] for number in glyph.strokes], glyph.text)
                for glyph in reading.glyphs
            ]
        if len(parts) != len(answer):
            return None
        wrong = [
            (ink, int(digit))
            for (ink, text), digit in zip(parts, answer, strict=True)
            if text != digit
        ]
        all_backwards = all(
            is_backwards(*part, lambda ink: self._read(ink).probabilities) for part in wrong
        )
        return wrong[0][1] if wrong and all_backwards else None

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_seconds, self._lifted_seconds = phase, 0.0, 0.0
        self.canvas.reset()
