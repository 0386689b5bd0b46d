import numpy as np
import pytest

import nn
from nn import cores, metrics
from nn.errors import DivergedError
from nn.optimisers import orthogonalise
from nn.training import hardest, shuffled_rows


def trained(mnist, optimiser, rate, seed=0, **plan):
    rng = np.random.default_rng(seed)
    x, y = mnist.train.images[:2000] / np.float32(255), mnist.train.labels[:2000]
    layers = [nn.Flatten(), nn.Dense.random(784, 32, rng), nn.ReLU(), nn.Dense.random(32, 10, rng)]
    network = nn.Network(layers)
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


def test_a_seed_fixes_the_weights_however_many_threads_run(mnist, monkeypatch):
    def weights(seed):
        network, _ = trained(mnist, nn.Muon, 0.1, seed, shard_size=16, screening=2)
        return network.parameters[0]

    threaded = weights(1)
    monkeypatch.setattr(cores, "_pool", lambda: None)
    assert np.array_equal(threaded, weights(1))
    assert not np.array_equal(threaded, weights(2))


@pytest.mark.filterwarnings("error")
def test_a_blow_up_is_one_plain_error(mnist):
    with pytest.raises(DivergedError, match="smaller learning rate"):
        trained(mnist, nn.Muon, 1000)


def test_every_row_is_dealt_once_before_any_twice(rng):
    take = shuffled_rows(10, rng)
    dealt = np.concatenate([take(4) for _ in range(5)])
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
    assert metrics.best_sharpness(np.log(sure), labels) == pytest.approx(0.5)
