"""Samples, as every part of the project passes them around."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..arrays import Array
from ..work import Event
from .ink.writing import Writing

DIGITS = tuple("0123456789")
NOT_A_DIGIT = len(DIGITS)  # the label of a generated doodle: one past the last class
UNLABELLED = -1


@dataclass(frozen=True)
class Skipped(Event):
    """A file, or a whole folder of `files` of them, that was not read."""

    name: str
    reason: str
    files: int = 1


@dataclass(frozen=True, eq=False)
class Dataset:
    """Images with their labels. `len(data)` counts them, and `data[:100]` takes some.

    images: (samples, 28, 28) uint8, white ink on black, in MNIST's form.
    labels: (samples,), each an index into `classes`, or -1 for none. A digit's index is itself.
    in_test: (samples,), True for those that their files marked as the test part.
    skipped: the files that were passed over, each with its `name` and `reason`.
    writings: (samples,), for drawings and pictures: the ink from which numbers are cut.
    """

    images: Array = field(repr=False)
    labels: Array = field(repr=False)
    classes: tuple[str, ...] = DIGITS
    in_test: Array | None = field(default=None, repr=False)
    name: str = ""
    skipped: tuple[Skipped, ...] = ()
    writings: Array | None = field(default=None, repr=False)  # each a `Writing`, or None

    def __post_init__(self) -> None:
        if self.images.shape[1:] != (28, 28) or self.labels.shape != self.images.shape[:1]:
            raise ValueError(
                f"images of shape {self.images.shape} and labels of shape {self.labels.shape}"
                " should be (samples, 28, 28) and (samples,)"
            )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: Array | slice) -> Dataset:
        in_test = None if self.in_test is None else self.in_test[rows]
        writings = None if self.writings is None else self.writings[rows]
        images, labels = self.images[rows], self.labels[rows]
        return replace(self, images=images, labels=labels, in_test=in_test, writings=writings)

    def labels_in(self, classes: Sequence[str]) -> Array:
        """The labels as indices into other classes. One that they lack is `len(classes)`."""
        places = {name: index for index, name in enumerate(classes)}
        table = [places.get(name, len(classes)) for name in self.classes]
        labels: Array = np.array([*table, len(classes), UNLABELLED])[self.labels]
        return labels

    def labelled(self) -> Dataset:
        known = self.labels != UNLABELLED
        return self if known.all() else self[known]

    def parts(self) -> tuple[Dataset, Dataset | None]:
        """All but the test part, and the test part, if there is one and it is not everything."""
        if self.in_test is None or self.in_test.all() or not self.in_test.any():
            return self, None
        return self[~self.in_test], self[self.in_test]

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


def from_texts(
    images: Array, texts: Sequence[str | None], writings: Sequence[Writing | None] | None = None
) -> Dataset:
    """With labels given by name."""
    classes = tuple(dict.fromkeys([*DIGITS, *(text for text in texts if text is not None)]))
    places = {name: index for index, name in enumerate(classes)}
    labels = [UNLABELLED if text is None else places[text] for text in texts]
    kept = None if writings is None else np.fromiter(writings, object)
    return Dataset(images, np.array(labels, np.intp), classes, writings=kept)


def join(datasets: Sequence[Dataset]) -> Dataset:
    """Their images, labels and writings, end to end."""
    if len(datasets) == 1:
        return datasets[0]
    classes = tuple(dict.fromkeys(name for data in datasets for name in data.classes))
    labels = [d.labels if d.classes == classes else d.labels_in(classes) for d in datasets]
    images = np.concatenate([data.images for data in datasets])
    writings = None
    if any(data.writings is not None for data in datasets):
        each = [np.full(len(d), None) if d.writings is None else d.writings for d in datasets]
        writings = np.concatenate(each)
    return Dataset(images, np.concatenate(labels), classes, writings=writings)
