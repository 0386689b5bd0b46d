from dataclasses import replace

import numpy as np
import pytest
from nn.digits.training.lesson import Material

from benchmarks.transcriptions import sigmoid_by_formula, two_layer_by_formula
from game.services.material import SMALL, gather
from nn.digits.dataset import Dataset
from nn.digits.ink.normalise import from_strokes
from nn.digits.reading import read
from nn.digits.training.classics import sigmoid_step
from nn.digits.training.recipes import BEST, CUSTOM, PERSONAL, QUICK, RECIPES, SIGMOID, TWO_LAYER
from nn.digits.training.run import Run
from nn.errors import DivergedError, InputError


def finish(recipe, material, seed=0):
    run = Run(recipe, material, seed)
    list(run)
    return run.finish()[0]


def little(mnist, rows):
    return Material("little", mnist.train[:rows], mnist.test[:500])


def test_quick_learns_mnist(mnist):
    assert finish(QUICK, mnist).card.accuracy > 0.988


def test_sigmoid_learns_from_the_small_set():
    model = finish(SIGMOID, gather(SMALL, print))
    assert [weights.shape for weights in model.network.parameters] == [(100, 400), (10, 100)]
    assert model.card.mnist_accuracy >= 0.88


@pytest.mark.parametrize("name", ["standard", "quick", "two-layer", "sigmoid", "custom"])
def test_fifty_rows_are_enough_to_learn_from(name, mnist):
    assert finish(RECIPES[name], little(mnist, 50)).card.accuracy > 0.5


def test_best_is_the_shipped_network(shipped, mnist):
    run = Run(replace(BEST, least_steps=2, epochs=0.01), little(mnist, 50))
    assert run.model.shapes == shipped.shapes
    assert len(list(run)) == 2


def test_two_layer_follows_its_formulas(mnist):
    material = little(mnist, 4500)
    run = Run(TWO_LAYER.adjusted(epochs=4), material)
    weights = [parameter.astype(float) for parameter in run.model.network.parameters]
    x = run.model.scaling(material.train.images).reshape(784, -1).astype(float)
    two_layer_by_formula(weights, x, material.train.labels, steps=4)
    list(run)
    for ours, theirs in zip(run.model.network.parameters, weights, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_sigmoid_follows_its_formulas(mnist):
    model = Run(SIGMOID, little(mnist, 10)).model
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
        finish(RECIPES[name].adjusted(learning_rate=1000), little(mnist, rows))


def test_sorted_rows_train_as_well_as_shuffled_ones(mnist):
    material = little(mnist, 2000)
    in_order = replace(material, train=material.train[np.argsort(material.train.labels)])
    assert finish(CUSTOM, in_order).card.accuracy > finish(CUSTOM, material).card.accuracy - 0.03


def test_the_curves_show_overfitting_on_rows_that_were_held_back(mnist):
    run = Run(CUSTOM.adjusted(share=0.003, epochs=30), mnist)
    for progress in run:
        run.watch(progress)
    assert run.held_out_name == "validation"
    assert run.curve[-1].train_accuracy == 1
    assert run.curve[-1].held_out_accuracy < 0.9
    assert Run(SIGMOID, little(mnist, 600)).held_out_name == "test"


@pytest.mark.parametrize(
    "change",
    [{"epochs": 0}, {"learning_rate": float("nan")}, {"hidden": (0,)}, {"hidden": (10**6,)}],
)
def test_senseless_settings_are_refused(change):
    with pytest.raises(InputError):
        CUSTOM.adjusted(**change)


def test_teaching_is_learnt_and_starts_afresh_each_time(shipped, mnist):
    wedge = np.array([[0.2, 0.8], [0.55, 0.2], [0.8, 0.8]])  # one writer's 1
    taught = Dataset(from_strokes([[wedge], [wedge * [0.8, 1]]]), np.array([1, 1]))
    material = replace(mnist, test=mnist.test[:1000], base=shipped, taught=taught)
    brief = replace(PERSONAL, least_steps=25)
    once = finish(brief, material)
    assert read(once, from_strokes([[wedge * [0.9, 1]]]))[0].digit == 1
    assert once.card.accuracy > 0.985
    again = finish(brief, replace(material, base=once))
    assert again.base is shipped
    assert np.array_equal(again.network.parameters[0], once.network.parameters[0])
