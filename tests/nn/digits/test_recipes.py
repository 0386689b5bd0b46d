import copy
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.transcriptions import sigmoid_by_formula, two_layer_by_formula
from nn import digits
from nn.digits.dataset import join
from nn.digits.training.classics import sigmoid_step
from nn.digits.training.job import Job
from nn.digits.training.recipes import BEST, CUSTOM, PERSONAL, QUICK, SIGMOID, TWO_LAYER
from nn.digits.training.run import build
from nn.digits.training.splitting import Splits
from nn.errors import DivergedError, InputError
from nn.work import finish


def little(mnist, rows):
    """Some training digits, with a test part of 500."""
    data = join([mnist.train[:rows], mnist.test[:500]])
    return replace(data, in_test=np.arange(len(data)) >= rows)


def untrained(recipe, mnist, rows):
    return build(Job(recipe, mnist.train), Splits(mnist.train[:rows], mnist.test))


def test_quick_learns_mnist():
    assert digits.train("quick").card.accuracy > 0.988


def test_an_activation_that_is_chosen_is_in_every_layer(mnist):
    layers = untrained(QUICK.adjusted(activation="none"), mnist, 50).model.network.layers
    assert {type(layer).__name__ for layer in layers} == {"Convolution", "Flatten", "Dense"}


def test_sigmoid_learns_from_the_small_set():
    model = digits.train("sigmoid")
    assert [weights.shape for weights in model.network.parameters] == [(100, 400), (10, 100)]
    assert model.card.mnist_accuracy >= 0.88


@pytest.mark.parametrize("name", ["standard", "quick", "two-layer", "sigmoid", "custom"])
def test_fifty_rows_are_enough_to_learn_from(name, mnist):
    assert digits.train(name, data=little(mnist, 50)).card.accuracy > 0.5


def test_best_is_the_shipped_network(shipped, mnist):
    setup = untrained(
        replace(BEST, least_steps=2, epochs=0.001, synthetic=0.01, doodles=0.01), mnist, 50
    )
    assert setup.model.shapes == shipped.shapes
    assert len(list(setup.steps)) == 2


def test_two_layer_follows_its_formulas(mnist):
    setup = untrained(TWO_LAYER.adjusted(epochs=4), mnist, 4500)
    weights = [parameter.astype(float) for parameter in setup.model.network.parameters]
    x = setup.model.scaling(mnist.train.images[:4500]).reshape(784, -1).astype(float)
    two_layer_by_formula(weights, x, mnist.train.labels[:4500], steps=4)
    list(setup.steps)
    for ours, theirs in zip(setup.model.network.parameters, weights, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_sigmoid_follows_its_formulas(mnist):
    model = untrained(SIGMOID, mnist, 10).model
    _, lower, _, upper, _ = model.network.layers
    weights = [parameter.astype(float) for parameter in model.network.parameters]
    images, labels = mnist.train.images[:10], mnist.train.labels[:10]
    sigmoid_by_formula(weights, images[:, 4:24, 4:24].reshape(10, -1) / 255 * 0.99 + 0.01, labels)
    for image, label in zip(images, labels, strict=True):
        sigmoid_step(lower, upper, model.scaling(image[None]).reshape(400, 1), label[None], 0.3)
    for ours, theirs in zip(model.network.parameters, weights, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["standard", "quick", "two-layer", "sigmoid", "custom"])
@pytest.mark.parametrize("rows", [50, 600])
def test_a_huge_learning_rate_is_reported(name, rows, mnist):
    with pytest.raises(DivergedError, match="diverged"):
        digits.train(name, data=little(mnist, rows), learning_rate=1000)


def test_sorted_rows_train_as_well_as_shuffled_ones(mnist):
    shuffled = little(mnist, 2000)
    in_order = shuffled[np.argsort(shuffled.labels)]
    usual = digits.train("custom", data=shuffled).card.accuracy
    assert digits.train("custom", data=in_order).card.accuracy > usual - 0.03


def test_the_curves_show_overfitting_on_rows_that_were_held_back(mnist):
    curve = finish(digits.train_stepwise("custom", share=0.003, epochs=30, curves=True)).curve
    assert curve.held_out_name == "validation"
    assert curve.points[-1].train_accuracy == 1
    assert curve.points[-1].held_out_accuracy < 0.9
    work = digits.train_stepwise("sigmoid", data=little(mnist, 600), epochs=1, curves=True)
    assert finish(work).curve.held_out_name == "test"


@pytest.mark.parametrize(
    "change",
    [{"epochs": 0}, {"learning_rate": float("nan")}, {"hidden": (0,)}, {"hidden": (10**6,)}],
)
def test_senseless_settings_are_refused(change):
    with pytest.raises(InputError):
        CUSTOM.adjusted(**change)


def test_teaching_starts_afresh_each_time(shipped, some):
    taught = replace(shipped, network=copy.deepcopy(shipped.network), base=shipped)
    taught.network.parameters[0] += 1
    again = build(Job(PERSONAL, some[:1], base=taught), Splits(some[:1], some)).model
    assert again.base is shipped
    assert np.array_equal(again.network.parameters[0], shipped.network.parameters[0])
