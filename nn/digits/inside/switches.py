"""A model with a switch on every neuron and filter."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ...layers import Layer
from ...network import Network
from ..model import Model
from .levels import Level, levels

NO_CHANCE = -1000.0  # a score that softmax and sigmoid both turn into 0


@dataclass(eq=False)
class Switches(Layer):
    """Holds some neurons, or whole filters, at one value."""

    off: Array  # (neurons,)
    held_at: float = 0

    def forward(self, x: Array) -> tuple[Array, None]:
        """y = x, except where it is switched off"""
        return self._hold(x, self.held_at), None

    def backward(self, dy: Array, saved: None) -> Array:
        """dx = dy, except where it is switched off"""
        return self._hold(dy, 0)

    def _hold(self, values: Array, value: float) -> Array:
        if self.off.any():
            values = values.copy()
            values[self.off] = value
        return values


class Switchboard:
    """`model` shares the original's weights, and obeys `off`: a mask for each of `levels`."""

    def __init__(self, original: Model) -> None:
        found = levels(original)
        if not found:
            raise InputError("this model has no neurons to look at")
        self.off = [np.zeros(level.count, bool) for level in found]
        self.levels: list[Level] = []
        layers = list(original.network.layers)
        for added, (level, off) in enumerate(zip(found, self.off, strict=True)):
            start, end = level.start + added, level.end + added
            if level is found[-1]:  # a score of 0 could still win
                layers.insert(start + 1, Switches(off, NO_CHANCE))
            else:
                layers.insert(end, Switches(off))
            self.levels.append(replace(level, start=start, end=end + 1))
        self.model = replace(original, network=Network(layers))

    @property
    def count_off(self) -> int:
        return sum(int(off.sum()) for off in self.off)

    def halve(self, level: int, rng: np.random.Generator) -> None:
        """Switches off half of those that are still on, at random."""
        on = rng.permutation(np.flatnonzero(~self.off[level]))
        self.off[level][on[len(on) // 2 :]] = True

    def restore(self) -> None:
        for off in self.off:
            off[:] = False
