"""One step of gradient descent, with everything that it worked out on the way."""

from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Array
from ...optimisers import SGD
from ...work import Status, Work
from ..model import Model
from .levels import trace

MOST_LOSS = 1000  # a guess at random costs 2.3; from here a network does not come back


@dataclass(frozen=True, eq=False)
class Step:
    """The batch is along the last axis of every array but `images`."""

    before: Model
    after: Model
    images: Array
    labels: Array
    rate: float
    trace: list[Array]  # the input, and each layer's output
    losses: Array
    errors: list[Array]  # the slope of each image's loss along each of `trace`
    gradients: list[list[Array]]  # of the mean loss, along each layer's parameters
    trace_after: list[Array]
    losses_after: Array

    @property
    def blew_up(self) -> bool:
        return not self.losses_after.mean() < MOST_LOSS  # true of "not a number" too


def take_step(model: Model, images: Array, labels: Array, rate: float) -> Work[Step]:
    """What `nn.learn` and `SGD` do, a layer at a time and on a copy."""
    network, x = model.network, model.scaling(images)
    outputs, saved = network.forward(x)
    losses, dy = model.loss(outputs[-1], labels)
    errors: list[Array] = []
    for error in network.backward(dy, saved):
        errors.insert(0, error)
        yield Status("passing the error back")
    gradients = []
    for layer, error, kept in zip(network.layers, errors[1:], saved, strict=True):
        gradients.append([total / len(images) for total in layer.gradients(error, kept)])
        yield Status("finding the gradients")
    after = replace(model, network=deepcopy(network))
    SGD(after.network.parameters, rate).step([each for some in gradients for each in some])
    yield Status("changing the weights")
    with np.errstate(all="ignore"):  # `blew_up` tells of an overflow
        again = trace(after, images)
        losses_after, _ = after.loss(again[-1], labels)
    first = [x, *outputs]
    return Step(
        model, after, images, labels, rate, first, losses, errors, gradients, again, losses_after
    )
