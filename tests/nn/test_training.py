import numpy as np
import pytest

import nn
from nn import cores, metrics, optimisers
from nn.batches import Deck
from nn.errors import DivergedError
from nn.optimisers import orthogonalise
from nn.screening import hardest


def trained(mnist, optimiser, rate, seed=0, dropout=0, **plan):
    rng = np.random.default_rng(seed)
    x, y = mnist.train.images[:2000] / np.float32(255), mnist.train.labels[:2000]
    layers = [nn.Flatten(), nn.Dense.random(784, 32, rng), nn.ReLU(), nn.Dropout(dropout)]
    network = nn.Network([*layers, nn.Dense.random(32, 10, rng)])
    steps = nn.train(network, x, y, optimiser(network.parameters, rate), nn.Plan(150, **plan), rng)
    assert [progress.step for progress in steps] == list(range(1, 151))
    return network, nn.accuracy(network(x.transpose(1, 2, 0)).argmax(axis=0), y)


@pytest.mark.parametrize(
    ("optimiser", "rate"), [(nn.SGD, 0.5), (nn.Momentum, 0.1), (nn.Adam, 0.01), (nn.Muon, 0.1)]
)
def test_every_optimiser_learns_in_float32(mnist, optimiser, rate):
    network, accuracy = trained(mnist, optimiser, rate)
    assert accuracy > 0.9
    assert network(np.ones((784, 1), np.float32)).dtype == np.float32


@pytest.mark.parametrize("shard_size", [16, 64], ids=["in shards", "picked ahead"])
def test_a_seed_fixes_the_weights_however_many_threads_run(mnist, monkeypatch, shard_size):
    def weights(seed):
        network, _ = trained(
            mnist, nn.Muon, 0.1, seed, dropout=0.2, shard_size=shard_size, screening=2
        )
        return network.parameters[0]

    threaded = weights(1)
    monkeypatch.setattr(cores, "_pool", lambda process: None)
    assert np.array_equal(threaded, weights(1))
    assert not np.array_equal(threaded, weights(2))


@pytest.mark.filterwarnings("error")
def test_a_blow_up_is_one_plain_error(mnist):
    with pytest.raises(DivergedError, match="smaller learning rate"):
        trained(mnist, nn.Muon, 1000)


def test_every_row_is_dealt_once_before_any_twice(rng):
    deck = Deck(10, rng)
    dealt = np.concatenate([deck.deal(4) for _ in range(5)])
    assert sorted(dealt[:10]) == sorted(dealt[10:]) == list(range(10))


def test_screening_keeps_the_samples_read_worst():
    scores = np.array([[5.0, 0, 1], [0, 5, 0]])
    x, _ = hardest(nn.Network([]), scores, np.array([0, 0, 0]), 2)
    assert sorted(x[0]) == [0, 1]


@pytest.mark.parametrize("shape", [(8, 30), (30, 8)])
def test_orthogonalising_evens_out_the_singular_values(shape, rng):
    values = np.linalg.svd(orthogonalise(100 * rng.standard_normal(shape)), compute_uv=False)
    assert values.min() > 0.6 and values.max() < 1.3


def test_metrics():
    guesses, labels = np.array([0, 1, 1, 1]), np.array([0, 0, 1, 1])
    counts = metrics.confusion(guesses, labels, 2)
    assert counts.tolist() == [[1, 1], [0, 2]]
    assert metrics.class_accuracies(counts).tolist() == [0.5, 1]
    sure = np.array([[0.9, 0.1, 0.1, 0.1], [0.1, 0.9, 0.9, 0.9]])
    assert metrics.calibration_error(sure, labels) == pytest.approx(0.15)
    assert metrics.best_temperature(np.log(sure), labels) == pytest.approx(2)
    with pytest.raises(ValueError, match=r"\(4, 1\) do not fit labels of \(4,\)"):
        nn.accuracy(guesses[:, None], labels)


def test_training_uses_dropout(mnist):
    plain, with_dropout = (trained(mnist, nn.Adam, 0.01, dropout=share)[1] for share in (0, 0.9))
    assert 0.3 < with_dropout < plain - 0.05


@pytest.mark.parametrize("shard_size", [3, 10, 64])
def test_shards_add_up_to_the_textbook_step(shard_size, rng):
    network = nn.Network([nn.Dense.random(4, 3, rng)])
    samples, labels = rng.standard_normal((10, 4)), rng.integers(3, size=10)
    losses, gradients = nn.learn(network, samples.T, labels)
    expected = [p - 0.5 * g / 10 for p, g in zip(network.parameters, gradients, strict=True)]
    plan = nn.Plan(1, 10, schedule=lambda done: 1, shard_size=shard_size)
    (progress,) = nn.train(network, samples, labels, nn.SGD(network.parameters, 0.5), plan, rng)
    assert progress.loss == pytest.approx(losses.mean())
    for ours, theirs in zip(network.parameters, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-6)


