"""Listing every file in a folder or a zip, at any depth. Each is listed, or `Skipped`."""

import io
import os
import zipfile
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from ..dataset import Skipped
from .kinds import Kind, kind_of
from .source import MOST_SAMPLES, FileError, Source

MOST_ZIP_DEPTH = 4
MOST_FOLDER_DEPTH = 100
DOCUMENT_MARKS = {"[Content_Types].xml", "mimetype"}  # of Microsoft Office; of LibreOffice
HIDDEN = "it is hidden"


class Listed(NamedTuple):
    source: Source
    kind: Kind


class Walk:
    """One walk. The limits hold for all that it meets, however deeply that is packed."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folders: dict[Path, Path] = {}  # by their real paths, as each was first met
        self._links: deque[tuple[Path, os.DirEntry[str]]] = deque()  # to folders, not followed yet
        self._files = self._unpacked_bytes = 0

    def __iter__(self) -> Iterator[Listed | Skipped]:
        if self._root.is_dir():
            yield from self._folder(self._root)
        else:
            yield from self._file(Source.on_disk(self._root), depth=0)
        # Links go last, so that a folder is read under its own name, which may be its label.
        while self._links:
            yield from self._entry(*self._links.popleft())

    def _folder(self, folder: Path) -> Iterator[Listed | Skipped]:
        if len(folder.parts) - len(self._root.parts) > MOST_FOLDER_DEPTH:
            cause = f"its folders lie over {MOST_FOLDER_DEPTH} deep, which is the limit"
            raise FileError(str(self._root), cause)
        first = self._folders.setdefault(folder.resolve(), folder)
        if first != folder:
            yield Skipped(str(folder), f"it is a link to {first}, which is read once", 0)
            return
        with os.scandir(folder) as entries:  # which know their kinds, with no further asking
            ordered = sorted(entries, key=lambda entry: entry.name)
        for entry in ordered:
            if entry.is_symlink() and os.path.isdir(entry):  # noqa: PTH112 (it never raises)
                self._links.append((folder / entry.name, entry))
            else:
                yield from self._entry(folder / entry.name, entry)

    def _entry(self, path: Path, entry: os.DirEntry[str]) -> Iterator[Listed | Skipped]:
        try:
            if _is_hidden(entry.name):
                inside = sum(len(names) for *_, names in os.walk(path))
                yield Skipped(str(path), HIDDEN, inside if entry.is_dir() else 1)
            elif entry.is_dir():
                yield from self._folder(path)
            elif entry.is_file():
                yield from self._file(Source.on_disk(path), depth=0)
            else:
                yield Skipped(str(path), "it is a broken link, or not an ordinary file")
        except OSError as error:
            yield Skipped(str(path), error.strerror or str(error))

    def _file(self, source: Source, depth: int) -> Iterator[Listed | Skipped]:
        self._files += 1
        if self._files > MOST_SAMPLES:
            raise FileError(str(self._root), f"it holds over {MOST_SAMPLES:,} files, the limit")
        kind = kind_of(source)
        if kind is not Kind.ZIP:
            yield Listed(source, kind)
            return
        archive = self._open_zip(source, depth)
        names = [member.filename for member in _files_in(archive)]
        if DOCUMENT_MARKS & set(names):
            yield Listed(source, Kind.OTHER)
        elif not names:
            yield Listed(source, Kind.EMPTY)
        elif all(name.endswith(".npy") for name in names):
            yield Listed(source, Kind.ARRAYS)
        else:
            yield from self._members(source, archive, depth)

    def _open_zip(self, source: Source, depth: int) -> zipfile.ZipFile:
        if depth >= MOST_ZIP_DEPTH:
            raise source.error(f"zips lie over {MOST_ZIP_DEPTH} deep here, which is the limit")
        source.check_size(source.size)
        with source.open() as file:  # which turns a zip's errors into ours
            # Held in memory: seeking is slow in a packed file, and few files may be open at once.
            held = io.BytesIO()
            held.writelines(source.blocks(file))
            archive = zipfile.ZipFile(held)
        # A zip's list of files is at its end. Cut short, it may end in the list of a zip within it.
        if min((member.header_offset for member in archive.infolist()), default=0) > 0:
            raise source.error("it cannot be unpacked (it is cut short)")
        return archive

    def _members(
        self, source: Source, archive: zipfile.ZipFile, depth: int
    ) -> Iterator[Listed | Skipped]:
        members = _files_in(archive)
        self._unpacked_bytes += sum(member.file_size for member in members)
        source.check_size(self._unpacked_bytes, len(members))
        hidden: Counter[PurePath] = Counter()
        for member in sorted(members, key=lambda member: member.filename):
            names = [name for name in member.filename.replace("\\", "/").split("/") if name]
            marks = list(map(_is_hidden, names))
            if any(marks):
                hidden[PurePath(source.path, *names[: marks.index(True) + 1])] += 1
            else:
                path = PurePath(f"{source}/{'/'.join(names)}")
                inner = Source(path, member.file_size, partial(archive.open, member))
                yield from self._file(inner, depth + 1)
        yield from (Skipped(str(path), HIDDEN, count) for path, count in hidden.items())


def _files_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Not its folders, whose names some Windows programs end with a backslash."""
    return [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]


def _is_hidden(name: str) -> bool:
    """Such files and folders hold copies, thumbnails and drafts, which would pass for data."""
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))
