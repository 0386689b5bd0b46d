"""Learning to write a digit: watch it, trace it, follow a fading guide, and write it alone."""

from collections.abc import Callable
from enum import Enum, auto

import numpy as np

from nn.arrays import Array
from nn.digits.ink.pen import end_to_end, fill_in
from nn.digits.reading import Reading
from nn.digits.synthetic.handwriting import model_digit

from ..canvas import Canvas
from ..guessing import named
from ..judging import CERTAIN, LEAST_CONFIDENCE
from ..result import Attempt, Result
from .backwards import is_backwards, mirrored
from .ladder import Lesson
from .mode import PracticeMode

# Lengths are shares of the canvas.
ON_THE_LINE = 0.11  # a small child with a mouse stays within this
LEAST_COVERED, MOST_ASTRAY = 0.8, 0.3  # shares of the guide, and of the ink
NEAR_THE_START = 0.22
SMALLEST = 0.2
RIGHT_SECONDS, PATIENT_SECONDS = 0.7, 2.6  # with the pen up, before a drawing is judged
WATCH_SECONDS, PRAISE_SECONDS, FLIP_SECONDS = 3.4, 1.5, 2.6
TRIES = 3  # and then it goes back a step
UNFINISHED = "Keep going, right to the end."
SHAPES = (
    "Round and round, back to the top.",
    "Straight down from the top.",
    "Over the hill, slide down, and across.",
    "Round one bump, then round another.",
    "Down, across, then a line right down.",
    "Down, round a tummy, then a hat.",
    "Curl down, and loop at the bottom.",
    "Across the top, then slide down.",
    "Make an S, and climb back up.",
    "A loop at the top, then down.",
)


class Step(Enum):
    WATCH = auto()
    TRACE = auto()
    FADE = auto()
    ALONE = auto()


