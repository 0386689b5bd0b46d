"""A model: a network, the way that its input is scaled, and a card that says how it was made."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Array, Shape
from ..cores import slices, spread
from ..layers import Sigmoid
from ..losses import binary_cross_entropy, cross_entropy, softmax
from ..network import Network


class Scaling(NamedTuple):
    """input = gain · pixel + offset, over the central `size` by `size` pixels of an image."""

    size: int
    gain: float
    offset: Array  # one number, or one for each pixel

    def middle(self, side: int) -> tuple[slice, slice]:
        span = slice((side - self.size) // 2, (side + self.size) // 2)
        return span, span

    def __call__(self, images: Array) -> Array:
        """(samples, height, width) pixels become (1, size, size, samples) inputs."""
        x = images[:, None, *self.middle(images.shape[1])].astype(np.float32)
        x *= self.gain
        x += self.offset
        return x.transpose(1, 2, 3, 0)


@dataclass(frozen=True)
class Card:
    recipe: str = ""
    settings: dict[str, object] = field(default_factory=dict)
    data: str = ""  # what it learnt from
    date: str = ""  # ISO 8601
    seconds: float = 0.0
    accuracy: float = 0.0  # on the test part of that data
    mnist_accuracy: float = 0.0


@dataclass(frozen=True, eq=False)
class Model:
    network: Network = field(repr=False)
    scaling: Scaling
    card: Card = field(default_factory=Card)
    base: "Model | None" = None  # what a fine-tuned model started from

    @property
    def shapes(self) -> list[Shape]:
        """One sample's shape at the input, and after each layer."""
        shapes: list[Shape] = [(1, self.scaling.size, self.scaling.size)]
        for layer in self.network.layers:
            shapes.append(layer.output_shape(shapes[-1]))
        return shapes

    @property
    def classes(self) -> int:
        return self.shapes[-1][0]

    @property
    def weight_count(self) -> int:
        return sum(parameter.size for parameter in self.network.parameters)

    @property
    def ends_in_sigmoid(self) -> bool:
        return isinstance(self.network.layers[-1], Sigmoid)

    def loss(self, outputs: Array, labels: Array, smoothing: float = 0) -> tuple[Array, Array]:
        """The loss that suits this model's outputs, and its slope."""
        if self.ends_in_sigmoid:
            return binary_cross_entropy(outputs, labels)
        return cross_entropy(outputs, labels, smoothing)

    def outputs(self, images: Array) -> Array:
        """(classes, samples)"""
        batches = [images[part] for part in slices(len(images), 64)]
        return np.hstack(spread(lambda batch: self.network(self.scaling(batch)), batches))

    def probabilities(self, outputs: Array) -> Array:
        """Sigmoid outputs are probabilities already, except that they may add up to over 1."""
        if self.ends_in_sigmoid:
            shares: Array = outputs / np.maximum(outputs.sum(axis=0), 1)
            return shares
        return softmax(outputs)
