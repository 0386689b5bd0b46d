from functools import partial

import numpy as np
import pytest

from game.rules.canvas import Canvas
from game.rules.paces import GENTLE, NORMAL
from game.rules.scribe import Outcome, Scribe
from nn.digits.reading import read_strokes
from nn.digits.synthetic.handwriting import model_digit
from scripts.pens import side_by_side

STEM = np.array([(0.6, 0.15), (0.6, 0.85)])
ELL = np.array([(0.45, 0.15), (0.25, 0.6), (0.78, 0.6)])
SEVEN = np.array([(0.3, 0.2), (0.7, 0.2), (0.45, 0.85)])
BAR = np.array([(0.4, 0.52), (0.72, 0.5)])
ZIGZAG = np.array(
    [(0.1, 0.1), (0.9, 0.2), (0.2, 0.9), (0.5, 0.1), (0.8, 0.9), (0.1, 0.4), (0.9, 0.5)]
)


class Desk:
    def __init__(self, model, answers, pace=NORMAL):
        self.scribe = Scribe(Canvas(60, 200), partial(read_strokes, model, most=2), pace)
        self.answers, self.verdicts = set(answers), []

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            self.verdicts += self.scribe.update(0.02, self.answers)

    def write(self, strokes, lift=0.3):
        for number, stroke in enumerate(strokes):
            self.wait(lift * bool(number))
            self.scribe.canvas.press(stroke[0])
            self.wait(0.1)
            for point in stroke[1:]:
                self.scribe.canvas.move(point)
            self.scribe.canvas.lift()
            self.wait(0.02)

    def of(self, outcome):
        return [verdict.text for verdict in self.verdicts if verdict.outcome is outcome]

    def settled(self):
        self.wait(4)
        assert self.scribe.canvas.blank
        return self.of(Outcome.ANSWER), self.of(Outcome.WRONG)


@pytest.fixture
def desk(shipped):
    return partial(Desk, shipped)


def number(text, corner=(0.3, 0.2), height=0.4):
    return side_by_side([model_digit(int(digit)) for digit in text], corner, height)


@pytest.mark.parametrize(("corner", "height"), [((0.02, 0.02), 0.08), ((2.2, 0.02), 0.95)])
def test_an_answer_hits_as_the_pen_lifts_at_any_size_and_place(desk, corner, height):
    at = desk("37")
    at.write(number("3", corner, height))
    assert at.of(Outcome.ANSWER) == ["3"]


@pytest.mark.parametrize("strokes", [[STEM, ELL], [ELL, STEM]])
@pytest.mark.parametrize(("pace", "lift"), [(NORMAL, 0.3), (GENTLE, 0.9)])
def test_no_stroke_of_a_4_fires_as_a_1(desk, strokes, pace, lift):
    at = desk("146", pace)
    at.write(strokes, lift)
    assert at.settled() == (["4"], [])


def test_a_1_still_hits_beside_a_4(desk):
    at = desk("14")
    at.write([STEM])
    assert at.settled() == (["1"], [])


def test_half_of_an_answer_is_no_wrong_guess(desk):
    whole, half = desk(["42", "7"]), desk(["42", "7"])
    whole.write(number("42"), lift=1.1)
    half.write(number("4"))
    assert (whole.settled(), half.settled()) == ((["42"], []), ([], []))


def test_a_late_bar_does_not_spoil_the_next_digit(desk):
    at = desk("72")
    at.write([SEVEN, BAR, *model_digit(2)], lift=0.4)
    assert at.settled() == (["7", "2"], [])


@pytest.mark.parametrize("across", [0, 0.5, 1.8])
@pytest.mark.parametrize("first", "0136")
def test_a_fast_player_starts_the_next_digit_at_once(desk, first, across):
    at = desk([first, "2", "4", "5", "9"] if across else [first, "2", "9"])
    at.write(number(first) + number("2", (0.3 + across, 0.2)), lift=0.06)
    assert at.settled() == ([first, "2"], [])


def test_unread_ink_fades_and_costs_nothing(desk):
    alone, retried = desk("37"), desk("37")
    alone.write([ZIGZAG])
    retried.write([ZIGZAG, *model_digit(3)], lift=0.6)
    assert (alone.settled(), retried.settled()) == (([], []), (["3"], []))
    assert len(alone.of(Outcome.UNREAD)) == 1


def test_a_clear_digit_is_wrong_only_if_it_never_matched(desk):
    wrong, late = desk("37"), desk("27")
    wrong.write(model_digit(2))
    late.wait(0.1)
    late.scribe.canvas.press(model_digit(2)[0][0])
    late.wait(0.1)
    late.answers = {"7"}
    for point in model_digit(2)[0]:
        late.scribe.canvas.move(point)
    late.scribe.canvas.lift()
    assert (wrong.settled(), late.settled()) == (([], ["2"]), ([], []))


def test_someone_who_hesitates_between_strokes_is_waited_for_longer(desk):
    at = desk("147")
    at.write([SEVEN, BAR], lift=0.7)
    at.wait(2)
    at.write([STEM, ELL], lift=0.7)
    assert at.settled() == (["7", "4"], [])
