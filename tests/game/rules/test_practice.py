from functools import partial
from random import Random

import pytest

from game.rules.practice.backwards import HAS_A_BACK, is_backwards, mirrored
from game.rules.practice.facts import RANGES, TIMES, Fact, grid
from game.rules.practice.ladder import FACTS, LADDER
from game.rules.practice.memory import Memory
from nn.digits.reading import read_strokes
from nn.digits.synthetic.handwriting import model_digit

HARD = Fact(TIMES, 7, 8)


def test_the_ladder_teaches_every_digit_and_each_fact_once():
    assert sorted(digit for lesson in LADDER for digit in lesson.digits) == list(range(10))
    assert len(FACTS) == sum(len(lesson.facts) for lesson in LADDER)
    assert {fact for sign in RANGES for fact in grid(sign)} < set(FACTS.values())
    assert len({lesson.name for lesson in LADDER}) == len(LADDER) >= 25


def test_every_fact_is_true():
    for text, fact in FACTS.items():
        sum_ = text.translate(str.maketrans("−×÷", "-*/"))
        assert fact.answer == (len(text) if "•" in text else eval(sum_)) <= 144


def days_asked(is_right, is_slow=False):
    """How often `HARD` comes up on each day, after one such first answer to it."""
    memory, rng, facts = Memory(), Random(0), grid(TIMES) + grid("+") + grid("−")
    memory.record(HARD, 0, is_right, is_slow)
    counts = []
    for day in range(10):
        asked = []
        for _ in range(25):
            asked.append(memory.choose(facts, day, rng))
            memory.record(asked[-1], day, is_right=True)
        counts.append(asked.count(HARD))
    return counts


def test_a_wrong_or_slow_fact_returns_soon_and_on_later_days_and_a_known_one_does_not():
    assert days_asked(False) == [3, 1, 0, 0, 0, 0, 0, 0, 1, 0]
    assert days_asked(True, is_slow=True)[:2] == [1, 1]
    assert sum(days_asked(True)) == 0


def test_no_fact_is_asked_twice_running():
    memory, rng, facts, last = Memory(), Random(0), grid(TIMES)[:3], None
    for _ in range(50):
        fact = memory.choose(facts, 0, rng)
        assert fact != last
        memory.record(last := fact, 0, rng.random() < 0.5)


@pytest.mark.parametrize("digit", HAS_A_BACK)
def test_only_a_mirrored_digit_is_called_backwards(shipped, digit):
    check = partial(
        is_backwards, digit=digit, shares=lambda ink: read_strokes(shipped, ink).probabilities
    )
    assert check(mirrored(model_digit(digit)))
    assert not any(check(model_digit(other)) for other in (digit, 0, 1, 8))
