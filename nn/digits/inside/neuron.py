"""One neuron's arithmetic: output = activation(Σ input · weight + bias)."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ...convolution import Convolution, windows
from .levels import Level


@dataclass(frozen=True, eq=False)
class Neuron:
    """A dense layer's neuron, or a filter with its window in one place.

    `total` and `output` are taken from the network's own pass, and not worked out again.
    """

    inputs: Array  # shaped like its level's `field`
    weights: Array  # likewise
    bias: float
    total: float  # before the activation
    output: float

    @property
    def products(self) -> Array:
        products: Array = self.inputs * self.weights
        return products


def neuron(
    level: Level, trace: list[Array], index: int, place: tuple[int, int] = (0, 0), sample: int = 0
) -> Neuron:
    """`place` is the row and column of a filter's output. A dense layer has no use for it."""
    layer, x = level.layer, trace[level.start]
    at: tuple[int, ...] = (index, sample)
    if isinstance(layer, Convolution):
        x = windows(x, level.field[-1], layer.stride)[:, :, :, *place]  # (C, K, K, B)
        at = (index, *place, sample)
    return Neuron(
        x[..., sample].reshape(level.field),
        level.weights[index],
        0.0 if layer.bias is None else float(layer.bias[index, 0]),
        float(trace[level.start + 1][at]),
        float(trace[level.end][at]),
    )


def strongest(values: Array) -> tuple[int, ...]:
    """Where the value furthest from 0 is."""
    return tuple(map(int, np.unravel_index(np.abs(values).argmax(), values.shape)))


def round_together(parts: Array, total: float, places: int) -> Array:
    """Rounds `parts` so that they add up to `total`, rounded: those that lost most go up."""
    exact = np.nan_to_num(np.ravel(parts).astype(float)) * 10**places
    units = np.floor(exact)
    short = np.nan_to_num(np.rint(total * 10**places) - units.sum())
    units[np.argsort(units - exact, kind="stable")[: int(np.clip(short, 0, units.size))]] += 1
    rounded: Array = units.reshape(np.shape(parts)) / 10**places
    return rounded