@pytest.mark.parametrize(
    ("shape", "labels", "batch_size", "message"),
    [
        ((0, 4), [], 2, r"at least one sample.*\(0, 4\)"),
        ((4, 2), [0, 1], 2, r"\(4, 2\), and the labels \(2,\)"),
        ((2, 5), [0, 1], 2, r"4 inputs.*\(5, 2\)"),
        ((2, 4), [0, 3], 2, "a label is 3"),
        ((2, 4), [0, 1], 0, "batch_size"),
    ],
)
def test_data_that_does_not_fit_is_named(shape, labels, batch_size, message, rng):
    network = nn.Network([nn.Dense.random(4, 3, rng)])
    optimiser, plan = nn.SGD(network.parameters, 0.1), nn.Plan(5, batch_size)
    with pytest.raises(ValueError, match=message):
        list(nn.train(network, np.ones(shape), np.array(labels), optimiser, plan, rng))


def test_adam_takes_the_papers_steps(rng):
    weights = rng.standard_normal((3, 4))
    adam, expected, mean, square = nn.Adam([weights], 0.1), weights.copy(), 0, 0
    for step, gradient in enumerate(rng.standard_normal((5, 3, 4)) * [1, 1e-2, 1e-4, 0], start=1):
        before = gradient.copy()
        adam.step([gradient])
        mean = adam.beta * mean + (1 - adam.beta) * gradient
        square = adam.beta_squares * square + (1 - adam.beta_squares) * gradient**2
        size = np.sqrt(square / (1 - adam.beta_squares**step)) + 1e-8
        expected -= 0.1 * mean / (1 - adam.beta**step) / size
        assert np.array_equal(gradient, before)
    np.testing.assert_allclose(weights, expected, atol=1e-4)


def test_adams_epsilon_is_under_the_root_and_fades_between_top_ups(rng):
    weights = np.zeros((3, 4))
    adam, expected, mean, square = nn.Adam([weights], 0.1), weights.copy(), 0, 0
    for step, gradient in enumerate(rng.standard_normal((45, 3, 4)) * [1, 1e-4, 1e-8, 0], start=1):
        adam.step([gradient])
        mean = adam.beta * mean + (1 - adam.beta) * gradient
        square = adam.beta_squares * square + (1 - adam.beta_squares) * gradient**2
        square += 1e-16 * (step in (1, 21, 41))
        size = np.sqrt(square / (1 - adam.beta_squares**step))
        expected -= 0.1 * mean / (1 - adam.beta**step) / size
    np.testing.assert_allclose(weights, expected, atol=1e-6)


def test_a_dead_neurons_sums_never_become_denormal():
    adam = nn.Adam([np.zeros(2, np.float32)], 0.1)
    for step in range(3000):
        adam.step([np.full(2, step == 0, np.float32)])
    assert min(adam.velocities[0].min(), adam.squares[0].min()) > np.finfo(np.float32).tiny


def test_large_layers_take_the_same_steps_side_by_side(mnist, monkeypatch):
    in_turn, _ = trained(mnist, nn.Adam, 0.01)
    monkeypatch.setattr(optimisers, "WORTH_A_CORE", 100)
    side_by_side, _ = trained(mnist, nn.Adam, 0.01)
    assert all(map(np.array_equal, in_turn.parameters, side_by_side.parameters))


@pytest.mark.parametrize("shard_size", [2, 4], ids=["in shards", "picked ahead"])
def test_a_screened_run_learns_from_the_hard_samples(shard_size, rng):
    """The network never changes, and reads half of the samples right and half wrong."""
    network = nn.Network([nn.Dense(np.array([[9.0], [-9.0]]))])
    plan = nn.Plan(40, 4, screening=10, shard_size=shard_size)
    samples, labels = np.ones((1000, 1)), np.arange(1000) % 2
    steps = nn.train(network, samples, labels, nn.SGD(network.parameters, 0), plan, rng)
    assert [progress.loss for progress in steps][3:] == pytest.approx([18] * 37)


def test_work_begun_on_other_cores_comes_back_in_order_or_raises():
    assert cores.begin(lambda n: cores.parallel_map(abs, [-n, n]), range(50))() == [
        [n, n] for n in range(50)
    ]
    with pytest.raises(ZeroDivisionError):
        cores.parallel_map(lambda n: 1 / n, range(-20, 20))
