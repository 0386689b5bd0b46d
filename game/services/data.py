"""Opens whatever a user points at: a data file, a picture, a folder or a zip of them."""

import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath

import numpy as np

from nn.digits.dataset import UNLABELLED, Dataset, join
from nn.digits.formats.binary import npz_parts, read_idx, read_npz
from nn.digits.formats.drawings import read_drawings
from nn.digits.formats.source import Source
from nn.digits.formats.table import read_table
from nn.errors import InputError

PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")
DRAWINGS = (".jsonl", ".ndjson")
TABLES = (".csv", ".tsv")
UNREADABLE = (".xlsx", ".xls", ".ods", ".heic", ".tif", ".tiff", ".pdf", ".npy", ".pkl", ".tar")

Report = Callable[[str], None]  # told how the reading is going


@dataclass(frozen=True)
class Piece:
    """Some samples, not yet read."""

    source: Source
    part: str  # "train", "test" or "all"
    read: Callable[[], Dataset]

    def sample_name(self, index: int) -> str:
        return str(self.source) if is_picture(self.source) else f"{self.source}#{index + 1}"


def is_picture(source: Source) -> bool:
    return source.name.endswith(PICTURES)


def pieces_to_test(path: Path) -> list[Piece]:
    """The test part where there is one, and otherwise everything."""
    pieces = find_pieces(path)
    return [piece for piece in pieces if piece.part == "test"] or pieces


def read_pieces(pieces: list[Piece], report: Report) -> Iterator[tuple[Piece, Dataset]]:
    for done, piece in enumerate(pieces):
        report(f"reading file {done + 1:,} of {len(pieces):,}")
        yield piece, piece.read()


def read_all(pieces: list[Piece], report: Report) -> Dataset:
    return join([samples for _, samples in read_pieces(pieces, report)])


def find_pieces(path: Path) -> list[Piece]:
    if path.is_dir():
        files = [file for file in path.rglob("*") if _is_visible(file.relative_to(path))]
        sources = [Source.on_disk(file) for file in files if file.is_file()]
        return _collect(path, [inner for source in sources for inner in _unzip(source)])
    source = Source.on_disk(path)
    if source.name.endswith(".zip"):
        return _collect(path, _unzip(source))
    if source.name.endswith(UNREADABLE):
        raise source.error("this kind of file cannot be read; save it as CSV or PNG")
    if _is_idx(source):
        beside = [Source.on_disk(file) for file in sorted(path.parent.iterdir()) if file.is_file()]
        images = _idx_partner(source, beside) if _is_idx_labels(source) else source
        if images is None:
            raise source.error("these are labels, and there is no images file beside them")
        return _pieces(images, "all", beside)
    return _pieces(source, "all", [])


def _is_visible(path: PurePath) -> bool:
    return not any(name.startswith((".", "__MACOSX")) for name in path.parts)


def _unzip(source: Source) -> list[Source]:
    if not source.name.endswith(".zip"):
        return [source]
    try:
        archive = zipfile.ZipFile(source.path)
    except (zipfile.BadZipFile, NotImplementedError) as error:
        raise source.error(f"it cannot be unpacked ({error})") from error
    members = [
        m for m in archive.infolist() if not m.is_dir() and _is_visible(PurePath(m.filename))
    ]
    source.check_size(sum(member.file_size for member in members), len(members))
    return [
        Source(source.path / m.filename.lstrip("/"), m.file_size, partial(archive.open, m))
        for m in members
    ]


def _collect(root: Path, sources: list[Source]) -> list[Piece]:
    """The data among a folder's files, each set once, however many copies of it there are."""
    sources.sort(key=lambda source: (len(source.path.parts), source.path))
    idx = [source for source in sources if _is_idx(source)]
    kinds = (*PICTURES, *DRAWINGS, *TABLES, ".npz")
    chosen: dict[object, Source] = {}
    for source in (
        idx or [s for s in sources if s.name.endswith(kinds)] or sources[: len(sources) == 1]
    ):
        if not _is_idx_labels(source) and "submission" not in source.name:  # Kaggle's answer sheet
            folder = source.path.parent
            folder = folder.parent if folder.suffix.lower() == ".zip" else folder
            chosen.setdefault(_idx_key(source) if idx else (folder, source.name), source)
    if not chosen:
        raise InputError(f"{root}: it holds no pictures and no data files")
    next(iter(chosen.values())).check_size(samples=len(chosen))
    return [
        piece
        for source in chosen.values()
        for piece in _pieces(source, _part(source.path.relative_to(root), is_picture(source)), idx)
    ]


def _part(path: PurePath, by_folder_only: bool) -> str:
    """The innermost name that says "train" or "test" decides."""
    for name in reversed(path.parent.parts if by_folder_only else path.parts):
        words = re.findall("[a-z]+(?:10k)?", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
        if {"test", "testing", "testset", "t10k"} & set(words):
            return "test"
        if {"train", "training", "trainset"} & set(words):
            return "train"
    return "all"


def _pieces(source: Source, part: str, beside: list[Source]) -> list[Piece]:
    if source.name.endswith(".npz"):
        return [
            Piece(source, part if inner == "all" else inner, partial(read_npz, source, *keys))
            for inner, keys in npz_parts(source).items()
        ]
    if _is_idx(source):
        return [Piece(source, part, partial(read_idx, source, _idx_partner(source, beside)))]
    if is_picture(source):
        return [Piece(source, part, partial(_read_picture, source))]
    reader = read_drawings if source.name.endswith((*DRAWINGS, ".json")) else read_table
    return [Piece(source, part, partial(reader, source))]


def _read_picture(source: Source) -> Dataset:
    from .pictures import read_picture  # Pillow is slow to import, and only this needs it

    folder = source.path.parent.name
    label = int(folder) if folder in tuple("0123456789") else UNLABELLED
    return Dataset(read_picture(source)[None], np.array([label]))


def _is_idx(source: Source) -> bool:
    return source.name.endswith(("ubyte", ".idx", ".idx1", ".idx3"))


def _is_idx_labels(source: Source) -> bool:
    return _is_idx(source) and ("label" in source.name or "idx1" in source.name)


def _idx_key(source: Source) -> str:
    """What is left of the name that an images file and its labels file share."""
    return re.sub(r"images?|labels?|idx\d?|ubyte|[\W_]", "", source.name)


def _idx_partner(source: Source, beside: list[Source]) -> Source | None:
    for other in filter(_is_idx, beside):
        if _idx_key(other) == _idx_key(source) and _is_idx_labels(other) != _is_idx_labels(source):
            return other
    return None


def open_picture(report: Report, path: Path) -> Dataset:
    """As a job for a Worker."""
    return _read_picture(Source.on_disk(path))
