"""Samples, as every part of the project passes them around."""

from __future__ import annotations

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..arrays import Array
from ..errors import InputError
from ..work import Event
from .ink.writing import Writing

DIGITS = tuple("0123456789")
NOT_A_DIGIT = len(DIGITS)  # the label of a generated doodle: one past the last class
UNLABELLED = -1
INPUTS = INK, PIXELS = "ink", "pixels"  # the forms in which a network is given its images
KEPT_BESIDE = ("writings", "strokes", "grids", "folders")  # a Dataset's objects for each sample


@dataclass(frozen=True)
class Skipped(Event):
    """A file, or a whole folder of `files` of them, that was not read."""

    name: str
    reason: str
    files: int = 1


@dataclass(frozen=True, eq=False)
class Dataset:
    """Images with their labels. `len(data)` counts them, and `data[:100]` takes some.

    images: (samples, 28, 28) uint8; as ink, white on black, in MNIST's form.
    labels: (samples,), each an index into `classes`, or -1 for none. A digit's index is itself.
        The index after the last class means "none of these".
    in_test: (samples,), True for those that their files marked as the test part.
    skipped: the files that were passed over, each with its `name` and `reason`.
    writings: (samples,), for drawings and pictures: the ink from which numbers are cut.
    strokes: (samples,), for drawings: their points, and which are joined to the one before.
    grids: (samples,), for a data file's images: each as its file has it.
    folders: (samples,), for pictures: the name of the folder that each lay in.
    input: "ink" if the grids were normalised to make `images`, or "pixels" if not.
    """

    images: Array = field(repr=False)
    labels: Array = field(repr=False)
    classes: tuple[str, ...] = DIGITS
    in_test: Array | None = field(default=None, repr=False)
    name: str = ""
    skipped: tuple[Skipped, ...] = ()
    writings: Array | None = field(default=None, repr=False)  # each a `Writing`, or None
    strokes: Array | None = field(default=None, repr=False)
    grids: Array | None = field(default=None, repr=False)  # each a `Grid`, or None
    folders: Array | None = field(default=None, repr=False)
    input: str = INK

    def __post_init__(self) -> None:
        for name in ("images", "labels"):
            object.__setattr__(self, name, np.asarray(getattr(self, name)))
        if self.images.shape[1:] != (28, 28) or self.labels.shape != self.images.shape[:1]:
            raise InputError(
                f"images of shape {self.images.shape} and labels of shape {self.labels.shape}"
                " should be (samples, 28, 28) and (samples,)"
            )
        if self.images.dtype != np.uint8:
            raise InputError(
                f"images must be uint8, from 0 to 255, not {self.images.dtype};"
                " scale them to that range, and then use .astype(np.uint8)"
            )
        if self.labels.dtype.kind not in "iu":
            raise InputError(f"labels must be whole numbers, not {self.labels.dtype}")
        is_unknown = (self.labels < UNLABELLED) | (self.labels > len(self.classes))
        for label in self.labels[is_unknown][:1]:
            raise InputError(
                f"the label {label} is not from 0 to {len(self.classes) - 1}, or -1 for none;"
                " for more classes, name them in `classes`"
            )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: Array | slice) -> Dataset:
        columns = {n: getattr(self, n) for n in ("images", "labels", "in_test", *KEPT_BESIDE)}
        return replace(self, **{n: each[rows] for n, each in columns.items() if each is not None})

    def named_by_folder(self, names: Container[str]) -> Dataset:
        """A picture whose folder has one of these names takes it as its label."""
        if self.folders is None:
            return self
        known = dict(enumerate(self.classes))
        pairs = zip(self.folders, self.labels, strict=True)
        texts = [folder if folder in names else known.get(label) for folder, label in pairs]
        named = from_texts(self.images, texts)
        return replace(self, labels=named.labels, classes=named.classes)

    def labels_in(self, classes: Sequence[str]) -> Array:
        """The labels as indices into other classes. One that they lack is `len(classes)`."""
        return self._labels_at(_places(classes))

    def _labels_at(self, places: dict[str, int]) -> Array:
        table = [places.get(name, len(places)) for name in self.classes]
        labels: Array = np.array([*table, len(places), UNLABELLED])[self.labels]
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
        return self if share == 1 else self[share_of(np.arange(len(self)), share, rng)]

    def split(self, count: int, rng: np.random.Generator) -> tuple[Dataset, Dataset]:
        """All but `count` samples, and those `count`, which hold each class in proportion."""
        kept, held = self.split_rows(count, rng)
        return self[kept], self[held]

    def split_rows(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """The row numbers of `split`'s two parts."""
        order = rng.permutation(len(self))
        order = order[np.argsort(self.labels[order], kind="stable")]
        held = np.zeros(len(self), bool)
        held[order[((np.arange(count) + 0.5) * len(self) / count).astype(np.intp)]] = True
        return np.flatnonzero(~held), rng.permutation(np.flatnonzero(held))


def share_of(rows: Array, share: float, rng: np.random.Generator) -> Array:
    """That share of the row numbers, rounded up, at random."""
    return rng.permutation(rows)[: math.ceil(len(rows) * share)]


def _places(classes: Sequence[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(classes)}


def from_texts(
    images: Array, texts: Sequence[str | None], writings: Sequence[Writing | None] | None = None
) -> Dataset:
    """With labels given by name."""
    classes = tuple(dict.fromkeys([*DIGITS, *(text for text in texts if text is not None)]))
    places = _places(classes)
    labels = [UNLABELLED if text is None else places[text] for text in texts]
    kept = None if writings is None else np.fromiter(writings, object)
    return Dataset(images, np.array(labels, np.intp), classes, writings=kept)


def a_digit(digit: int | str) -> str:
    return f"an {digit}" if str(digit) == "8" else f"a {digit}"


def join(datasets: Sequence[Dataset]) -> Dataset:
    """Their samples, end to end. All that have grids must have one `input`."""
    if len(datasets) == 1:
        return datasets[0]
    classes = tuple(dict.fromkeys(name for data in datasets for name in data.classes))
    places = _places(classes)
    labels = [data._labels_at(places) for data in datasets]
    images = np.concatenate([data.images for data in datasets])
    beside: dict[str, Any] = {name: _joined(datasets, name) for name in KEPT_BESIDE}
    form = PIXELS if any(data.input == PIXELS for data in datasets) else INK
    return Dataset(images, np.concatenate(labels), classes, input=form, **beside)


def _joined(datasets: Sequence[Dataset], name: str) -> Array | None:
    columns = [(getattr(data, name), len(data)) for data in datasets]
    if all(column is None for column, _ in columns):
        return None
    return np.concatenate([np.full(n, None) if column is None else column for column, n in columns])
