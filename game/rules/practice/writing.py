"""Learning to write a digit: watch it, trace it, follow a fading guide, and write it alone."""

from collections.abc import Callable

from nn.arrays import Array
from nn.digits.reading import Reading
from nn.digits.synthetic.handwriting import model_digit

from ..canvas import Canvas
from ..guessing import named
from ..judging import CERTAIN
from ..result import Attempt, Result
from .backwards import is_backwards, mirrored
from .feedback import UNFINISHED, Step, praise, trouble_with
from .ladder import Lesson
from .mode import PracticeMode

RIGHT_SECONDS, PATIENT_SECONDS = 0.7, 2.6  # with the pen up, before a drawing is judged
WATCH_SECONDS, PRAISE_SECONDS, FLIP_SECONDS = 3.4, 1.5, 2.6
TRIES = 3  # and then it goes back a step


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
        written = sum(step is not Step.WATCH for _, step in self.tasks)
        self._share = mode.medals["normal"][-1] // written  # so that the whole lesson earns gold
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
        """Every step that is written earns its points, however many tries it took."""
        points = sum(attempt.points for attempt in self.attempts)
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
        trouble = trouble_with(strokes, reading, *self.task)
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
        self.remark = trouble or praise(strokes, *self.task)
        if not trouble:
            self.is_praising = True
            self.attempts.append(Attempt(str(digit), digit, strokes, reading, 0, self._share))
        elif trouble == UNFINISHED:
            self._waiting_on = self.canvas.version  # the ink stays, to be finished
        else:
            self._tries += 1
            if self._tries >= TRIES:
                self.done, self._tries = self.done - 1, 0
                if self.task[1] is not Step.WATCH:
                    del self.attempts[-1:]  # that step is earned again
            self._begin()
            if is_flipped:
                self.flipping = mirrored(model_digit(digit)) if is_another else strokes

    def _begin(self) -> None:
        self.seconds = self._lifted_seconds = 0
        self.is_praising, self.flipping = False, None
        self.canvas.reset()
