"""Judging ink that is written anywhere, at any size, against several answers at once.

Nobody says when a drawing is finished. The first stroke of a 4 looks like a 1, a 4 may be half of
42, and a 7's bar comes after the 7. So an answer is taken at once only if it could not grow into
another; otherwise the scribe waits a moment to see whether the pen comes back.
"""

from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from nn.arrays import Array
from nn.digits.reading import Reading

from .canvas import Canvas
from .judging import CERTAIN, LATE_SECONDS, LEAST_CONFIDENCE, PATIENCE, TAP, finishes
from .looks import Look, look_at
from .paces import Pace

REACH = 1.1  # of the ink's size: a stroke that starts further off than this starts a new drawing
USUAL_HEIGHT = 0.65  # of a digit on a square canvas, for which `finishes` is made
WHOLE_SIZE = 0.85  # of all the ink: a part that is smaller may be one loop of an 8
MOST_STROKES = 6


class Outcome(Enum):
    ANSWER = auto()
    WRONG = auto()  # clear, but no answer now, and none when the pen came down
    UNREAD = auto()
    HARMLESS = auto()  # a tap, a late bar, half of an answer, or an answer that has just gone


class Verdict(NamedTuple):
    outcome: Outcome
    text: str
    strokes: list[Array]
    reading: Reading
    seconds: float  # from the pen's first touch to its last lift


