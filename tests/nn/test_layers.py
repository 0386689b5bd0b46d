import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nn import (
    Abs,
    Convolution,
    Dense,
    Dropout,
    Flatten,
    MaxPool,
    Network,
    ReLU,
    Sigmoid,
    Tanh,
    check_gradients,
    learn,
)
from nn.digits.model_file import LAYERS
from nn.losses import binary_cross_entropy, cross_entropy, softmax, squared_error

CASES = {
    "dense": lambda r: (Dense(r((4, 6)), r((4, 1))), (6, 3)),
    "dense without bias": lambda r: (Dense(r((4, 6))), (6, 1)),
    "convolution": lambda r: (Convolution(r((4, 2, 3, 3)), r((4, 1))), (2, 6, 5, 3)),
    "strided convolution": lambda r: (Convolution(r((4, 2, 4, 4)), r((4, 1)), 2), (2, 9, 8, 3)),
    "pool": lambda r: (MaxPool(2), (2, 7, 6, 3)),
    "skipping convolution": lambda r: (Convolution(r((4, 2, 1, 1)), r((4, 1)), 2), (2, 5, 4, 3)),
    "dropout": lambda r: (Dropout(0.3), (6, 3)),
    "flatten": lambda r: (Flatten(), (2, 3, 3, 2)),
    "relu": lambda r: (ReLU(), (6, 3)),
    "sigmoid": lambda r: (Sigmoid(), (6, 3)),
    "abs": lambda r: (Abs(), (6, 3)),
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
    assert layer.output_shape(shape[:-1]) == layer.forward(x)[0].shape[:-1]
    assert check_gradients(layer, x) < 1e-6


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
    errors = list(network.backward(dy, saved))
    assert [error.shape for error in errors] == [y.shape for y in [x, *outputs][::-1]]
    gradients = [errors[-1], *learn(network, x, labels)[1]]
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


@pytest.mark.parametrize("size", [2, 16])
def test_a_tie_in_a_pool_shares_the_error(size):
    _, saved = MaxPool(size).forward(np.ones((1, size, size, 1)))
    assert (MaxPool(size).backward(np.ones((1, 1, 1, 1)), saved) == 1 / size**2).all()


@pytest.mark.filterwarnings("error")
def test_huge_scores_do_not_overflow():
    scores = np.array([[1e4], [-1e4], [0]], np.float32)
    assert softmax(scores).ravel().tolist() == [1, 0, 0]
    assert cross_entropy(scores, np.array([1]))[0] == 2e4
    assert Sigmoid().forward(scores)[0].ravel().tolist() == [1, 0, 0.5]


def test_the_error_goes_no_lower_than_the_lowest_layer_that_learns(rng, monkeypatch):
    monkeypatch.setattr(Dense, "backward", None)
    network = Network([Flatten(), Dense.random(4, 3, rng), Tanh()])
    _, gradients = learn(network, np.ones((2, 2, 5)), np.zeros(5, int))
    assert [gradient.shape for gradient in gradients] == [(3, 4), (3, 1)]


@pytest.mark.parametrize("share", [0, 0.2, 0.75])
def test_dropout_acts_in_training_only_and_keeps_the_mean(share, rng):
    network, x = Network([Dropout(share)]), np.ones((200, 200), np.float32)
    (y,), _ = network.forward(x, rng)
    assert y.dtype == np.float32
    assert (y == 0).mean() == pytest.approx(share, abs=0.01)
    assert y.mean() == pytest.approx(1, abs=0.03)
    assert (network(x) == 1).all() and (network.forward(x)[0][0] == 1).all()


@pytest.mark.parametrize("share", [-0.1, 1, 50, np.nan])
def test_dropout_needs_a_share(share):
    with pytest.raises(ValueError, match="from 0 to under 1"):
        Dropout(share)


@pytest.mark.parametrize(
    ("layer", "shape", "message"),
    [
        (Dense(np.ones((3, 784))), (5, 784), r"784 inputs.*\(5, 784\), and the batch goes last"),
        (Dense(np.ones((3, 784))), (784,), r"784 inputs.*\(784,\)"),
        (Dense(np.ones((3, 4)), np.ones(3)), (4, 3), r"bias is \(3,\), and should be \(3, 1\)"),
        (
            Convolution(np.ones((2, 1, 3, 3)), np.ones((2, 1))),
            (8, 8, 5),
            r"\(2, 1, 3, 3\).*\(8, 8, 5\)",
        ),
        (MaxPool(4), (1, 3, 3, 5), r"window of 4.*\(1, 3, 3, 5\)"),
    ],
)
def test_wrong_shapes_are_named(layer, shape, message):
    for use in (Network([layer]), Network([layer]).forward):
        with pytest.raises(ValueError, match=message):
            use(np.ones(shape))


@pytest.mark.parametrize("loss", [cross_entropy, binary_cross_entropy, squared_error])
@pytest.mark.parametrize("label", [3, -1, 0.5, "a"])
def test_a_label_out_of_range_is_named(loss, label):
    with pytest.raises(ValueError, match=f"a label is {label}, but .* 0 to 2"):
        loss(np.full((3, 1), 0.5), np.array([label]))


def test_labels_of_the_wrong_shape_are_named():
    with pytest.raises(ValueError, match=r"\(3, 4\) do not fit labels of shape \(4, 1\)"):
        cross_entropy(np.ones((3, 4)), np.zeros((4, 1), int))


def test_a_soft_label_is_a_row_of_shares(rng):
    scores, labels = rng.standard_normal((3, 3)), np.array([1, 2, 2])
    np.testing.assert_allclose(
        cross_entropy(scores, np.eye(3)[labels])[1], cross_entropy(scores, labels)[1]
    )
