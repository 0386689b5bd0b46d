from collections import Counter
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.canvas import Canvas
from game.rules.challenge import scoring
from game.rules.challenge.prompts import Prompt, answers, arithmetic
from game.rules.challenge.run import Challenge, Phase
from game.rules.modes import all_modes
from nn.digits.ink.normalise import from_strokes
from nn.digits.reading import read_image, read_images
from nn.digits.synthetic.handwriting import model_digit

SEVEN = [(0.3, 0.2), (0.7, 0.2), (0.45, 0.85)]
BAR = [(0.4, 0.52), (0.72, 0.5)]


def wait(challenge, seconds):
    for _ in range(round(seconds * 100)):
        challenge.update(0.01)


def stroke(challenge, points, lift=True):
    challenge.canvas.press(points[0])
    for point in points[1:]:
        challenge.update(0.01)
        challenge.canvas.move(point)
    if lift:
        challenge.canvas.lift()
    challenge.update(0.01)


@pytest.fixture
def asking(shipped):
    def asking(first, second=3, mode="classic", untimed=False):
        def read(canvas):
            return read_image(shipped, canvas.image)

        challenge = Challenge(all_modes()[mode], Canvas(), read, Random(0), untimed=untimed)
        challenge.prompt, challenge.next_prompt = (Prompt(str(d), d) for d in (first, second))
        wait(challenge, 1.85)
        return challenge

    return asking


@given(st.integers())
def test_prompts_are_even_and_never_repeat_at_once(seed):
    asked = list(islice(answers(Random(seed)), 50))
    assert set(Counter(asked).values()) == {5}
    assert all(a != b for a, b in pairwise(asked))


@given(st.integers(0, 9), st.floats(0, 1), st.integers())
def test_every_sum_comes_to_its_answer(answer, difficulty, seed):
    text = arithmetic(answer, difficulty, Random(seed)).text
    assert eval(text.translate(str.maketrans("−×÷", "-*/"))) == answer


def test_a_seed_gives_the_same_prompts_everywhere():
    assert list(islice(answers(Random(1)), 10)) == [9, 8, 0, 3, 5, 4, 6, 2, 7, 1]


def test_speed_confidence_and_streak_all_earn_points():
    usual = scoring.points(3, 0.8, 0)
    assert usual == 190
    assert scoring.points(1, 0.8, 0) > usual < scoring.points(3, 1, 0)
    assert scoring.points(3, 0.8, 50) == 3 * usual


def test_a_right_drawing_counts_as_the_pen_lifts(asking):
    challenge = asking(7)
    stroke(challenge, SEVEN)
    assert challenge.score > 0
    assert challenge.canvas.blank


def test_a_resting_pen_has_nothing_accepted(asking):
    challenge, six = asking(6), model_digit(6)[0]
    stroke(challenge, six[: -len(six) // 8], lift=False)
    wait(challenge, 1)
    assert challenge.score == 0 and challenge.canvas.pen_down


@pytest.mark.parametrize("wipes", [False, True])
def test_a_clear_wrong_answer_to_a_sum_costs_the_streak_and_a_second_the_round(asking, wipes):
    challenge = asking(8, mode="sums")
    challenge.prompt, challenge.streak = Prompt("5 + 3", 8), 4
    for phase in (Phase.DRAWING, Phase.SHOWING):
        stroke(challenge, SEVEN)
        challenge.canvas.clear() if wipes else None
        wait(challenge, 0.1 if wipes else 0.9)
        assert (challenge.streak, challenge.phase) == (0, phase)
    assert challenge.rounds[0].reading.digit == 7


def test_the_first_stroke_of_the_right_answer_is_no_wrong_one(asking):
    challenge = asking(4, mode="sums")
    challenge.prompt = Prompt("2 + 2", 4)
    for points in reversed(model_digit(4)):
        stroke(challenge, points)
        wait(challenge, 1.2)
    assert challenge.score > 0 and challenge.streak == 1


def test_a_round_that_was_paused_earns_nothing_for_speed(asking):
    paused, played = asking(7), asking(7)
    paused.had_a_rest = True
    for challenge in (paused, played):
        stroke(challenge, SEVEN)
    assert 0 < paused.score <= 150 < played.score


def test_a_wrong_drawing_costs_only_time(asking):
    challenge = asking(2)
    stroke(challenge, SEVEN)
    wait(challenge, 0.7)
    challenge.canvas.clear()
    stroke(challenge, model_digit(2)[0])
    assert [round.points > 0 for round in challenge.rounds] == [True]


@pytest.mark.parametrize("digit", [4, 5])
def test_nothing_is_judged_wrong_between_strokes(asking, digit):
    challenge = asking(digit)
    for points in model_digit(digit):
        stroke(challenge, points)
        wait(challenge, 0.45)
    assert challenge.streak == 1
    assert challenge.canvas.blank


@pytest.mark.parametrize("seconds", [0.4, 1.3])
def test_the_late_bar_of_a_7_goes_back_to_it(asking, seconds):
    challenge = asking(7)
    stroke(challenge, SEVEN)
    wait(challenge, seconds)
    stroke(challenge, BAR)
    stroke(challenge, [(0.8, 0.85)])  # and so does a full stop
    assert challenge.canvas.blank
    assert len(challenge.rounds[0].strokes) == 3


def test_but_a_quick_1_is_no_bar(asking):
    challenge = asking(7, 1)
    stroke(challenge, SEVEN)
    stroke(challenge, [(0.5, 0.2), (0.5, 0.8)])
    assert challenge.streak == 2


def test_nor_is_the_start_of_the_next_digit(asking):
    after_zero, after_seven = asking(0, 7), asking(7, 4)
    stroke(after_zero, model_digit(0)[0])
    stroke(after_zero, [(0.4, 0.2), (0.62, 0.2), (0.45, 0.85)])
    stroke(after_seven, SEVEN)
    for points in model_digit(4):
        stroke(after_seven, points)
    assert after_zero.streak == after_seven.streak == 2


def test_time_runs_out_unless_untimed(asking):
    timed, untimed = asking(7), asking(7, untimed=True)
    for challenge in (timed, untimed):
        wait(challenge, 7.5)
    assert timed.phase is Phase.SHOWING
    assert [round.points for round in timed.rounds] == [0]
    assert untimed.rounds == []


@given(
    st.sampled_from(["classic", "blitz", "sums", "daily"]),
    st.lists(
        st.sampled_from(["press", "move", "lift", "clear", "undo", "skip", "wait"]), max_size=80
    ),
    st.integers(0, 1000),
)
def test_any_play_ends_with_a_consistent_score(shipped, mode, actions, seed):
    rng = Random(seed)
    readings = read_images(shipped, from_strokes([model_digit(digit) for digit in range(10)]))

    def read(canvas):
        return readings[rng.choice([challenge.prompt.answer, 0])]

    challenge = Challenge(all_modes()[mode], Canvas(), read, rng)
    canvas = challenge.canvas
    for action in actions:
        if action in ("press", "move"):
            getattr(canvas, action)((rng.random(), rng.random()))
        elif action != "wait":
            getattr(challenge if action == "skip" else canvas, action)()
        challenge.update(rng.random())
    for _ in range(500):
        challenge.update(1)
    assert challenge.phase is Phase.OVER
    assert challenge.round_count in (None, len(challenge.rounds))
    assert all(r.reading.digit == r.answer for r in challenge.rounds if r.points)
