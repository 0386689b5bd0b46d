import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nn import Convolution, Dense, Flatten, MaxPool, Network, ReLU, Sigmoid, Tanh
from nn.digits.model_file import LAYERS
from nn.losses import binary_cross_entropy, cross_entropy, softmax, squared_error

CASES = {
    "dense": lambda r: (Dense(r((4, 6)), r((4, 1))), (6, 3)),
    "dense without bias": lambda r: (Dense(r((4, 6))), (6, 1)),
    "convolution": lambda r: (Convolution(r((4, 2, 3, 3)), r((4, 1))), (2, 6, 5, 3)),
    "strided convolution": lambda r: (Convolution(r((4, 2, 4, 4)), r((4, 1)), 2), (2, 9, 8, 3)),
    "pool": lambda r: (MaxPool(2), (2, 7, 6, 3)),
    "flatten": lambda r: (Flatten(), (2, 3, 3, 2)),
    "relu": lambda r: (ReLU(), (6, 3)),
    "sigmoid": lambda r: (Sigmoid(), (6, 3)),
    "tanh": lambda r: (Tanh(), (6, 3)),
}


def assert_slope(function, values, gradient, rng):
    """Nudges `values` along random directions, and compares the change with `gradient`."""
    assert gradient.shape == values.shape
    for _ in range(3):
        nudge = 1e-6 * rng.standard_normal(values.shape)
        values += nudge
        above = function()
        values -= 2 * nudge
        below = function()
        values += nudge
        assert (above - below) / 2 == pytest.approx((gradient * nudge).sum(), rel=1e-4)


def test_every_layer_has_a_case(rng):
    assert {type(case(rng.standard_normal)[0]) for case in CASES.values()} == set(LAYERS.values())


@pytest.mark.parametrize("name", CASES)
def test_layer_gradients_match_the_numerical_ones(name, rng):
    layer, shape = CASES[name](rng.standard_normal)
    x = rng.standard_normal(shape)
    y, saved = layer.forward(x)
    dy = rng.standard_normal(y.shape)
    assert layer.output_shape(shape[:-1]) == y.shape[:-1]
    gradients = [layer.backward(dy, saved), *layer.gradients(dy, saved)]
    for values, gradient in zip([x, *layer.parameters], gradients, strict=True):
        assert_slope(lambda: (layer.forward(x)[0] * dy).sum(), values, gradient, rng)


@pytest.mark.parametrize(
    "loss",
    [
        cross_entropy,
        lambda z, y: cross_entropy(z, y, smoothing=0.1),
        binary_cross_entropy,
        squared_error,
    ],
)
def test_loss_gradients_match_the_numerical_ones(loss, rng):
    scores, labels = rng.uniform(0.1, 0.9, (10, 5)), rng.integers(10, size=5)
    assert_slope(lambda: loss(scores, labels)[0].sum(), scores, loss(scores, labels)[1], rng)


def test_a_whole_network_backpropagates(rng):
    r = rng.standard_normal
    layers = [Convolution(r((3, 1, 3, 3)), r((3, 1))), MaxPool(), Tanh(), Flatten()]
    network = Network([*layers, Dense(r((10, 27)), r((10, 1)))])
    x, labels = r((1, 8, 8, 4)), np.arange(4)
    outputs, saved = network.forward(x)
    _, dy = cross_entropy(outputs[-1], labels)
    gradients = [network.backward(dy, saved), *network.gradients(dy, saved)]
    for values, gradient in zip([x, *network.parameters], gradients, strict=True):
        assert_slope(lambda: cross_entropy(network(x), labels)[0].sum(), values, gradient, rng)


@given(size=st.integers(1, 4), stride=st.integers(1, 3), side=st.integers(4, 9))
def test_convolution_matches_a_naive_loop(size, stride, side):
    r = np.random.default_rng(0).standard_normal
    layer, x = Convolution(r((3, 2, size, size)), r((3, 1)), stride), r((2, side, side + 1, 2))
    y, _ = layer.forward(x)
    assert y.shape == (3, (side - size) // stride + 1, (side + 1 - size) // stride + 1, 2)
    for f, i, j, b in np.ndindex(y.shape):
        window = x[:, i * stride : i * stride + size, j * stride : j * stride + size, b]
        assert y[f, i, j, b] == pytest.approx((window * layer.weights[f]).sum() + layer.bias[f, 0])


def test_a_tie_in_a_pool_shares_the_error():
    _, saved = MaxPool().forward(np.ones((1, 2, 2, 1)))
    assert MaxPool().backward(np.ones((1, 1, 1, 1)), saved).ravel().tolist() == [0.25] * 4


@pytest.mark.filterwarnings("error")
def test_huge_scores_do_not_overflow():
    scores = np.array([[1e4], [-1e4], [0]], np.float32)
    assert softmax(scores).ravel().tolist() == [1, 0, 0]
    assert cross_entropy(scores, np.array([1]))[0] == 2e4
    assert Sigmoid().forward(scores)[0].ravel().tolist() == [1, 0, 0.5]
