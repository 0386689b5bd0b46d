"""Reading the files that were found, and joining them into one data set."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ...work import Result, Status, Work
from ..dataset import INK, Dataset, Skipped, join
from .batches import Batch, in_batches
from .binary import read_idx, read_npz
from .drawings import read_drawings
from .finding import DataFile, Found, nothing_in
from .grids import in_form
from .kinds import Kind
from .source import FileError
from .table import read_table

# Like `map`. A program that may start processes can give one that works on every core.
Mapper: TypeAlias = Callable[[Callable[[Batch], Any], Iterable[Batch]], Iterable[Any]]


class Opened(NamedTuple):
    data: Dataset
    files: list[tuple[DataFile, int]]  # each with its number of samples, in order

    def sample_names(self) -> Iterator[str]:
        return (file.sample_name(index) for file, count in self.files for index in range(count))

    def sample_name(self, row: int) -> str:
        return next(islice(self.sample_names(), row, None))


def read_found(found: Found, mapper: Mapper = map, form: str | None = INK) -> Work[Opened]:
    """All of it, as one data set.

    With no `form`, each file gives its own: pixels from a data file, and ink from a picture.
    """
    parts, skipped = yield from use_found(found, Opened._make, mapper, form)
    data, files = _joined(parts)
    in_test = np.repeat([file.part == "test" for file, _ in files], [count for _, count in files])
    name = found.path.resolve().name
    return Opened(replace(data, in_test=in_test, name=name, skipped=tuple(skipped)), files)


def use_found(
    found: Found, use: Callable[[Opened], Result], mapper: Mapper, form: str | None
) -> Work[tuple[list[Result], list[Skipped]]]:
    """What `use` makes of each batch, on the core that read it; and the files that were not read.

    One picture that cannot be read is skipped. Any other damage stops the work.
    """
    results, skipped, samples = [], list(found.skipped), 0
    yield from skipped
    yield Status("reading")
    sources = (each for file in found.files for each in (file.source, file.labels) if each)
    if not all(source.is_on_disk for source in sources):
        mapper = map  # another process could not open it
    for made, unread, count in mapper(partial(_use_batch, use, form), in_batches(found.files)):
        if unread and found.is_one_file:
            raise FileError(unread[0].name, unread[0].reason)
        results += made
        skipped += unread
        samples += count
        yield from unread
        yield Status(f"samples read: {samples:,}")
    if not results:
        raise nothing_in(found.path, skipped)
    return results, skipped


def _use_batch(
    use: Callable[[Opened], Result], form: str | None, batch: Batch
) -> tuple[list[Result], list[Skipped], int]:
    parts: list[Opened] = []
    skipped: list[Skipped] = []
    for are_pictures, files in groupby(batch, lambda file: file.kind is Kind.PICTURE):
        if are_pictures:
            from .picture_files import read_picture_files  # Pillow waits until there is a picture

            data, read, unread = read_picture_files(files, form)
            parts += [Opened(data, [(file, 1) for file in read])] if read else []
            skipped += unread
        else:
            parts += (_read_data_file(file, form) for file in files)
    return [use(_joined(parts))] if parts else [], skipped, sum(len(data) for data, _ in parts)


def _joined(parts: list[Opened]) -> Opened:
    return Opened(join([data for data, _ in parts]), [each for _, files in parts for each in files])


def _read_data_file(file: DataFile, form: str | None) -> Opened:
    if file.kind is Kind.IDX_IMAGES:
        data = read_idx(file.source, file.labels)
    elif file.kind is Kind.ARRAYS:
        data = read_npz(file.source, *file.keys)
    elif file.kind is Kind.DRAWINGS:
        data = read_drawings(file.source, file.lines)
    else:
        data = read_table(file.source)
    return Opened(in_form(data, form) if form else data, [(replace(file, lines=()), len(data))])
