"""Opens whatever a user points at: a data file, a picture, a folder or a zip of them."""

import operator
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

from nn.digits.dataset import UNLABELLED, Dataset, join
from nn.digits.formats.binary import npz_parts, read_idx, read_npz
from nn.digits.formats.drawings import read_drawings
from nn.digits.formats.source import Source
from nn.digits.formats.table import read_table
from nn.errors import InputError

from .folders import (
    idx_key,
    idx_partner,
    is_idx,
    is_idx_labels,
    is_visible,
    part_named,
    unzip,
    without_copies,
)
from .messages import Note

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".webp")
DRAWINGS = (".jsonl", ".ndjson")
MANY_FILES = 500
TABLES = (".csv", ".tsv")
OTHER_PICTURES = (".heic", ".heif", ".avif", ".tif", ".tiff")
UNREADABLE = (*OTHER_PICTURES, ".xlsx", ".xls", ".ods", ".pdf", ".npy", ".pkl", ".tar")

Report = Callable[[str], None]  # told how the reading is going


@dataclass(frozen=True)
class Piece:
    """Some samples, not yet read."""

    source: Source
    part: str  # "train", "test" or "all"
    read: Callable[[], Dataset]
    note: Note | None = None

    def sample_name(self, index: int) -> str:
        return str(self.source) if is_picture(self.source) else f"{self.source}#{index + 1}"


def is_picture(source: Source) -> bool:
    return source.name.endswith(PICTURES)


def pieces_to_test(path: Path) -> list[Piece]:
    """The test part where there is one, and otherwise everything."""
    pieces = find_pieces(path)
    return [piece for piece in pieces if piece.part == "test"] or pieces


def read_pieces(pieces: list[Piece], report: Report) -> Iterator[tuple[Piece, Dataset]]:
    for note in {piece.note for piece in pieces if piece.note}:
        report(note)
    report("reading")
    for done, (piece, samples) in enumerate(zip(pieces, _read_each(pieces), strict=True), 1):
        report(f"read {done:,} of {len(pieces):,} files")
        yield piece, samples


def _read_each(pieces: list[Piece]) -> Iterator[Dataset]:
    """Normalising a picture holds the interpreter's lock, so many need a process for each core."""
    reads = [piece.read for piece in pieces]
    if len(pieces) >= MANY_FILES and all(isinstance(p.source.path, Path) for p in pieces):
        import multiprocessing

        if not multiprocessing.current_process().daemon:  # a Worker may have no children
            context = multiprocessing.get_context("spawn")
            with context.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
                yield from pool.imap(operator.call, reads, chunksize=50)
            return
    yield from map(operator.call, reads)


def read_all(pieces: list[Piece], report: Report) -> Dataset:
    return join([samples for _, samples in read_pieces(pieces, report)])


def find_pieces(path: Path) -> list[Piece]:
    if path.is_dir():
        files = [file for file in path.rglob("*") if is_visible(file.relative_to(path))]
        sources = [Source.on_disk(file) for file in files if file.is_file()]
        return _collect(path, [inner for source in sources for inner in unzip(source)])
    source = Source.on_disk(path)
    if source.name.endswith(".zip"):
        return _collect(path, unzip(source))
    if is_idx(source):
        beside = [Source.on_disk(file) for file in sorted(path.parent.iterdir()) if file.is_file()]
        images = idx_partner(source, beside) if is_idx_labels(source) else source
        if images is None:
            raise source.error("these are labels, and there is no images file beside them")
        return _pieces(images, "all", beside)
    return _pieces(source, "all", [])


def _collect(root: Path, sources: list[Source]) -> list[Piece]:
    """The data among a folder's files."""

    def part(source: Source) -> str:
        return part_named(source.path.relative_to(root), by_folder_only=is_picture(source))

    def is_data(source: Source) -> bool:
        if source.name.endswith((*TABLES, ".txt")):  # but not a README, or Kaggle's answer sheet
            is_notes = source.name.endswith(".txt") and part(source) == "all" and len(sources) > 1
            return not is_notes and "submission" not in source.name
        return source.name.endswith((*PICTURES, *OTHER_PICTURES, *DRAWINGS, ".npz"))

    sources.sort(key=lambda source: (len(source.path.parts), source.path))
    idx = without_copies(list(filter(is_idx, sources)))
    images = [source for source in idx if not is_idx_labels(source)]
    for one, other in combinations(images, 2):
        if idx_key(one) == idx_key(other):
            raise other.error(f"{one} has the same name but other digits; choose one of them")
    others = list(filter(is_data, sources))
    chosen = images or without_copies(others)
    if not chosen:
        raise InputError(f"{root}: it holds no pictures and no data files")
    chosen[0].check_size(samples=len(chosen))
    pieces = [piece for source in chosen for piece in _pieces(source, part(source), idx)]
    if all(piece.part != "train" for piece in pieces):  # a folder may just be called "maths test"
        pieces = [replace(p, part="all") if is_picture(p.source) else p for p in pieces]
    if images and others:
        note = Note(f"{root}: reading its IDX files, and not its {len(others)} other data files")
        pieces = [replace(piece, note=note) for piece in pieces]
    return pieces


def _pieces(source: Source, part: str, beside: list[Source]) -> list[Piece]:
    if source.name.endswith(UNREADABLE):
        raise source.error("this kind of file cannot be read; save it as CSV or PNG")
    if source.name.endswith(".npz"):
        return [
            Piece(source, part if inner == "all" else inner, partial(read_npz, source, *keys))
            for inner, keys in npz_parts(source).items()
        ]
    if is_idx(source):
        return [Piece(source, part, partial(read_idx, source, idx_partner(source, beside)))]
    if is_picture(source):
        return [Piece(source, part, partial(_read_picture, source))]
    reader = read_drawings if source.name.endswith((*DRAWINGS, ".json")) else read_table
    return [Piece(source, part, partial(reader, source))]


def _read_picture(source: Source) -> Dataset:
    from nn.digits.pictures import read_picture  # Pillow is slow to import, and only this needs it

    folder = source.path.parent.name
    label = int(folder) if folder in tuple("0123456789") else UNLABELLED
    return Dataset(read_picture(source)[None], np.array([label]))


def open_picture(report: Report, path: Path) -> Dataset:
    """As a job for a Worker."""
    return _read_picture(Source.on_disk(path))
