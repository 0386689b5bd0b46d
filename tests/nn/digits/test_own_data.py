"""A user's data is learnt as what it is, and a setting as it is set."""

import numpy as np
import pytest
from PIL import Image

import nn
from nn import digits
from nn.batches import as_columns
from nn.digits.training.job import Job
from nn.digits.training.minibatch import build_network, follow
from nn.digits.training.recipes import choose_recipe
from nn.digits.training.splitting import read_and_split
from nn.losses import cross_entropy
from nn.training import learn
from nn.work import Notice, events, finish

LEVELS = np.arange(10) * 25 + 10


def table(path, images, labels):
    np.savetxt(path, np.column_stack([labels, images.reshape(len(labels), -1)]), "%d", ",")
    return path


def greys(labels, side=28):
    return np.tile(LEVELS[labels, None, None], (1, side, side)).astype(np.uint8)


def train_and_listen(*arguments, **settings):
    *before, last = events(digits.train_stepwise(*arguments, **settings))
    return last.result.model, [event.text for event in before if isinstance(event, Notice)]


@pytest.fixture(scope="module")
def grey_run(tmp_path_factory):
    labels = np.arange(200) % 10
    folder = tmp_path_factory.mktemp("greys")
    model, notices = train_and_listen(
        data=table(folder / "greys.csv", greys(labels), labels), epochs=30
    )
    digits.save(model, folder / "model.npz")
    return digits.load(folder / "model.npz"), notices


def test_ten_grey_levels_are_learnt_and_it_says_how(grey_run):
    model, notices = grey_run
    assert (model.card.accuracy, model.input, model.can_say_none) == (1, "pixels", False)
    assert notices == [model.card.treatment]
    assert "pixels" in notices[0] and "nothing added" in notices[0]
    assert (model.card.settings["synthetic"], model.card.settings["augment"]) == (0, False)
    assert model.card.mnist_accuracy is None


def test_a_model_of_pixels_is_fed_pixels(grey_run, tmp_path):
    model, _ = grey_run
    dark = np.arange(4)  # a file of these alone must not be stretched to white
    path = table(tmp_path / "dark.csv", greys(dark, side=8), dark)
    assert digits.evaluate(model, path).accuracy == 1
    assert digits.evaluate(model, digits.open_data(path)).accuracy == 1
    (tmp_path / "7").mkdir()
    Image.fromarray(greys([7], side=90)[0]).save(tmp_path / "7" / "grey.png")
    assert digits.read(tmp_path / "7" / "grey.png", model).best == "7"
    assert [digits.read(greys([3], side)[0], model).best for side in (28, 50)] == ["3", "3"]
    assert digits.evaluate(model, digits.open_data(tmp_path / "7", "pixels")).accuracy == 1
    with pytest.raises(digits.InputError, match="opened as ink"):
        digits.evaluate(model, digits.open_data(tmp_path / "7"))


@pytest.mark.parametrize(
    ("shift", "asked", "form", "adds"),
    [(0, None, "ink", True), (0, "pixels", "pixels", False), (1, None, "pixels", False),
     (1, "ink", "ink", False)],
)  # fmt: skip
def test_only_plain_digits_are_treated_as_mnist(mnist, tmp_path, shift, asked, form, adds):
    some = mnist.train[:60]
    path = table(tmp_path / "inverted.csv", 255 - some.images, (some.labels + shift) % 10)
    recipe = choose_recipe("standard", **({"input": asked} if asked else {}))
    splits = finish(read_and_split(Job(recipe, path)))
    assert splits.train.input == splits.test.input == form
    assert (splits.train.images.mean() > 127) == (form == "pixels")
    assert bool(splits.treatment.suit(recipe).synthetic) == adds


@pytest.mark.parametrize(
    ("settings", "steady"), [({}, True), ({"schedule": "rise-and-fall"}, False)]
)
def test_custom_steps_at_the_rate_that_is_set(rng, settings, steady):
    recipe = choose_recipe("custom", optimiser="sgd", learning_rate=0.1, batch_size=4, **settings)
    network, x, labels = nn.Network([nn.Dense.random(3, 2, rng)]), np.eye(4, 3), np.arange(4) % 2
    _, gradients = learn(network, x.T, labels)
    wanted = network.parameters[0] - 0.1 * gradients[0] / 4
    next(follow(recipe, network, cross_entropy, x, labels, as_columns, 100, rng))
    assert np.allclose(network.parameters[0], wanted) == steady
    assert recipe.decay == recipe.smoothing == 0


def test_dropout_follows_each_hidden_layer_and_the_activation_may_be_none(rng):
    network = build_network(choose_recipe(None, hidden=(8, 8), dropout=0.3, activation="none"), rng)
    kinds = [type(layer).__name__ for layer in network.layers]
    assert kinds == ["Flatten", "Dense", "Dropout", "Dense", "Dropout", "Dense"]


@pytest.mark.parametrize(
    "setting",
    [{"batch_size": 2.5}, {"epochs": "3"}, {"epochs": True}, {"hidden": (8.5,)}, {"hidden": "64"},
     {"augment": "no"}, {"optimiser": ["sgd"]}, {"dropout": 1}, {"input": "paint"}],
)  # fmt: skip
def test_a_wrong_setting_is_refused_by_name(setting):
    with pytest.raises(digits.InputError, match=f"{next(iter(setting))} must be"):
        choose_recipe("custom", **setting)


@pytest.mark.parametrize(
    ("kind", "label", "words"),
    [(float, 1, "uint8"), (np.uint8, 11, "label 11"), (np.uint8, -2, "label -2"),
     (np.uint8, 0.5, "whole numbers")],
)  # fmt: skip
def test_a_dataset_refuses_what_it_cannot_hold(kind, label, words):
    with pytest.raises(digits.InputError, match=words):
        digits.Dataset(np.zeros((1, 28, 28), kind), np.array([label]))
