"""A model: a network, how its input is scaled, its classes, and a card on how it was made."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Array, Shape
from ..cores import parallel_map, slices
from ..layers import Sigmoid
from ..losses import binary_cross_entropy, cross_entropy, softmax
from ..network import Network
from .dataset import DIGITS, INK, INPUTS


class Scaling(NamedTuple):
    """input = gain · pixel + offset, over the central `size` by `size` pixels of an image."""

    size: int = 28
    gain: float = 1 / 255
    offset: Array = np.zeros((), np.float32)  # one number, or one for each pixel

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
    """How a model was made. An accuracy that was never measured is None."""

    recipe: str = ""
    settings: dict[str, object] = field(default_factory=dict)
    data: str = ""  # what it learnt from
    date: str = ""  # ISO 8601
    seconds: float = 0.0
    accuracy: float | None = None  # on the test part of that data
    mnist_accuracy: float | None = None
    treatment: str = ""  # what was done with a user's data, and why


@dataclass(frozen=True, eq=False)
class Model:
    """A network that reads 28x28 images. `Model(network)` wraps one of your own.

    The network is given (1, 28, 28, batch) pixels from 0 to 1, unless `scaling` says otherwise.
    `classes` names its outputs, which are "0", "1", "2"... if you do not; one output more than
    there are names means "none of these", as the eleventh does for the digits.
    `input` is "ink" if images are normalised for it, or "pixels" if it takes them as they are.
    """

    network: Network = field(repr=False)
    scaling: Scaling = field(default_factory=Scaling)
    card: Card = field(default_factory=Card)
    base: "Model | None" = None  # what a fine-tuned model started from
    classes: tuple[str, ...] = ()
    input: str = INK

    def __post_init__(self) -> None:
        if self.input not in INPUTS:
            raise ValueError(f"the input must be one of {', '.join(INPUTS)}, not {self.input!r}")
        shape = self.shapes[-1]
        if len(shape) != 1 or shape[0] < 2:
            raise ValueError(f"the network's outputs are {shape}, not a score for each class")
        numbered = DIGITS if shape[0] == len(DIGITS) + 1 else range(shape[0])
        names = tuple(map(str, self.classes if len(self.classes) else numbered))
        if shape[0] - len(names) not in (0, 1) or len(set(names)) != len(names):
            raise ValueError(f"{shape[0]} outputs need a different name each, not {names}")
        object.__setattr__(self, "classes", names)  # as a frozen dataclass must

    @cached_property
    def shapes(self) -> list[Shape]:
        """One sample's shape at the input, and after each layer."""
        shapes: list[Shape] = [(1, self.scaling.size, self.scaling.size)]
        for layer in self.network.layers:
            shapes.append(layer.output_shape(shapes[-1]))
        return shapes

    @property
    def can_say_none(self) -> bool:
        """Whether its last output stands for "none of these"."""
        return self.shapes[-1][0] > len(self.classes)

    @property
    def knows_digits(self) -> bool:
        return set(DIGITS) <= set(self.classes)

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
        """(outputs, samples), for (samples, 28, 28) images."""
        batches = [images[part] for part in slices(len(images), 64)]
        return np.hstack(parallel_map(lambda batch: self.network(self.scaling(batch)), batches))

    def probabilities(self, outputs: Array) -> Array:
        """Sigmoid outputs are probabilities already, except that they may add up to over 1."""
        if self.ends_in_sigmoid:
            shares: Array = outputs / np.maximum(outputs.sum(axis=0), 1)
            return shares
        return softmax(outputs)
