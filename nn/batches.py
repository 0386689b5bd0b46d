"""Dealing samples into batches, and two ways to get through them sooner.

Shards: a batch is worked on in parts, each on one core and small enough for its cache.

Screening: look at several samples for each one that is learnt from, and keep the hardest. Looking
costs a third as much as learning, and a sample that is already read well has little to teach.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from .arrays import Array
from .cores import parallel_map, slices
from .losses import Loss, cross_entropy
from .network import Network

if TYPE_CHECKING:
    from .training import Plan

Prepare: TypeAlias = "Callable[[Array, np.random.Generator], Array]"
Learn: TypeAlias = (
    "Callable[[Network, Array, Array, Loss, np.random.Generator], tuple[Array, list[Array]]]"
)

UNSCREENED = 0.05  # of a run: at first every sample is hard, and looking would be wasted


def as_columns(samples: Array, rng: np.random.Generator) -> Array:
    """Data sets put the sample first; layers want it last."""
    return np.moveaxis(samples, 0, -1)


class Batches:
    def __init__(
        self,
        network: Network,
        samples: Array,
        labels: Array,
        plan: Plan,
        rng: np.random.Generator,
        prepare: Prepare,
    ) -> None:
        samples, labels = np.asarray(samples), np.asarray(labels)
        if not len(samples) or labels.shape[:1] != samples.shape[:1]:
            raise ValueError(
                "training needs at least one sample, in rows, and a label for each;"
                f" the samples have shape {samples.shape}, and the labels {labels.shape}"
            )
        if min(plan.batch_size, plan.screening, plan.shard_size) < 1:
            raise ValueError("a plan's batch_size, screening and shard_size must be at least 1")
        self._network, self._samples, self._labels = network, samples, labels
        self._plan, self._prepare = plan, prepare
        self._shards = slices(plan.batch_size, plan.shard_size)
        self._rngs = rng.spawn(len(self._shards))  # so that thread timing cannot change a result
        self._deck = Deck(len(samples), rng)

    def mean_of(self, learn: Learn, done: float) -> tuple[float, list[Array]]:
        """The next batch's mean loss and mean gradients, when `done` of the run is over."""
        plan = self._plan
        screening = plan.screening if done > UNSCREENED else 1
        takes_all = plan.batch_size == len(self._samples) and plan.screening == 1
        hands = [
            shard if takes_all else self._deck.deal((shard.stop - shard.start) * screening)
            for shard in self._shards
        ]
        work = partial(self._learn_shard, learn, hands)
        losses, gradients = zip(*parallel_map(work, range(len(hands))), strict=True)
        totals = [reduce(np.add, parts) for parts in zip(*gradients, strict=True)]
        return sum(losses) / plan.batch_size, totals

    def _learn_shard(
        self, learn: Learn, hands: list[Array | slice], index: int
    ) -> tuple[float, list[Array]]:
        rows, shard, rng = hands[index], self._shards[index], self._rngs[index]
        x, labels = self._prepare(self._samples[rows], rng), self._labels[rows]
        x, labels = hardest(self._network, x, labels, shard.stop - shard.start)
        losses, gradients = learn(self._network, x, labels, self._share_of_mean, rng)
        return float(losses.sum()), gradients

    def _share_of_mean(self, outputs: Array, labels: Array) -> tuple[Array, Array]:
        """Dividing the error here is cheaper than dividing every gradient afterwards."""
        losses, dy = self._plan.loss(outputs, labels)
        return losses, dy / self._plan.batch_size


def hardest(network: Network, x: Array, labels: Array, count: int) -> tuple[Array, Array]:
    """The `count` samples that the network reads worst."""
    if count == len(labels):
        return x, labels
    losses, _ = cross_entropy(network(x), labels)
    chosen = np.argsort(losses)[-count:]
    return x[..., chosen], labels[chosen]


class Deck:
    """Row numbers: it deals every one once, then shuffles and starts again."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self._count, self._rng = count, rng
        self._left: Array = np.empty(0, np.intp)

    def deal(self, size: int) -> Array:
        while len(self._left) < size:
            self._left = np.concatenate([self._left, self._rng.permutation(self._count)])
        hand, self._left = self._left[:size], self._left[size:]
        return hand
