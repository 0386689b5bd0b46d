"""Looking inside a model as it reads one image."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..convolution import Convolution
from ..layers import Dense
from ..losses import softmax
from ..model import Model


@dataclass(frozen=True, eq=False)
class Stage:
    """The input, or a layer with weights together with the activation that follows it."""

    name: str
    activations: Array  # (maps, height, width), or (neurons,)
    weights: Array | None = None  # for each map or neuron, shaped like what it looks at


@dataclass(frozen=True, eq=False)
class Trace:
    stages: list[Stage]
    evidence: Array  # for each pixel: above 0 where its ink speaks for the digit, below 0 against


def layer_weights(model: Model) -> dict[int, Array]:
    """For each layer that has weights: (neurons, maps, height, width), or (neurons, inputs)."""
    weights = {}
    shapes = model.shapes
    seen = shapes[0]
    for index, layer in enumerate(model.network.layers):
        if isinstance(layer, Convolution):
            weights[index] = layer.weights
        elif isinstance(layer, Dense):
            weights[index] = layer.weights.reshape(-1, *seen)
        if layer.parameters or len(shapes[index + 1]) == 3:
            seen = shapes[index + 1]
    return weights


def first_weights(model: Model) -> Array:
    """(neurons, height, width): what each neuron or filter of the first layer looks for."""
    return next(iter(layer_weights(model).values()))[:, 0]


def trace(model: Model, image: Array, digit: int) -> Trace:
    x = model.scaling(image[None])
    outputs, memos = model.network.forward(x)
    first = (len(image) - model.scaling.size) // 2
    seen = (slice(first, first + model.scaling.size),) * 2
    stages = [Stage("pixels", image[seen][None])]
    for index, weights in layer_weights(model).items():
        after = outputs[index : index + 2]  # the activation's, if one follows
        output = after[-1] if after[-1].shape == after[0].shape else after[0]
        kind = "filters" if output.ndim == 4 else "neurons"
        stages.append(Stage(f"{len(output)} {kind}", output[..., 0], weights))

    # The digit's lead over its rivals, carried back to the pixels by the training's own chain rule.
    is_digit = np.arange(len(outputs[-1]))[:, None] == digit
    lead = is_digit - softmax(np.where(is_digit, np.float32(-1e9), outputs[-1]))
    evidence = np.zeros(image.shape, np.float32)
    evidence[seen] = model.network.backward(lead, memos)[0, :, :, 0] * image[seen]
    return Trace(stages, evidence)
