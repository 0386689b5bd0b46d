"""Screening: look at several samples for each one that is learnt from, and keep the hardest.

Looking costs a third as much as learning, and a sample that is already read well has little to
teach.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import cached_property
from operator import call

import numpy as np

from .arrays import Array
from .batches import Batches, Shard
from .cores import begin
from .losses import cross_entropy
from .network import Network

UNSCREENED = 0.05  # of a run: at first every sample is hard, and looking would be wasted


def hardest(network: Network, x: Array, labels: Array, count: int) -> tuple[Array, Array]:
    """The `count` samples that the network reads worst."""
    losses, _ = cross_entropy(network(x), labels)
    chosen = np.argsort(losses)[-count:]
    return x.take(chosen, axis=-1), labels[chosen]


class Screened(Batches):
    """Each core picks its own shard, and then learns from it."""

    def _next_shards(self, done: float) -> list[Shard]:
        if done < UNSCREENED:
            return super()._next_shards(done)
        pairs = zip(self._parts, self._rngs, strict=True)
        return [self._picker(self._network, part.stop - part.start, rng) for part, rng in pairs]

    def _picker(self, judge: Network, count: int, rng: np.random.Generator) -> Shard:
        rows = self._deck.deal(count * self._plan.screening)
        return lambda: hardest(judge, *self._take(rows, rng), count)


class ScreenedAhead(Screened):
    """For a batch too small to share out: while one core learns it, another picks the next."""

    _picked: Callable[[], list[tuple[Array, Array]]] | None = None

    @cached_property
    def _judge(self) -> Network:
        """A copy, whose weights hold still while the network's are stepped."""
        return deepcopy(self._network)

    @cached_property
    def _picking_rng(self) -> np.random.Generator:
        """Two threads must not draw from one generator."""
        return self._rngs[0].spawn(1)[0]

    def _next_shards(self, done: float) -> list[Shard]:
        (batch,) = self._picked() if self._picked else map(call, Batches._next_shards(self, done))
        if UNSCREENED < done < 1 - 1 / self._plan.steps:  # nothing follows the last step
            for held, learnt in zip(self._judge.parameters, self._network.parameters, strict=True):
                held[...] = learnt
            picker = self._picker(self._judge, self._plan.batch_size, self._picking_rng)
            self._picked = begin(call, [picker])
        return [lambda: batch]
