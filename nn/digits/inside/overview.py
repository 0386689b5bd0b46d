"""A whole model at a glance as it reads one image: its layers, and the ink that swayed it."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ...losses import softmax
from ..model import Model
from .levels import levels, trace

FADES = (0.1, 0.3, 0.5, 0.7, 0.9)


@dataclass(frozen=True, eq=False)
class Stage:
    """The input, or a layer with weights together with the activation that follows it."""

    name: str
    activations: Array  # (maps, height, width), or (neurons,)
    weights: Array | None = None  # for each map or neuron, shaped like what it looks at


def first_weights(model: Model) -> Array:
    """(neurons, height, width): what each neuron or filter of the first layer looks for."""
    return levels(model)[0].weights[:, 0]


def stages(model: Model, image: Array) -> list[Stage]:
    values = trace(model, image[None])
    found = [Stage("pixels", image[model.scaling.middle(len(image))][None])]
    for level in levels(model):
        found.append(
            Stage(f"{level.count} {level.kind}s", values[level.end][..., 0], level.weights)
        )
    return found


def evidence(model: Model, image: Array, index: int, fade: float) -> Array:
    """For each pixel: above 0 where its ink speaks for class `index`, and below 0 where against.

    The class's lead over its rivals is carried back to the pixels by training's own chain rule.
    At full strength more ink changes little, so take the mean over `FADES`, as the ink comes in
    from a blank (integrated gradients). That shares the whole lead out among the pixels.
    """
    outputs, saved = model.network.forward(model.scaling(fade * image[None]))
    is_chosen = np.arange(len(outputs[-1]))[:, None] == index
    lead = is_chosen - softmax(np.where(is_chosen, np.float32(-1e9), outputs[-1]))
    *_, dx = model.network.backward(lead, saved)
    slopes = np.zeros(image.shape, np.float32)
    slopes[model.scaling.middle(len(image))] = dx[0, :, :, 0]
    shares: Array = slopes * image * model.scaling.gain
    return shares
