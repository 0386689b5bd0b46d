"""Reading the files that were found, and joining them into one data set."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ...work import Status, Work
from ..dataset import INK, PIXELS, UNLABELLED, Dataset, Skipped, from_texts, join
from .binary import read_idx, read_npz
from .drawings import read_drawings
from .finding import DataFile, Found, nothing_in
from .grids import in_form, of_grids, of_picture
from .kinds import Kind
from .names import folder_name, label_of_folder
from .source import FileError, Source
from .table import read_table

PREVIEW_SIDE = 112  # a picture is shrunk to this on its way to 28 pixels

FileResult: TypeAlias = Dataset | Skipped
# Like `map`. A program that may start processes can give one that reads on every core.
Mapper: TypeAlias = Callable[
    [Callable[[DataFile], FileResult], Sequence[DataFile]], Iterable[FileResult]
]


class Opened(NamedTuple):
    data: Dataset
    files: list[tuple[DataFile, int]]  # each with its number of samples, in order

    def sample_names(self) -> Iterator[str]:
        return (file.sample_name(index) for file, count in self.files for index in range(count))

    def sample_name(self, row: int) -> str:
        return next(islice(self.sample_names(), row, None))


def read_found(found: Found, mapper: Mapper = map, form: str | None = INK) -> Work[Opened]:
    """One picture that cannot be read is skipped. Any other damage stops the work.

    With no `form`, each file gives its own: pixels from a data file, and ink from a picture.
    """
    skipped, files, parts = list(found.skipped), [], []
    yield from skipped
    yield Status("reading")
    outcomes = mapper(partial(read_file, form=form), found.files)
    for done, (file, outcome) in enumerate(zip(found.files, outcomes, strict=True), start=1):
        if isinstance(outcome, Dataset):
            files.append((file, len(outcome)))
            parts.append(outcome)
        elif found.is_one_file:
            raise FileError(outcome.name, outcome.reason)
        else:
            skipped.append(outcome)
            yield outcome
        yield Status(f"read {done:,} of {len(found.files):,} files")
    if not parts:
        raise nothing_in(found.path, skipped)
    in_test = np.repeat([file.part == "test" for file, _ in files], [count for _, count in files])
    name = found.path.resolve().name
    return Opened(replace(join(parts), in_test=in_test, name=name, skipped=tuple(skipped)), files)


def read_file(file: DataFile, form: str | None = INK) -> FileResult:
    if file.kind is Kind.PICTURE:
        return _read_picture(file.source, form)
    data = _read_data_file(file)
    return in_form(data, form) if form else data


def _read_data_file(file: DataFile) -> Dataset:
    if file.kind is Kind.IDX_IMAGES:
        return read_idx(file.source, file.labels)
    if file.kind is Kind.ARRAYS:
        return read_npz(file.source, *file.keys)
    return read_drawings(file.source) if file.kind is Kind.DRAWINGS else read_table(file.source)


def pictures() -> Any:
    """The `pictures` package, which brings in Pillow, and so waits until there is a picture."""
    return import_module("..pictures", __package__)


def _read_picture(source: Source, form: str | None) -> FileResult:
    label = label_of_folder(source.path.parent.name)
    try:
        if form == PIXELS:
            colours, _ = pictures().preview(source, PREVIEW_SIDE)
            data = of_grids([of_picture(colours)], np.array([int(label or UNLABELLED)]))
        else:
            image, writing = pictures().read_picture(source)
            data = from_texts(image[None], [label], [writing])
    except FileError as error:
        return Skipped(error.name, error.cause)
    return replace(data, folders=np.array([folder_name(source)], object))
