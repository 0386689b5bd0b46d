"""Sharing the files that were found into batches, each of which takes a moment to read.

Many small samples are normalised far more quickly together, a batch bounds the memory that this
takes, and each batch can go to a core of its own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

from .finding import DataFile
from .kinds import Kind
from .source import Line

BATCH_BYTES = 800_000  # less pays for more calls, and more leaves a core idle at the end
FILE_BYTES = 1000  # a file is as much work as this many more bytes in it

Batch: TypeAlias = list[DataFile]


def in_batches(files: Iterable[DataFile]) -> Iterator[Batch]:
    """In order. A long file of drawings is shared among several."""
    batch, size = [], 0
    for file in files:
        for part, more in _parts(file):
            batch.append(part)
            size += more + FILE_BYTES
            if size >= BATCH_BYTES:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _parts(file: DataFile) -> Iterator[tuple[DataFile, int]]:
    """Each with its size."""
    if file.kind is not Kind.DRAWINGS:
        yield file, file.source.size
        return
    lines: list[Line] = []
    size = start = 0
    for line in file.source.lines():
        if size >= BATCH_BYTES:
            yield replace(file, lines=tuple(lines), start=start), size
            lines, size, start = [], 0, start + len(lines)
        lines.append(line)
        size += len(line[1])
    yield replace(file, lines=tuple(lines), start=start), size
