"""Recipe `personal`, and the check that stands between a lesson and the model in use."""

import copy

import numpy as np
import pytest

from nn import digits
from nn.digits import Dataset, Model, shipped
from nn.digits.dataset import join
from nn.digits.ink.normalise import from_strokes
from nn.digits.reading import read_images
from nn.digits.synthetic.handwriting import model_digit
from nn.digits.synthetic.synthesis import synthesise
from nn.digits.training.lesson_check import HarmfulLessonError, check_lessons, support
from nn.work import Notice, events


@pytest.fixture(scope="module")
def others():
    """Other people's digits."""
    return synthesise(3000, 0, np.random.default_rng(99))


@pytest.fixture(scope="module")
def weak():
    return digits.train("sigmoid")


def lesson(drawn, taught_as):
    return Dataset(from_strokes([model_digit(drawn)]), np.array([taught_as]))


def ones_like_sevens(count):
    corners = [[[0.26 - 0.02 * i, 0.22], [0.6, 0.2], [0.48 - 0.02 * i, 0.8]] for i in range(count)]
    return Dataset(from_strokes([[np.array(path)] for path in corners]), np.full(count, 1))


def teach(data, base=None):
    """The taught model, and what the user was told."""
    *happened, last = events(digits.train_stepwise("personal", data=data, model=base))
    return last.result.model, [event.text for event in happened if isinstance(event, Notice)]


def worst_loss(model, data):
    """The most that any digit has lost since the model's base."""

    def shares_right(model):
        readings = read_images(model, data.images)
        right = (readings.best == data.labels) & ~readings.refused
        return np.bincount(data.labels, right) / np.bincount(data.labels)

    return (shares_right(model.base) - shares_right(model)).max()


def blind_to(digit):
    """The shipped model, as a ruinous lesson might leave it."""
    base = shipped.model()
    model = Model(copy.deepcopy(base.network), base.scaling, base=base)
    model.network.layers[-1].bias[digit] -= 12
    return model


def test_a_slip_moves_only_its_own_neighbourhood(others):
    model, _ = teach(lesson(3, taught_as=8))
    assert worst_loss(model, others) <= 0.02


def test_a_harmful_lesson_is_refused_and_named(others):
    taught = join([lesson(4, taught_as=4), lesson(0, taught_as=9), lesson(9, taught_as=9)])
    with pytest.raises(HarmfulLessonError, match=r"drawing 1: .* as a 9 .* people's 0s") as refusal:
        check_lessons(blind_to(0), taught, [others[::5]], "drawing {}".format)
    assert refusal.value.row == 1


def test_harm_that_no_drawing_is_to_blame_for_is_eased_away(others):
    model, held_back = blind_to(0), others[::5]
    assert worst_loss(model, held_back) > 0.2
    assert check_lessons(model, lesson(4, taught_as=4), [held_back], str) == []
    assert worst_loss(model, held_back) <= 0.02 + 1e-9


def test_three_drawings_that_agree_are_learnt_and_their_cost_is_told():
    four = ones_like_sevens(4)
    assert read_images(shipped.model(), four.images).best.tolist() == [7] * 4
    model, notices = teach(four[np.array([0, 1, 3])])
    assert read_images(model, four.images)[2].text == "1"
    assert len(notices) == 1
    assert "Your 1s look like 7s" in notices[0]


def test_copies_of_one_drawing_do_not_agree_with_each_other():
    assert support(shipped.model(), ones_like_sevens(3))[7].tolist() == [3, 3, 3]
    assert support(shipped.model(), join([ones_like_sevens(1)] * 3))[7].tolist() == [1, 1, 1]


def test_right_lessons_that_a_weak_model_misreads_are_learnt(weak, others):
    is_plain = read_images(shipped.model(), others.images).probabilities.max(axis=0) > 0.99
    is_misread = read_images(weak, others.images).best != others.labels
    taught = others[is_plain & is_misread].sample(10, np.random.default_rng(0))
    model, _ = teach(taught, weak)
    assert digits.evaluate(model, taught).accuracy >= 0.5
    assert worst_loss(model, shipped.mnist_test()) <= 0.03


def test_teaching_starts_afresh_from_the_untaught_model(weak):
    once, _ = teach(lesson(4, taught_as=4), weak)
    again, _ = teach(lesson(4, taught_as=4), once)
    assert again.base is weak
    assert not np.array_equal(once.network.parameters[0], weak.network.parameters[0])
    assert np.array_equal(once.network.parameters[0], again.network.parameters[0])


def test_a_blank_drawing_cannot_be_taught():
    with pytest.raises(digits.InputError, match="sample 1: a blank"):
        teach(Dataset(from_strokes([[]]), np.array([3])))
