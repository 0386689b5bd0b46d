"""The drawings files that hold one set of symbols.

A file is never changed. Its successor is written under a new name, and only then is it removed. If
two copies of the game do that at once, the folder has two files until the next change joins them.
Files that someone else has put in the folder belong to the set too.
"""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from nn.errors import NewerFormatError
from nn.work import Status, Work

from .store import Store, unique_name
from .symbol_examples import NOT_A_DRAWING, Examples, label_of, parse

FOLDER = "symbols"
FULL_BYTES = 1 << 20  # then a second file is begun; a larger one takes over a frame to write again
MOST_BYTES = 100 << 20  # of a file from someone else


class File(NamedTuple):
    stamp: tuple[int, int]  # its size and time; while they stay the same, it is not read again
    lines: Examples
    is_damaged: bool = False  # then `lines` are the sound ones


class SymbolFiles:
    def __init__(self, store: Store, name: str, now: Callable[[], datetime]) -> None:
        """`name` is the folder's. No name that a player types is ever part of a path."""
        self._store, self._name, self._now = store, name, now
        self.folder = store.folder / FOLDER / name
        self._files: dict[Path, File] = {}
        self._unsaved: Examples = {}  # these two are tried again with each change
        self._unremoved: set[str] = set()

    @property
    def lines(self) -> Examples:
        return _joined([*(f.lines for f in self._files.values()), self._unsaved], self._unremoved)

    def refresh(self) -> Work[None]:
        """As the folder is now: another copy of the game may have changed it."""
        names = self._store.names(f"{FOLDER}/{self._name}", ".jsonl")
        files = {}
        for path in (self.folder / f"{name}.jsonl" for name in names):
            with suppress(OSError):  # it has just been replaced
                stamp, known = _stamp(path), self._files.get(path)
                is_known = known and known.stamp == stamp
                files[path] = known if known and is_known else (yield from self._read(path, stamp))
        self._files = files

    def change(self, added: Examples, removed: Iterable[str] = ()) -> Work[None]:
        """Also mends any damaged file, and saves what could not be saved before."""
        self._unremoved = self._unremoved.union(removed) - added.keys()
        self._unsaved = _joined([self._unsaved, added], self._unremoved)
        files = self._files.items()
        old = [
            p for p, f in files if f.is_damaged or not f.lines.keys().isdisjoint(self._unremoved)
        ]
        if not (old or self._unsaved):
            return
        old += [path for path, file in files if self._has_room(path, file) and path not in old]
        kept = _joined([*(self._files[path].lines for path in old), self._unsaved], self._unremoved)
        for lines in _in_files(kept):
            path = self.folder / f"{self._name}-{unique_name(self._now())}.jsonl"
            if not self._store.save_lines(path, list(lines)):
                return
            with suppress(OSError):  # or else it is read at the next refresh
                self._files[path] = File(_stamp(path), lines)
                self._unsaved = _joined([self._unsaved], lines)
            yield Status("saving")
        if sum(map(self._remove, old)) == len(old):
            self._unremoved = set()

    def _has_room(self, path: Path, file: File) -> bool:
        is_ours = path.name.startswith(self._name)
        return is_ours and bool(file.lines) and file.stamp[0] < FULL_BYTES

    def _read(self, path: Path, stamp: tuple[int, int]) -> Work[File]:
        lines: Examples = {}
        is_damaged = False
        try:
            if stamp[0] > MOST_BYTES:
                raise OSError(errno.EFBIG, f"it holds over {MOST_BYTES >> 20} MB")
            for line in path.read_bytes().splitlines():
                try:
                    if text := line.decode("utf-8-sig").strip():
                        lines[text] = label_of(parse(text))
                except NewerFormatError:
                    raise
                except NOT_A_DRAWING:
                    is_damaged = True
                yield Status("opening")
        except (OSError, NewerFormatError) as error:
            self._store.load(path, partial(_fail, error))  # which says so, and leaves it alone
            return File(stamp, {})
        return File(stamp, lines, is_damaged)

    def _remove(self, path: Path) -> bool:
        """A damaged file is set aside outside the folder, which must stay fit to train on."""
        aside = self.folder.with_name(path.name)
        if not self._files[path].is_damaged:
            is_gone = self._store.remove(path)
        elif is_gone := self._store.save(aside, partial(os.rename, path)):
            self._store.load(aside, partial(_fail, ValueError()))
        if is_gone:
            del self._files[path]
        return is_gone


def _fail(error: Exception, path: Path) -> NoReturn:
    raise error


def _stamp(path: Path) -> tuple[int, int]:
    details = path.stat()
    return details.st_size, details.st_mtime_ns


def _joined(parts: Iterable[Examples], without: Iterable[str]) -> Examples:
    lines: Examples = {}
    for part in parts:
        lines |= part
    for text in without:
        lines.pop(text, None)
    return lines


def _in_files(lines: Examples) -> Iterator[Examples]:
    """All but the last are full."""
    some: Examples = {}
    size = 0
    for text, label in lines.items():
        some[text], size = label, size + len(text)
        if size >= FULL_BYTES:
            yield some
            some, size = {}, 0
    if some:
        yield some
