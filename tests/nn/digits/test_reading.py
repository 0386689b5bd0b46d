import numpy as np
import pytest

from nn import digits
from nn.digits.ink.normalise import from_strokes
from nn.digits.inside import evidence
from nn.digits.reading import read_image
from nn.digits.shipped import MODEL_FILE
from nn.digits.synthetic.augment import augment
from nn.digits.synthetic.handwriting import model_digit
from nn.digits.synthetic.synthesis import synthesise

TURNS = np.linspace(0, 6 * np.pi, 200)
NOT_DIGITS = {
    "star": np.array([[25, 90], [50, 10], [75, 90], [10, 40], [90, 40], [25, 90]]) / 100,
    "spiral": 0.5 + TURNS[:, None] / 45 * np.stack([np.cos(TURNS), np.sin(TURNS)], axis=1),
    "W": np.array([[10, 20], [30, 80], [50, 35], [70, 80], [90, 20]]) / 100,
    "dot": np.array([[0.5, 0.5]]),
}


def test_the_shipped_model_is_what_its_card_says(shipped, mnist):
    accuracy = digits.evaluate(shipped, mnist.test).accuracy
    assert accuracy == pytest.approx(shipped.card.mnist_accuracy, abs=2e-4)
    assert accuracy > 0.995
    assert MODEL_FILE.stat().st_size < 4_000_000


@pytest.mark.parametrize("digit", range(10))
def test_a_slow_shaky_digit_is_still_a_digit(shipped, digit, rng):
    def shaky(stroke):
        places = np.linspace(0, len(stroke) - 1, 500)
        points = np.stack([np.interp(places, range(len(stroke)), v) for v in stroke.T], axis=1)
        return points + rng.normal(0, 0.005, points.shape)

    image = from_strokes([[shaky(stroke) for stroke in model_digit(digit)]])[0]
    assert read_image(shipped, image).digit == digit


@pytest.mark.parametrize("name", NOT_DIGITS)
def test_a_one_stroke_doodle_is_not(shipped, name):
    reading = read_image(shipped, from_strokes([[NOT_DIGITS[name]]])[0])
    assert reading.digit is None
    assert reading.probabilities.sum() < 0.5


def test_a_blank_is_not(shipped):
    reading = read_image(shipped, np.zeros((28, 28), np.uint8))
    assert reading.refused
    assert not reading.probabilities.any()


def test_synthesis_is_seeded_and_legible(shipped):
    first, again, other = (synthesise(300, 100, np.random.default_rng(seed)) for seed in (1, 1, 2))
    assert np.array_equal(first.images, again.images)
    assert not np.array_equal(first.images, other.images)
    counts = np.bincount(first.labels)
    assert counts.min() >= 15
    assert [counts[:10].sum(), counts[10]] == pytest.approx([300, 100], rel=0.1)
    assert np.mean(shipped.outputs(first.images).argmax(axis=0) == first.labels) > 0.9


def test_augmenting_changes_the_image_and_keeps_the_digit(shipped, mnist, rng):
    some = mnist.train[:300]
    warped = augment(some.images, rng).astype(np.uint8)
    assert (warped != some.images).any(axis=(1, 2)).all()
    assert digits.evaluate(shipped, digits.Dataset(warped, some.labels)).accuracy > 0.97


def test_evidence_adds_up_to_the_digits_lead(shipped, mnist):
    def lead(image):
        scores = shipped.outputs(image[None])[:, 0].astype(float)
        return scores[7] - np.logaddexp.reduce(np.delete(scores, 7))

    image = mnist.test.images[0]
    total = np.mean([evidence(shipped, image, 7, (step + 0.5) / 100).sum() for step in range(100)])
    assert total == pytest.approx(lead(image) - lead(0 * image), rel=0.1)
