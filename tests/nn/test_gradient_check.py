import numpy as np
import pytest

import nn


class ForgetsToTranspose(nn.Dense):
    def backward(self, dy, x):
        return self.weights @ dy


class AveragesTheBias(nn.Dense):
    def gradients(self, dy, x):
        return [dy @ x.T, dy.mean(axis=1, keepdims=True)]


class GivesNaN(nn.Dense):
    def backward(self, dy, x):
        return dy * np.nan


class FlattensTheBias(nn.Dense):
    def gradients(self, dy, x):
        return [dy @ x.T, dy.sum(axis=1)]


@pytest.mark.parametrize("kind", [ForgetsToTranspose, AveragesTheBias, GivesNaN])
def test_a_mistake_is_found_in_a_layer_and_in_a_network(kind, rng):
    layer, x = kind.random(4, 4, rng), rng.standard_normal((4, 3))
    assert nn.check_gradients(layer, x) > 0.01
    assert nn.check_gradients(nn.Network([nn.Tanh(), layer, nn.Tanh()]), x) > 0.01


def test_a_slope_of_the_wrong_shape_is_named(rng):
    with pytest.raises(ValueError, match=r"\(4, 1\)\], but their slopes .*\(4,\)\]"):
        nn.check_gradients(FlattensTheBias.random(4, 4, rng), np.ones((4, 3)))


def test_a_right_network_passes_and_is_left_as_it_was(rng):
    lower = [nn.Convolution.random(1, 4, 3, rng), nn.ReLU(), nn.MaxPool(), nn.Flatten()]
    network = nn.Network([*lower, nn.Dropout(), nn.Dense.random(36, 10, rng)])
    x = rng.standard_normal((1, 8, 8, 2))
    before = [array.tobytes() for array in (x, *network.parameters)]
    assert nn.check_gradients(network, x) < 1e-5
    assert [array.tobytes() for array in (x, *network.parameters)] == before
