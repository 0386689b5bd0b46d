"""A network is a list of layers; backpropagation is the chain rule, run down that list."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arrays import Array
from .layers import Layer


@dataclass
class Network:
    """Layers in order. Inputs and outputs have one sample in each column: the batch is last."""

    layers: list[Layer]

    @property
    def parameters(self) -> list[Array]:
        return [parameter for layer in self.layers for parameter in layer.parameters]

    def __call__(self, x: Array) -> Array:
        """The outputs alone: (classes, batch)."""
        for layer in self.layers:
            layer.check_input(x)
            x, _ = layer.forward(x)
        return x

    def forward(
        self, x: Array, rng: np.random.Generator | None = None
    ) -> tuple[list[Array], list[Any]]:
        """Every layer's output, and what each saved for the way back.

        Give `rng` in training, and only then: it lets a layer such as Dropout act at random.
        """
        outputs, saved = [], []
        for layer in self.layers:
            layer.check_input(x)
            x, for_later = layer.forward_in_training(x, rng) if rng else layer.forward(x)
            outputs.append(x)
            saved.append(for_later)
        return outputs, saved

    def backward(self, dy: Array, saved: list[Any]) -> Iterator[Array]:
        """The error at each layer's output, from the top down, and last at the input.

        Each is worked out only when it is asked for, so a caller may stop early.
        """
        yield dy
        for index in reversed(range(len(self.layers))):
            dy = self.layers[index].backward(dy, saved[index])
            yield dy

    def gradients(self, dy: Array, saved: list[Any]) -> list[Array]:
        """The loss's slope along each of `parameters`, given its slope `dy` at the outputs."""
        learners = [index for index, layer in enumerate(self.layers) if layer.parameters]
        # Below the lowest layer that learns, nothing needs the error.
        downwards = reversed(range(min(learners, default=0), len(self.layers)))
        gradients: list[Array] = []
        for index, error in zip(downwards, self.backward(dy, saved), strict=False):
            gradients = self.layers[index].gradients(error, saved[index]) + gradients
        return gradients
