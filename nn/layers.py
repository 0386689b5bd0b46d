"""Layers: each is a function, and that function's derivatives.

`forward` returns its output, and whatever the derivatives will need, which comes back to them as
`saved`. A layer keeps no activations itself, so many threads may use it at once.

Throughout, `dy` is short for ∂loss/∂y, `dx` for ∂loss/∂x, and so on.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from .arrays import Array, Shape


@dataclass(eq=False)
class Layer(ABC):
    """Write `forward` and `backward`; add `gradients` and `parameters` if the layer learns."""

    @abstractmethod
    def forward(self, x: Array) -> tuple[Array, Any]:
        """The output y, and what to save for `backward` and `gradients`."""

    def forward_in_training(self, x: Array, rng: np.random.Generator) -> tuple[Array, Any]:
        """Most layers do the same in training as in use."""
        return self.forward(x)

    @abstractmethod
    def backward(self, dy: Array, saved: Any, /) -> Array:
        """dx: the error, passed on to the layer below."""

    def gradients(self, dy: Array, saved: Any, /) -> list[Array]:
        """The loss's slope along each of `parameters`."""
        return []

    @property
    def parameters(self) -> list[Array]:
        return []

    def output_shape(self, shape: Shape) -> Shape:
        """One sample's shape after this layer. Raises ValueError if `shape` does not fit it."""
        return shape

    def check_input(self, x: Array) -> None:
        try:
            self.output_shape(x.shape[:-1])
        except ValueError as error:
            raise ValueError(f"{error}; its input is {x.shape}, and the batch goes last") from None


def random_weights(shape: Shape, deviation: float, rng: np.random.Generator) -> Array:
    return rng.standard_normal(shape, np.float32) * np.float32(deviation)


@dataclass(eq=False)
class Dense(Layer):
    """Every output is a weighted sum of every input."""

    weights: Array  # (outputs, inputs)
    bias: Array | None = None  # (outputs, 1)

    @classmethod
    def random(cls, inputs: int, outputs: int, rng: np.random.Generator, gain: float = 1) -> Self:
        """He's start: a variance of 2 / inputs keeps a signal's size steady through ReLUs."""
        weights = random_weights((outputs, inputs), gain * math.sqrt(2 / inputs), rng)
        return cls(weights, np.zeros((outputs, 1), np.float32))

    def forward(self, x: Array) -> tuple[Array, Array]:
        """y = W x + b"""
        y = self.weights @ x  # (outputs, batch)
        if self.bias is not None:
            y += self.bias
        return y, x

    def backward(self, dy: Array, x: Array) -> Array:
        """dx = Wᵀ dy"""
        return self.weights.T @ dy

    def gradients(self, dy: Array, x: Array) -> list[Array]:
        """dW = dy xᵀ,  db = Σ dy"""
        dw = np.dot(dy, x.T)  # unlike @, dot is still quick when the batch is one sample
        return [dw] if self.bias is None else [dw, dy.sum(axis=1, keepdims=True)]

    @property
    def parameters(self) -> list[Array]:
        return [self.weights] if self.bias is None else [self.weights, self.bias]

    def output_shape(self, shape: Shape) -> Shape:
        outputs, inputs = self.weights.shape
        if self.bias is not None and self.bias.shape != (outputs, 1):
            raise ValueError(f"Dense's bias is {self.bias.shape}, and should be {(outputs, 1)}")
        if shape != (inputs,):
            raise ValueError(
                f"Dense, from {inputs} inputs to {outputs} outputs, does not fit samples of {shape}"
            )
        return (outputs,)


class Flatten(Layer):
    """Lays each sample out as one column."""

    def forward(self, x: Array) -> tuple[Array, Shape]:
        return x.reshape(-1, x.shape[-1]), x.shape

    def backward(self, dy: Array, shape: Shape) -> Array:
        return dy.reshape(shape)

    def output_shape(self, shape: Shape) -> Shape:
        return (math.prod(shape),)


class ReLU(Layer):
    """Lets through what is above 0. The usual activation, since its slope never fades."""

    def forward(self, x: Array) -> tuple[Array, Array]:
        """y = max(x, 0)"""
        y = x.clip(0, np.inf)  # three times as quick as np.maximum
        return y, y

    def backward(self, dy: Array, y: Array) -> Array:
        """dx = dy where the neuron fired, else 0"""
        dx: Array = dy * (y > 0)
        return dx


class Abs(Layer):
    """Drops the sign. After a first convolution, one filter then finds an edge either way round,
    where with ReLUs it would take two."""

    def forward(self, x: Array) -> tuple[Array, Array]:
        """y = |x|"""
        return np.abs(x), x

    def backward(self, dy: Array, x: Array) -> Array:
        """dx = dy, turned round where x was below 0"""
        dx: Array = dy * np.sign(x)
        return dx


class Sigmoid(Layer):
    """Squashes each value to between 0 and 1."""

    def forward(self, x: Array) -> tuple[Array, Array]:
        """y = 1 / (1 + e⁻ˣ), written with tanh, which cannot overflow"""
        y = 0.5 + 0.5 * np.tanh(0.5 * x)
        return y, y

    def backward(self, dy: Array, y: Array) -> Array:
        """dx = dy y (1 - y)"""
        dx: Array = dy * y * (1 - y)
        return dx


class Tanh(Layer):
    """Squashes each value to between -1 and 1."""

    def forward(self, x: Array) -> tuple[Array, Array]:
        """y = tanh x"""
        y = np.tanh(x)
        return y, y

    def backward(self, dy: Array, y: Array) -> Array:
        """dx = dy (1 - y²)"""
        dx: Array = dy * (1 - y * y)
        return dx


@dataclass
class Dropout(Layer):
    """In training, silences neurons at random, so that none can lean on another. In use, nothing.

    The rest speak louder to make up for it, so the next layer hears the same on average.
    """

    share: float = 0.5  # of the neurons

    def __post_init__(self) -> None:
        if not 0 <= self.share < 1:
            raise ValueError(f"Dropout's share must be from 0 to under 1, not {self.share}")

    def forward(self, x: Array) -> tuple[Array, Array | float]:
        """y = x"""
        return x, 1.0

    def forward_in_training(self, x: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        """y = m x, where each m is 0 or 1 / (1 - share)"""
        mask = (rng.random(x.shape, np.float32) >= self.share) / np.float32(1 - self.share)
        return mask * x, mask

    def backward(self, dy: Array, mask: Array | float) -> Array:
        """dx = m dy"""
        dx: Array = mask * dy
        return dx
