"""The Lab's arithmetic, checked against sums done by hand and against training itself."""

import math
from copy import deepcopy

import numpy as np
import pytest

import nn
from nn import digits
from nn.digits.inside import untrained
from nn.digits.inside.census import take_census
from nn.digits.inside.damage import Damage
from nn.digits.inside.fooling import FOOLED, MOST_CHANGE, fool
from nn.digits.inside.levels import levels, trace
from nn.digits.inside.mapping import draw_map
from nn.digits.inside.neuron import neuron, round_together
from nn.digits.inside.stepping import take_step
from nn.digits.inside.switches import Switchboard
from nn.work import finish


@pytest.fixture
def tiny():
    """Two pixels, 1 and 0.2, feed two neurons, of which the second is dead. Two answers follow."""
    image, first = np.zeros((1, 28, 28), np.uint8), np.zeros((2, 784))
    image[0, 0, :2] = 255, 51
    first[:, :2] = [[0.5, -1.0], [-1.0, -1.0]]
    hidden = nn.Dense(first, np.array([[0.2], [-0.1]]))
    last = nn.Dense(np.array([[2.0, 1.0], [-2.0, 1.0]]), np.zeros((2, 1)))
    return digits.Model(nn.Network([nn.Flatten(), hidden, nn.ReLU(), last])), image


def test_one_neuron_by_hand(tiny):
    model, image = tiny
    live, dead = (neuron(levels(model)[0], trace(model, image), index) for index in (0, 1))
    assert live.products[0, 0, :2] == pytest.approx([1 * 0.5, 0.2 * -1])
    assert (live.bias, live.total, live.output) == pytest.approx((0.2, 0.5, 0.5))
    assert (dead.total, dead.output) == pytest.approx((-1 - 0.2 - 0.1, 0))


def test_one_step_by_hand(tiny):
    model, image = tiny
    step = finish(take_step(model, image, np.array([1]), rate=0.1))
    wrong = 1 / (1 + math.exp(-2))  # the scores are 1 and -1, so answer 0 gets 0.881
    assert step.losses == pytest.approx([-math.log(1 - wrong)])
    assert step.errors[4][:, 0] == pytest.approx([wrong, -wrong])
    blame = 2 * wrong + -2 * -wrong
    assert step.errors[2][:, 0] == pytest.approx([blame, 0])
    _, hidden, _, last = step.after.network.layers
    assert last.weights[:, 0] == pytest.approx([2 - 0.1 * wrong * 0.5, -2 + 0.1 * wrong * 0.5])
    assert hidden.weights[0, :2] == pytest.approx([0.5 - 0.1 * blame, -1 - 0.1 * blame * 0.2])
    # That silences the hidden neuron, and leaves the scores to the new biases.
    assert step.losses_after == pytest.approx([math.log(1 + math.exp(-0.2 * wrong))])
    assert model.network.layers[1].weights[0, 0] == 0.5


def test_every_level_of_the_shipped_model_adds_up(shipped, some, rng):
    values = trace(shipped, some.images)
    for level in levels(shipped):
        index, *place = (int(rng.integers(size)) for size in level.shape)
        one = neuron(level, values, index, tuple(place), sample=5)
        assert one.products.any()
        assert one.products.sum() + one.bias == pytest.approx(one.total, abs=1e-4)


def test_rounded_parts_still_add_up():
    assert round_together(np.array([0.334, 0.333, 0.333, 0]), 1, 2).tolist() == [
        0.34,
        0.33,
        0.33,
        0,
    ]


def test_a_step_is_trainings_own(some, rng):
    model = untrained.small_convolutional(rng)
    step = finish(take_step(model, some.images, some.labels, 0.3))
    network = deepcopy(model.network)
    _, gradients = nn.learn(network, model.scaling(some.images), some.labels)
    nn.SGD(network.parameters, 0.3 / len(some)).step(gradients)
    for ours, theirs in zip(step.after.network.parameters, network.parameters, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-6)


def test_an_untrained_twin_has_the_shape_and_none_of_the_skill(shipped, mnist, rng):
    twin, test = untrained.untrained_like(shipped, rng), mnist.test[:100]
    assert twin.shapes == [*shipped.shapes[:-1], (10,)]
    assert digits.evaluate(twin, test).accuracy < 0.3 < digits.evaluate(shipped, test).accuracy


def test_switches_silence_a_neuron_or_an_answer_and_the_census_finds_the_dead(tiny):
    model, image = tiny
    board = Switchboard(model)
    assert board.model.outputs(image)[:, 0] == pytest.approx([1, -1])
    board.off[0][0] = True
    assert board.model.outputs(image)[:, 0] == pytest.approx([0, 0])
    board.restore()
    board.off[1][0] = True
    assert finish(take_census(board.model, image)).answers == [1]
    census = finish(take_census(model, np.concatenate([image, 0 * image])))
    assert census.dead[0].tolist() == [False, True]


def test_the_map_keeps_like_with_like(shipped, mnist, rng):
    test = mnist.test[:151]
    features = finish(take_census(shipped, test.images)).last_hidden
    drawn = finish(draw_map(features[:150], None, rng))
    distances = np.linalg.norm(drawn.spots - drawn.spots[:, None], axis=2) + 9 * np.eye(150)
    assert (test.labels[distances.argmin(axis=1)] == test.labels[:150]).mean() > 0.9
    nearest = np.linalg.norm(drawn.spots - drawn.spot_of(features[150]), axis=1).argmin()
    assert test.labels[nearest] == test.labels[150]


def test_damage_shifts_and_turns_and_the_normaliser_undoes_a_shift(some, rng):
    images = some.images
    np.testing.assert_array_equal(Damage(3, 2).move(images)[:, 2:-1, 3:], images[:, :-3, :-3])
    turned = Damage(turn_degrees=90).move(images).astype(int)
    assert np.abs(turned - np.rot90(images, -1, (1, 2))).max() <= 1
    np.testing.assert_array_equal(Damage(across=9).apply(images, rng), images)
    assert not np.array_equal(Damage(across=9, normalise=False).apply(images, rng), images)


def test_a_faint_change_turns_a_3_into_an_8(shipped, mnist):
    three = mnist.test.images[mnist.test.labels == 3][1]
    *_, last = fool(shipped, three, 8)
    assert shipped.probabilities(shipped.outputs(last.image[None]))[8, 0] >= FOOLED - 1e-4
    assert np.abs(last.image.astype(int) - three).max() == last.largest_change < MOST_CHANGE / 2
