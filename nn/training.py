"""Training: take a batch, measure the loss, find its gradient, step downhill, and go round again.

`learn` is the lesson. What makes it quick is in `batches` and `screening`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .arrays import Array
from .batches import Batches, Prepare, as_columns
from .errors import DivergedError
from .losses import Loss, cross_entropy
from .network import Network
from .optimisers import Optimiser
from .screening import Screened, ScreenedAhead


def learn(
    network: Network,
    x: Array,
    labels: Array,
    loss: Loss = cross_entropy,
    rng: np.random.Generator | None = None,
) -> tuple[Array, list[Array]]:
    """Each sample's loss, and the slope of their sum along each of the network's parameters."""
    outputs, saved = network.forward(x, rng)
    losses, dy = loss(outputs[-1], labels)
    return losses, network.gradients(dy, saved)


def steady(done: float) -> float:
    """A schedule gives the share of the learning rate to use when `done` of the run is over."""
    return 1


def rise_and_fall(done: float) -> float:
    """Starts gently, while the weights are random, and ends gently, to settle."""
    return min(done / 0.05, (1 - done) / 0.95)


class Plan(NamedTuple):
    """How long to train, and on what. For the last two, see `screening` and `batches`."""

    steps: int
    batch_size: int = 64
    schedule: Callable[[float], float] = rise_and_fall
    loss: Loss = cross_entropy
    screening: int = 1
    shard_size: int = 64


class Progress(NamedTuple):
    """One more step has been taken, out of `steps`."""

    step: int
    steps: int
    loss: float  # the mean over the samples just learnt from


def train(
    network: Network,
    samples: Array,
    labels: Array,
    optimiser: Optimiser,
    plan: Plan,
    rng: np.random.Generator,
    prepare: Prepare = as_columns,
) -> Iterator[Progress]:
    """Trains `network` in place, one step each time round a `for` loop.

    `samples` has one sample in each row, and `labels` the number of its class. `prepare` makes
    some rows into the network's input.
    """
    screened = Screened if plan.batch_size > plan.shard_size else ScreenedAhead
    kind = screened if plan.screening > 1 else Batches
    batches = kind(network, samples, labels, plan, rng, prepare)
    for step in range(plan.steps):
        done = (step + 0.5) / plan.steps
        with np.errstate(all="ignore"):  # a blow-up is reported once, below
            loss, gradients = batches.mean_of(learn, done)
            optimiser.step(gradients, plan.schedule(done))
        check_finite(loss, step + 1)
        yield Progress(step + 1, plan.steps, loss)


def check_finite(loss: float, step: int) -> None:
    if not math.isfinite(loss):
        raise DivergedError(
            f"training diverged at step {step}: the loss is no longer a finite number;"
            " try a smaller learning rate"
        )
