"""Generated handwriting and doodles, and what the shipped model has learnt from them."""

import re
from functools import partial

import numpy as np
import pytest

from nn.digits import shipped
from nn.digits.dataset import NOT_A_DIGIT
from nn.digits.ink.normalise import from_strokes
from nn.digits.reading import read_images
from nn.digits.synthetic import doodles, handwriting
from nn.digits.synthetic.handwriting import Paths, model_digit, shake, tilt, write_digit
from nn.digits.synthetic.shapes import NOT_DIGITS, PARTS
from nn.digits.synthetic.splines import KNOTS, compile_styles, variants
from nn.digits.synthetic.styles import DIGITS
from nn.digits.synthetic.synthesis import synthesise

STYLES = [(digit, name) for digit, styles in DIGITS.items() for name in styles]


def answers(drawings):
    """The shipped model's, with NOT_A_DIGIT for a refusal."""
    readings = read_images(shipped.model(), from_strokes(drawings))
    return np.where(readings.refused, NOT_A_DIGIT, readings.best)


def drawings_of(paths):
    return [paths.strokes(index) for index in range(len(paths.points))]


def sticks(count):
    line = np.linspace([0, 0], [0, 1], 40)
    return Paths(np.tile(line, (count, 1, 1)), np.tile(np.arange(40) > 0, (count, 1)))


def test_every_style_is_well_formed():
    """A slip in the notation would be passed over in silence, and teach a wrong shape."""
    point = r"-?\d+,-?\d+ *!?"
    for table in (*DIGITS.values(), NOT_DIGITS, PARTS):
        for name, style in table.items():
            for path in variants(style):
                assert re.fullmatch(rf"{point}(( +| *\| *){point})+ *", path), (name, path)
                assert len(re.findall(point, path)) <= KNOTS, name


def test_the_shipped_model_reads_every_style():
    misread = []
    for digit, name in STYLES:
        curves = compile_styles([DIGITS[digit][name]])
        written = drawings_of(Paths(curves.basis @ curves.knots, curves.joined))
        if np.mean(answers(written) == digit) < 0.8:
            misread.append((digit, name))
    assert not misread


@pytest.mark.parametrize("degrees", [-20, 0, 20])
def test_a_tilted_hand_is_read(degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    # A plain 7 whose top slopes up is a flagged 1, so that one case has no right answer.
    wanted = [digit for digit in range(10) if digit != 7 or degrees >= 0]
    turned = [[s @ [[cos, sin], [-sin, cos]] for s in model_digit(digit)] for digit in wanted]
    assert answers(turned).tolist() == wanted


def test_a_shaky_hand_is_read():
    rng, labels = np.random.default_rng(0), np.repeat(range(10), 20)
    shaken = [[s + rng.normal(0, 0.02, s.shape) for s in model_digit(digit)] for digit in labels]
    assert np.mean(answers(shaken) == labels) > 0.96


@pytest.mark.parametrize(("maker", "least"), [(doodles.numbers, 0.96), (doodles.scribbles, 0.88)])
def test_what_is_not_one_digit_is_refused(maker, least):
    drawn = drawings_of(maker(300, np.random.default_rng(1)))
    assert np.mean(answers(drawn) == NOT_A_DIGIT) > least


def test_some_writers_are_tilted_and_none_too_far():
    x, y = tilt(sticks(2000), np.random.default_rng(0)).points[:, -1].T
    degrees = np.degrees(np.arctan2(x, y))
    assert np.mean(degrees != 0) == pytest.approx(handwriting.TILTED_SHARE, abs=0.04)
    assert -degrees.min() == pytest.approx(handwriting.MOST_TILT_DEGREES, abs=1)
    assert degrees.max() == pytest.approx(handwriting.MOST_TILT_DEGREES, abs=1)


def test_some_writers_shake_and_the_rest_are_steady():
    sway = shake(sticks(2000), np.random.default_rng(0)).points[..., 0].std(axis=1)
    assert np.mean(sway > 0) == pytest.approx(handwriting.SHAKY_SHARE, abs=0.04)
    assert sway.max() == pytest.approx(handwriting.MOST_SHAKE, rel=0.4)


@pytest.mark.parametrize("count", [1, 7])
def test_every_maker_draws_as_many_as_it_is_asked_for(count):
    for maker in (*doodles.MAKERS, partial(write_digit, 4)):
        paths = maker(count, np.random.default_rng(0))
        assert paths.points.shape == (count, paths.joined.shape[1], 2), maker
        assert np.isfinite(paths.points).all(), maker


def test_a_seed_gives_the_same_samples_in_the_numbers_asked_for():
    first, again, other = (synthesise(500, 300, np.random.default_rng(s)) for s in (0, 0, 1))
    assert np.array_equal(first.images, again.images)
    assert not np.array_equal(first.images, other.images)
    assert set(first.labels) == set(range(11))
    assert np.count_nonzero(first.labels == NOT_A_DIGIT) == pytest.approx(300, abs=5)
    assert len(first) == pytest.approx(800, abs=10)
    assert first.images.any(axis=(1, 2)).all()
