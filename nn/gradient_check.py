"""Checking hand-written derivatives against what really happens when the numbers are nudged."""

from __future__ import annotations

import copy

import numpy as np

from .arrays import Array
from .layers import Layer
from .network import Network

NUDGE = 1e-6  # larger, and the function's curve shows; smaller, and rounding does
DIRECTIONS = 3


def check_gradients(subject: Layer | Network, x: Array, seed: int = 0) -> float:
    """The worst relative error in the derivatives of a layer or a network, at the input `x`.

    Under 1e-5, `backward` and `gradients` are right; a mistake gives 0.01 or more. The check works
    on a copy in float64. It nudges the input, then each parameter, along random directions, so it
    is quick at any size. Keep `x` away from kinks, such as ReLU's at 0.
    """
    rng = np.random.default_rng(seed)
    network = _in_float64(subject if isinstance(subject, Network) else Network([subject]))
    x = np.array(x, np.float64)
    outputs, saved = network.forward(x, np.random.default_rng(seed))
    dy = rng.standard_normal(outputs[-1].shape)

    def loss() -> float:
        """Σ y·dy, whose slope at the outputs is dy. Dropout gets the same luck every time."""
        outputs, _ = network.forward(x, np.random.default_rng(seed))
        return float((outputs[-1] * dy).sum())

    *_, dx = network.backward(dy, saved)
    inputs, slopes = [x, *network.parameters], [dx, *network.gradients(dy, saved)]
    wanted, found = ([array.shape for array in arrays] for arrays in (inputs, slopes))
    if wanted != found:
        raise ValueError(f"the input and parameters have shapes {wanted}, but their slopes {found}")
    errors = []
    for values, slope in list(zip(inputs, slopes, strict=True)) * DIRECTIONS:
        nudge, start = NUDGE * rng.standard_normal(values.shape), values.copy()
        values[...] = start + nudge
        above = loss()
        values[...] = start - nudge
        below = loss()
        values[...] = start
        measured, claimed = (above - below) / 2, (slope * nudge).sum()
        errors.append(abs(measured - claimed) / max(abs(measured), abs(claimed), NUDGE / 1000))
    return float(np.nan_to_num(errors, nan=np.inf).max())


def _in_float64(network: Network) -> Network:
    wider = {id(parameter): parameter.astype(np.float64) for parameter in network.parameters}
    return copy.deepcopy(network, wider)  # deepcopy takes these for copies that it has made
