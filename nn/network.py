"""A network is a list of layers; backpropagation is the chain rule, run down that list."""

from dataclasses import dataclass
from typing import Any

from .arrays import Array
from .layers import Layer


@dataclass
class Network:
    layers: list[Layer]

    @property
    def parameters(self) -> list[Array]:
        return [parameter for layer in self.layers for parameter in layer.parameters]

    def __call__(self, x: Array) -> Array:
        """The outputs alone: (classes, batch)."""
        for layer in self.layers:
            x, _ = layer.forward(x)
        return x

    def forward(self, x: Array) -> tuple[list[Array], list[Any]]:
        """Every layer's output, and every layer's memo for the way back."""
        outputs, memos = [], []
        for layer in self.layers:
            x, memo = layer.forward(x)
            outputs.append(x)
            memos.append(memo)
        return outputs, memos

    def gradients(self, dy: Array, memos: list[Any]) -> list[Array]:
        """The loss's slope along each of `parameters`, given its slope `dy` at the outputs."""
        lowest = next(index for index, layer in enumerate(self.layers) if layer.parameters)
        gradients: list[Array] = []
        for index in reversed(range(lowest, len(self.layers))):
            layer, memo = self.layers[index], memos[index]
            gradients = layer.gradients(dy, memo) + gradients
            if index > lowest:  # below that, nothing learns, so nothing needs the error
                dy = layer.backward(dy, memo)
        return gradients

    def backward(self, dy: Array, memos: list[Any]) -> Array:
        """`dy` carried all the way down: how much each input moves the outputs."""
        for layer, memo in zip(reversed(self.layers), reversed(memos), strict=True):
            dy = layer.backward(dy, memo)
        return dy