class Writing:
    def __init__(
        self,
        mode: PracticeMode,
        lesson: Lesson,
        canvas: Canvas,
        read: Callable[[list[Array]], Reading],
    ) -> None:
        self.mode, self.lesson, self.canvas, self._read = mode, lesson, canvas, read
        self.tasks = [(digit, step) for digit in lesson.digits for step in Step]
        self.done = 0
        self.attempts: list[Attempt] = []
        self.remark, self.remarks = "", 0  # the latest, and how many there have been
        self.flipping: list[Array] | None = None  # a backwards digit, being turned over
        self.is_praising = False
        self.seconds = self._lifted_seconds = 0.0  # in this state
        self._tries, self._judged_version, self._waiting_on = 0, -1, -1

    @property
    def is_passed(self) -> bool:
        return self.done == len(self.tasks)

    @property
    def task(self) -> tuple[int, Step]:
        return self.tasks[min(self.done, len(self.tasks) - 1)]

    @property
    def takes_ink(self) -> bool:
        return not (
            self.is_passed or self.is_praising or self.flipping or self.task[1] is Step.WATCH
        )

    @property
    def result(self) -> Result:
        """Every step that is done earns its points, however many tries it took."""
        points = self.mode.medals["normal"][-1] * self.done // len(self.tasks)
        first, second = self.lesson.digits
        headline = f"You can write {first} and {second}!" if self.is_passed else "A good start!"
        return Result(self.mode, points, tuple(self.attempts), headline, ())

    def update(self, dt: float) -> None:
        self.seconds += dt
        if self.is_praising or self.task[1] is Step.WATCH:
            if self.seconds >= (PRAISE_SECONDS if self.is_praising else WATCH_SECONDS):
                self.done, self._tries = self.done + 1, 0
                self._begin()
        elif self.flipping:
            if self.seconds >= FLIP_SECONDS:
                self._begin()
        else:
            canvas = self.canvas
            self._lifted_seconds = (
                0 if canvas.pen_down or canvas.blank else self._lifted_seconds + dt
            )
            is_last_look = (
                self._lifted_seconds >= PATIENT_SECONDS and canvas.version != self._waiting_on
            )
            if is_last_look or (
                self._lifted_seconds >= RIGHT_SECONDS and self._judged_version != canvas.version
            ):
                self._judged_version = canvas.version
                self._judge(is_last_look)

    def _judge(self, is_last_look: bool) -> None:
        digit, strokes = self.task[0], self.canvas.strokes
        reading = self._read(strokes)
        is_flipped = is_backwards(strokes, digit, lambda ink: self._read(ink).probabilities)
        is_another = reading.digit not in (None, digit) and reading.confidence >= CERTAIN
        trouble = self._trouble(reading)
        if is_flipped:
            trouble = (
                f"Is it backwards? I saw {named(reading.best)}."
                if is_another
                else "It's backwards!"
            )
            trouble += " It faces this way."
        if trouble and not is_last_look:
            return  # another stroke may be coming
        self.remarks, self.seconds = self.remarks + 1, 0
        self.remark = trouble or self._praise()
        if not trouble:
            self.is_praising = True
            self.attempts.append(Attempt(str(digit), digit, strokes, reading, 0, 100))
        elif trouble == UNFINISHED:
            self._waiting_on = self.canvas.version  # the ink stays, to be finished
        else:
            self._tries += 1
            if self._tries >= TRIES:
                self.done, self._tries = self.done - 1, 0
            self._begin()
            if is_flipped:
                self.flipping = mirrored(model_digit(digit)) if is_another else strokes

    def _praise(self) -> str:
        (digit, step), first = self.task, _fitted(self.canvas.strokes)[0]
        guide = model_digit(digit)[0]
        if np.linalg.norm(first[0] - guide[0]) >= NEAR_THE_START:
            return f"Good! Next time, start at the {'top' if step is Step.ALONE else 'dot'}."
        if np.dot(*(_setting_off(stroke) for stroke in (first, guide))) < 0:
            return "Good! Next time, go round the other way."
        return "All by yourself!" if step is Step.ALONE else "Lovely!"

    def _trouble(self, reading: Reading) -> str:
        """What to say about a drawing that will not do yet; nothing, if it will."""
        (digit, step), strokes = self.task, self.canvas.strokes
        is_read = reading.digit == digit and reading.confidence >= LEAST_CONFIDENCE
        if np.ptp(np.concatenate(strokes), axis=0).max() < SMALLEST:
            return "Make it nice and big."
        if step is not Step.ALONE:
            gaps = np.linalg.norm(_along(model_digit(digit))[:, None] - _along(strokes), axis=2)
            covered, astray = (
                (gaps.min(axis=1) < ON_THE_LINE).mean(),
                (gaps.min(axis=0) > ON_THE_LINE).mean(),
            )
            if covered >= LEAST_COVERED and astray <= MOST_ASTRAY:
                return ""  # it follows the guide, whatever the network makes of it
            if astray <= MOST_ASTRAY and (step is Step.TRACE or not is_read):
                return UNFINISHED
            if step is Step.TRACE and not is_read:
                return "Try to stay on the line."
        if is_read:
            return ""
        if reading.text and reading.confidence >= CERTAIN:
            return f"That's like {named(reading.text)}. {SHAPES[digit]}"
        return f"My eyes are silly. {SHAPES[digit]}"

    def _begin(self) -> None:
        self.seconds = self._lifted_seconds = 0
        self.is_praising, self.flipping = False, None
        self.canvas.reset()


def _along(strokes: list[Array]) -> Array:
    """Points along them, at most 300."""
    points, joined = end_to_end(strokes)
    x, y, _ = fill_in(50 * points, joined)
    along: Array = np.stack([x, y], axis=1)[:: len(x) // 300 + 1] / 50
    return along


def _setting_off(stroke: Array) -> Array:
    """The way that it goes at first."""
    offsets = stroke - stroke[0]
    way: Array = offsets[np.argmax(np.linalg.norm(offsets, axis=1) > NEAR_THE_START)]
    return way


def _fitted(strokes: list[Array]) -> list[Array]:
    """At the size and place of the guide."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    return [(stroke - (low + high) / 2) * 0.7 / (high - low).max() + 0.5 for stroke in strokes]
