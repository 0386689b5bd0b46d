"""A network as people count its layers: each one that has weights, with its activation."""

import math
from dataclasses import dataclass

from ...arrays import Array, Shape
from ...convolution import Convolution
from ...cores import slices
from ...layers import Abs, Dense, Layer, ReLU, Sigmoid, Tanh
from ..model import Model

# In one pass through a network, between two yields: about 1 ms. More can make a frame late, and
# fewer spend the time on calls.
MULTIPLICATIONS_AT_ONCE = 20_000_000
MOST_IMAGES_AT_ONCE = 100
ACTIVATION = ReLU | Abs | Sigmoid | Tanh


@dataclass(frozen=True, eq=False)
class Level:
    """Its places are those in a `trace`: it takes in `trace[start]`, and gives `trace[end]`."""

    layer: Dense | Convolution
    activation: Layer | None
    start: int
    end: int
    shape: Shape  # of one sample's output: (filters, rows, columns), or (neurons,)
    field: Shape  # of what one neuron looks at: (maps, height, width), or (inputs,)

    @property
    def count(self) -> int:
        return self.shape[0]

    @property
    def weights(self) -> Array:
        """For each neuron, shaped like its `field`."""
        return self.layer.weights.reshape(self.count, *self.field)

    @property
    def slides(self) -> bool:
        return isinstance(self.layer, Convolution)

    @property
    def kind(self) -> str:
        return "filter" if self.slides else "neuron"


def levels(model: Model) -> list[Level]:
    layers, shapes, found = model.network.layers, model.shapes, []
    seen = shapes[0]  # as it was before any flattening
    for index, layer in enumerate(layers):
        if isinstance(layer, Dense | Convolution):
            following = layers[index + 1 : index + 2]
            activation = next((f for f in following if isinstance(f, ACTIVATION)), None)
            end = index + (2 if activation else 1)
            field = layer.weights.shape[1:] if isinstance(layer, Convolution) else seen
            found.append(Level(layer, activation, index, end, shapes[end], field))
        if layer.parameters or len(shapes[index + 1]) == 3:
            seen = shapes[index + 1]
    return found


def trace(model: Model, images: Array) -> list[Array]:
    """The network's input, and then every layer's output. The images are along the last axis."""
    x = model.scaling(images)
    return [x, *model.network.forward(x)[0]]


def small_batches(model: Model, count: int) -> list[slice]:
    """`count` images, cut into runs that the model reads in a small part of a frame."""
    cost = sum(math.prod(level.shape) * math.prod(level.field) for level in levels(model))
    return slices(count, min(max(MULTIPLICATIONS_AT_ONCE // max(cost, 1), 1), MOST_IMAGES_AT_ONCE))
