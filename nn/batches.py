"""Dealing samples into batches.

A batch is worked on in shards, each on one core and small enough for its cache.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from .arrays import Array
from .cores import parallel_map, slices
from .losses import Loss
from .network import Network

if TYPE_CHECKING:
    from .training import Plan

Prepare: TypeAlias = "Callable[[Array, np.random.Generator], Array]"
Learn: TypeAlias = (
    "Callable[[Network, Array, Array, Loss, np.random.Generator], tuple[Array, list[Array]]]"
)
Shard: TypeAlias = Callable[[], tuple[Array, Array]]  # gives its inputs and labels, on any core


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
        self._parts = slices(plan.batch_size, plan.shard_size)
        self._rngs = rng.spawn(len(self._parts))  # so that thread timing cannot change a result
        self._deck = Deck(len(samples), rng)

    def mean_of(self, learn: Learn, done: float) -> tuple[float, list[Array]]:
        """The next batch's mean loss and mean gradients, when `done` of the run is over."""
        shards = self._next_shards(done)

        def learn_shard(index: int) -> tuple[float, list[Array]]:
            x, labels = shards[index]()
            rng = self._rngs[index]
            losses, gradients = learn(self._network, x, labels, self._share_of_mean, rng)
            return float(losses.sum()), gradients

        losses, gradients = zip(*parallel_map(learn_shard, range(len(shards))), strict=True)
        totals = [reduce(np.add, parts) for parts in zip(*gradients, strict=True)]
        return sum(losses) / self._plan.batch_size, totals

    def _next_shards(self, done: float) -> list[Shard]:
        takes_all = self._plan.batch_size == len(self._samples)
        return [
            partial(self._take, part if takes_all else self._deck.deal(part.stop - part.start), rng)
            for part, rng in zip(self._parts, self._rngs, strict=True)
        ]

    def _take(self, rows: Array | slice, rng: np.random.Generator) -> tuple[Array, Array]:
        return self._prepare(self._samples[rows], rng), self._labels[rows]

    def _share_of_mean(self, outputs: Array, labels: Array) -> tuple[Array, Array]:
        """Dividing the error here is cheaper than dividing every gradient afterwards."""
        losses, dy = self._plan.loss(outputs, labels)
        return losses, dy / self._plan.batch_size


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
