"""What a training method hands back: a model, and the steps that will train it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ...training import Progress
from ...work import Notice
from ..dataset import Dataset
from ..model import Model


@dataclass(frozen=True)
class Setup:
    model: Model
    steps: Iterator[Progress]  # trains the model in place
    data: Dataset  # the real samples that it learns from
    validation: Dataset | None = None  # real samples held back, if any could be spared
    # The method's own check of the trained model. It raises InputError if that must not be used.
    check: Callable[[], list[Notice]] = list
    rows: Array | None = None  # of `data`, if it learns from only these

    @property
    def learnt_rows(self) -> Array:
        return np.arange(len(self.data)) if self.rows is None else self.rows

    def some_learnt(self, count: int, rng: np.random.Generator) -> Dataset:
        return self.data[rng.permutation(self.learnt_rows)[:count]]
