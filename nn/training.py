"""The training loop: take a batch, measure the loss, find its gradient, step downhill."""

from __future__ import annotations  # so that numpy.random is not imported until it is used

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from .arrays import Array
from .cores import slices, spread
from .errors import DivergedError
from .losses import cross_entropy
from .network import Network
from .optimisers import Optimiser


def steady(done: float) -> float:
    """A schedule gives the share of the learning rate to use when `done` of the run is over."""
    return 1


def rise_and_fall(done: float) -> float:
    """Starts gently, while the weights are random, and ends gently, to settle."""
    return min(done / 0.05, (1 - done) / 0.95)


class Plan(NamedTuple):
    steps: int
    batch_size: int = 64
    schedule: Callable[[float], float] = rise_and_fall
    loss: Callable[[Array, Array], tuple[Array, Array]] = cross_entropy
    # Look at this many samples for each one learnt from, and keep the hardest. Looking costs a
    # third as much as learning, and a sample that is already read well has little to teach.
    screening: int = 1
    # A batch is worked on in shards of this size, each on one core and small enough for its cache.
    shard_size: int = 64


@dataclass(frozen=True)
class Progress:
    step: int
    steps: int
    loss: float  # the mean over the samples just learnt from

    def __post_init__(self) -> None:
        if not math.isfinite(self.loss):
            raise DivergedError(
                f"training diverged at step {self.step}: the loss is no longer a finite number;"
                " try a smaller learning rate"
            )


def as_columns(samples: Array, rng: np.random.Generator) -> Array:
    """Data sets put the sample first; layers want it last."""
    return np.moveaxis(samples, 0, -1)


def train(
    network: Network,
    samples: Array,
    labels: Array,
    optimiser: Optimiser,
    plan: Plan,
    rng: np.random.Generator,
    prepare: Callable[[Array, np.random.Generator], Array] = as_columns,
) -> Iterator[Progress]:
    """Trains `network` in place, one step each time round. `prepare` makes rows into inputs."""
    shards = slices(plan.batch_size, plan.shard_size)
    sizes = [shard.stop - shard.start for shard in shards]
    streams = rng.spawn(len(shards))  # one a shard, so that thread timing cannot change a result
    full_batch = plan.batch_size == len(samples) and plan.screening == 1
    deal = shuffled_rows(len(samples), rng)

    def learn(shard: tuple[Array | slice, int, np.random.Generator]) -> tuple[float, list[Array]]:
        rows, size, stream = shard
        with np.errstate(all="ignore"):  # a blow-up is reported once, by Progress
            x, y = hardest(network, prepare(samples[rows], stream), labels[rows], size)
            outputs, memos = network.forward(x)
            losses, dy = plan.loss(outputs[-1], y)
            return float(losses.sum()), network.gradients(dy / plan.batch_size, memos)

    for step in range(plan.steps):
        done = (step + 0.5) / plan.steps
        screening = plan.screening if done > 0.05 else 1  # at first, every sample is hard
        rows = [
            shard if full_batch else deal(size * screening)
            for shard, size in zip(shards, sizes, strict=True)
        ]
        results = spread(learn, list(zip(rows, sizes, streams, strict=True)))
        losses, gradients = zip(*results, strict=True)
        with np.errstate(all="ignore"):
            totals = [reduce(np.add, parts) for parts in zip(*gradients, strict=True)]
            optimiser.step(totals, plan.schedule(done))
        yield Progress(step + 1, plan.steps, sum(losses) / plan.batch_size)


def hardest(network: Network, x: Array, labels: Array, count: int) -> tuple[Array, Array]:
    """The `count` samples that the network reads worst."""
    if count == len(labels):
        return x, labels
    losses, _ = cross_entropy(network(x), labels)
    chosen = np.argsort(losses)[-count:]
    return x[..., chosen], labels[chosen]


def shuffled_rows(count: int, rng: np.random.Generator) -> Callable[[int], Array]:
    """A dealer of row numbers: it deals every row once, then shuffles and starts again."""
    deck: Array = np.empty(0, np.intp)

    def take(size: int) -> Array:
        nonlocal deck
        while len(deck) < size:
            deck = np.concatenate([deck, rng.permutation(count)])
        hand, deck = deck[:size], deck[size:]
        return hand

    return take
