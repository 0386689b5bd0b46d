"""A model's readings of a data set, set against its labels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import metrics
from ..arrays import Array
from ..errors import InputError
from ..work import Work
from .dataset import DIGITS, UNLABELLED, Dataset
from .formats.grids import in_form
from .model import Model
from .reading import Readings, read_stepwise


@dataclass(frozen=True, eq=False)
class Evaluation:
    """How well a model read `data`. Shares run from 0 to 1, and are None without labels."""

    data: Dataset
    readings: Readings

    def __repr__(self) -> str:
        figures = ("samples", "labelled", "accuracy", "answered", "refused")
        return f"Evaluation({', '.join(f'{name}={getattr(self, name)}' for name in figures)})"

    @cached_property
    def labels(self) -> Array:
        """As indices into the model's classes."""
        return self.data.labels_in(self.readings.classes)

    @cached_property
    def right(self) -> Array:
        """Marks the samples whose likeliest text, refused or not, is the whole of their label."""
        right: Array = self.readings.best == self.labels
        names = dict(enumerate(self.data.classes))
        for index in self.readings.numbers:
            right[index] = self.readings.likeliest(index) == names.get(self.data.labels[index])
        return right

    @property
    def samples(self) -> int:
        return len(self.data)

    @property
    def labelled(self) -> int:
        return int(np.count_nonzero(self.labels != UNLABELLED))

    @property
    def accuracy(self) -> float | None:
        """The share of labelled samples whose likeliest text is right, refused or not."""
        return self._share(self.right)

    @property
    def answered(self) -> float | None:
        """The share of labelled samples whose text is right. A refusal counts as wrong."""
        return self._share(self.right & ~self.readings.refused)

    @property
    def refused(self) -> float:
        """The share of all samples that were refused."""
        return float(self.readings.refused.mean())

    @property
    def confusion(self) -> Array:
        """Counts, with a row for each true class and a column for each likeliest class.

        A label that is not one of the model's classes, such as "42", is not counted.
        """
        count = len(self.readings.classes)
        known = (self.labels != UNLABELLED) & (self.labels < count)
        return metrics.confusion(self.readings.best[known], self.labels[known], count)

    def _share(self, right: Array) -> float | None:
        return int(np.count_nonzero(right)) / self.labelled if self.labelled else None


def evaluate_stepwise(model: Model, data: Dataset) -> Work[Evaluation]:
    """The data is first put in the model's own form, and its folders in the model's own terms."""
    if not len(data):
        raise InputError("there are no samples to evaluate")
    data = in_form(data, model.input).named_by_folder(model.classes)
    writings = data.writings
    if writings is not None and set(model.classes) != set(DIGITS):
        # Only digits are cut from a row: another symbol may be in parts, as an = or a Ы is.
        writings = np.fromiter((each and each._replace(rows=()) for each in writings), object)
    return Evaluation(data, (yield from read_stepwise(model, data.images, writings)))
