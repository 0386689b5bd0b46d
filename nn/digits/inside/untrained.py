"""Networks that know nothing yet, each with an output for each of the ten digits."""

from copy import deepcopy

import numpy as np

from ...convolution import Convolution
from ...layers import Dense, Flatten, ReLU
from ...network import Network
from ..dataset import DIGITS
from ..model import Model
from .levels import levels

HIDDEN = 16  # neurons in a layer: enough to learn the digits, and few enough to draw them all
LAST_GAIN = 0.5  # a small last layer starts unsure of everything, and not sure of nonsense


def small_dense(rng: np.random.Generator) -> Model:
    hidden = [Dense.random(784, HIDDEN, rng), ReLU(), Dense.random(HIDDEN, HIDDEN, rng), ReLU()]
    return Model(Network([Flatten(), *hidden, _last(HIDDEN, rng)]))


def small_convolutional(rng: np.random.Generator) -> Model:
    first = Convolution.random(1, 6, 6, rng, stride=2)  # gives (6, 12, 12)
    second = Convolution.random(6, 6, 4, rng, stride=2)  # gives (6, 5, 5)
    hidden = [first, ReLU(), second, ReLU(), Flatten(), Dense.random(150, HIDDEN, rng), ReLU()]
    return Model(Network([*hidden, _last(HIDDEN, rng)]))


def untrained_like(model: Model, rng: np.random.Generator) -> Model:
    """The same layers, with random weights."""
    copy = Model(deepcopy(model.network), model.scaling)
    *hidden, last = levels(copy)
    for level in hidden:
        layer = level.layer
        fresh = Dense.random(layer.weights[0].size, level.count, rng)
        layer.weights = fresh.weights.reshape(layer.weights.shape)
        if layer.bias is not None:
            layer.bias = np.zeros_like(layer.bias)
    inputs = int(np.prod(copy.shapes[last.start]))
    ending = [*[Flatten()] * last.slides, _last(inputs, rng)]
    ending += copy.network.layers[-1:] * copy.ends_in_sigmoid
    return Model(Network(copy.network.layers[: last.start] + ending), model.scaling)


def _last(inputs: int, rng: np.random.Generator) -> Dense:
    return Dense.random(inputs, len(DIGITS), rng, LAST_GAIN)
