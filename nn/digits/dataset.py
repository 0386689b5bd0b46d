"""Samples, as every part of the project passes them around."""

from __future__ import annotations  # so that numpy.random is not imported until it is used

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array

NOT_A_DIGIT = 10  # the eleventh class
UNLABELLED = -1


@dataclass(frozen=True, eq=False)
class Dataset:
    images: Array  # (samples, 28, 28) uint8: white ink on black, in MNIST's form
    labels: Array  # (samples,)

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: Array | slice) -> Dataset:
        return Dataset(self.images[rows], self.labels[rows])

    def labelled(self) -> Dataset:
        known = self.labels != UNLABELLED
        return self if known.all() else self[known]

    def sample(self, count: int, rng: np.random.Generator) -> Dataset:
        return self[rng.permutation(len(self))[:count]]

    def share(self, share: float, rng: np.random.Generator) -> Dataset:
        return self if share == 1 else self.sample(math.ceil(len(self) * share), rng)

    def split(self, count: int, rng: np.random.Generator) -> tuple[Dataset, Dataset]:
        """All but `count` samples, and those `count`, which hold each class in proportion."""
        order = rng.permutation(len(self))
        order = order[np.argsort(self.labels[order], kind="stable")]
        held = np.zeros(len(self), bool)
        held[order[((np.arange(count) + 0.5) * len(self) / count).astype(np.intp)]] = True
        return self[~held], self[rng.permutation(np.flatnonzero(held))]


def join(datasets: Sequence[Dataset]) -> Dataset:
    if len(datasets) == 1:
        return datasets[0]
    images = np.concatenate([dataset.images for dataset in datasets])
    return Dataset(images, np.concatenate([dataset.labels for dataset in datasets]))