class Scribe:
    def __init__(self, canvas: Canvas, read: Callable[[list[Array]], Reading], pace: Pace) -> None:
        self.canvas, self._read, self._lift_seconds = canvas, read, pace.lift_seconds
        self._least_lift, self._now = pace.lift_seconds, 0.0
        self._downs: list[float] = []  # when each stroke on the canvas began
        self._lifts: list[float] = []
        self._answers: Collection[str] = ()
        self._earlier_answers: set[str] = set()  # while this ink was being written
        self._readings: dict[tuple[int, int], Reading] = {}
        self._last: tuple[Verdict, float] | None = None  # the last answer, and when its pen lifted

    @property
    def fading(self) -> float:
        """From 0 to 1, as ink that has come to nothing nears its end."""
        idle = self._now - self._lifts[-1] if self._lifts and not self.canvas.pen_down else 0
        return min(max(idle / self._lift_seconds - 1, 0) / (PATIENCE - 1), 1)

    @property
    def held(self) -> str:
        """The answer that the ink will hit, unless another stroke changes it."""
        look = self._look(0, len(self._lifts)) if self._lifts else None
        return look.text if look and look.is_answer else ""

    def update(self, dt: float, answers: Collection[str]) -> list[Verdict]:
        """Ink that gets a verdict is taken off the canvas."""
        self._now, self._answers = self._now + dt, answers
        count, pen_down = len(self.canvas.strokes), self.canvas.pen_down
        if count < len(self._downs):  # the player has rubbed it out
            self._downs, self._lifts, self._readings = [], [], {}
        has_begun = count > len(self._downs)
        self._downs += [self._now] * (count - len(self._downs))
        self._lifts += [self._now] * (count - pen_down - len(self._lifts))
        self._earlier_answers = {*answers, *self._earlier_answers} if count else set(answers)
        if not self._lifts:
            return []
        if pen_down:
            return list(self._judge(waited=PATIENCE)) if has_begun and self._has_moved_on() else []
        if self._is_late_stroke():
            assert self._last
            self._expect_lifts_of(self._downs[0] - self._last[1])
            return [self._take(1, Outcome.HARMLESS)]
        waited = (self._now - self._lifts[-1]) / self._lift_seconds
        return list(self._judge(PATIENCE if count > MOST_STROKES else waited))

    def _judge(self, waited: float) -> Iterator[Verdict]:
        """`waited` is how long the pen has been up, in lifts."""
        while count := len(self._lifts):
            whole = self._look(0, count)
            if cut := self._two_answers():
                yield self._take(cut)
                continue
            if whole.is_answer and whole.confidence >= LEAST_CONFIDENCE:
                if waited >= 1 or (whole.is_sure_answer and not whole.may_grow):
                    yield self._take(count)
                return
            if not (cut := self._two_drawings(whole, waited)):
                is_decided = whole.is_answer or (
                    whole.is_clear and not whole.is_start and not whole.may_grow
                )
                if waited >= (1 if is_decided else PATIENCE):
                    yield self._take(count)
                return
            yield self._take(cut)

    def _two_answers(self) -> int:
        """One answer on top of another may look like a third. Returns the first one's strokes."""
        count, strokes = len(self._lifts), self.canvas.strokes
        for cut in range(1, count):
            least = min(_size(strokes[:cut]), _size(strokes[cut:count]))
            if least > WHOLE_SIZE * _size(strokes[:count]) and self._look(0, cut).is_sure_answer:
                rest = self._look(cut, count)
                if rest.is_sure_answer and rest.text != "1":
                    return cut
        return 0

    def _two_drawings(self, whole: Look, waited: float) -> int:
        """If a drawing was begun before the last was judged: how many strokes that one has."""
        count = len(self._lifts)
        if whole.is_start:
            return 0
        for cut in range(count - 1, 0, -1):
            first = self._look(0, cut)
            may_be_a_stem = first.text == "1" and waited < 1 and not self._look(cut, count).is_clear
            if first.is_answer and first.confidence >= LEAST_CONFIDENCE and not may_be_a_stem:
                return cut
        is_one_digit = whole.is_clear and len(whole.text) == 1
        for cut in range(1, count):
            first, rest = self._look(0, cut), self._look(cut, count)
            paused = self._downs[cut] - self._lifts[cut - 1] >= self._lift_seconds
            is_wanted = rest.is_clear and (rest.is_answer or rest.is_start)
            if first.is_start and len(whole.text) > 1:  # a longer answer, got wrong
                is_over = False
            elif is_one_digit:  # any stroke, taken alone, may look like a 1
                is_over = paused and is_wanted and rest.text != "1"
            elif first.is_clear and not (first.is_start or first.may_grow):
                is_over = True
            else:
                is_over = is_wanted and (
                    paused or first.is_clear or (rest.text != "1" and waited >= 1)
                )
            if is_over:
                return cut
        return 0

    def _look(self, start: int, end: int) -> Look:
        if (start, end) not in self._readings:
            self._readings[start, end] = self._read(self.canvas.strokes[start:end])
        return look_at(self._readings[start, end], end - start, self._answers)

    def _take(self, count: int, outcome: Outcome | None = None) -> Verdict:
        look, strokes = self._look(0, count), self.canvas.strokes[:count]
        was_wanted = any(answer.startswith(look.text) for answer in self._earlier_answers)
        if outcome is None and look.is_answer:
            outcome = Outcome.ANSWER
        elif (
            outcome
            or (look.text and was_wanted)
            or (look.is_clear and look.may_grow)
            or _size(strokes) < TAP
        ):
            outcome = Outcome.HARMLESS
        else:
            outcome = Outcome.WRONG if look.confidence >= CERTAIN else Outcome.UNREAD
        lifted = self._lifts[count - 1]
        verdict = Verdict(outcome, look.text, strokes, look.reading, lifted - self._downs[0])
        if outcome in (Outcome.ANSWER, Outcome.WRONG):
            self._last = verdict, lifted
        if outcome is Outcome.ANSWER and count > len(look.text) == 1:
            self._expect_lifts_of(self._downs[1] - self._lifts[0])
        self.canvas.drop(count)
        self._downs, self._lifts = self._downs[count:], self._lifts[count:]
        self._readings = {
            (start - count, end - count): reading
            for (start, end), reading in self._readings.items()
            if start >= count
        }
        return verdict

    def _expect_lifts_of(self, seconds: float) -> None:
        """Someone who hesitates between the strokes of a digit is waited for longer."""
        wanted = min(max(1.25 * seconds, self._least_lift), 2 * self._least_lift)
        self._lift_seconds += (wanted - self._lift_seconds) * (
            1 if wanted > self._lift_seconds else 0.2
        )

    def _has_moved_on(self) -> bool:
        *older, newest = self.canvas.strokes
        points = np.concatenate(older)
        gap = np.maximum(points.min(axis=0) - newest[0], newest[0] - points.max(axis=0)).max()
        look = self._look(0, len(older))
        needs_more = look.is_start or not look.is_clear
        return bool(gap > REACH * (1 + needs_more) * max(_size(older), 4 * TAP))

    def _is_late_stroke(self) -> bool:
        if not self._last or len(self._lifts) > 1:
            return False
        (verdict, lifted), (stroke,) = self._last, self.canvas.strokes
        gap = self._downs[0] - lifted
        if gap > min(LATE_SECONDS, PATIENCE * self._lift_seconds):
            return False
        may_be_a_one = gap >= self._lift_seconds and any(a[0] == "1" for a in self._answers)
        parts = [(glyph.text, glyph.strokes) for glyph in verdict.reading.glyphs]
        for text, numbers in parts or [(verdict.text, tuple(range(len(verdict.strokes))))]:
            drawing = [verdict.strokes[number] for number in numbers]
            zoom = USUAL_HEIGHT / max(_size(drawing), TAP)
            scaled = [zoom * points for points in drawing]
            if text.isdigit() and finishes(zoom * stroke, int(text), scaled, int(may_be_a_one)):
                return True
        return False


def _size(strokes: list[Array]) -> float:
    return float(np.ptp(np.concatenate(strokes), axis=0).max())
