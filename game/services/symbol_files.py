"""The drawings files that hold one set of symbols.

A file is never changed. Its successor is written under a new name, and only then is it removed. If
two copies of the game do that at once, the folder has two files until the next change joins them.
Files that someone else has put in the folder belong to the set too.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, NoReturn

from nn.errors import NewerFormatError
from nn.work import Status, Work

from .store import Store, unique_name
from .symbol_examples import NOT_A_DRAWING, Examples, label_of, parse

FOLDER = "symbols"
FULL_BYTES = 1 << 19  # then another file is begun; a larger one would take a frame to write again


class File(NamedTuple):
    stamp: str  # while it stays the same, the file is not read again
    lines: Examples
    size: int = 0  # of their text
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

    @property
    def is_saved(self) -> bool:
        return not (self._unsaved or self._unremoved)

    def refresh(self) -> Work[bool]:
        """Returns whether the folder had changed, as another copy of the game may do."""
        files = {}
        for name in self._store.names(f"{FOLDER}/{self._name}", ".jsonl"):
            path = self.folder / f"{name}.jsonl"
            file = self._files.get(path)
            if not file or file.stamp != self._stamp(path):
                file = yield from self._read(path)
            files[path] = file
        has_changed, self._files = files != self._files, files
        return has_changed

    def change(self, added: Examples, removed: Iterable[str] = ()) -> Work[None]:
        """Also saves what could not be saved before. Unless it adds, it tidies the folder."""
        self._unremoved = self._unremoved.union(removed) - added.keys()
        self._unsaved = _joined([self._unsaved, added], self._unremoved)
        old = self._outdated(self._unremoved if added else self._unremoved | self._doubled())
        kept = _joined([*(self._files[path].lines for path in old), self._unsaved], self._unremoved)
        for lines in _in_files(kept):
            path = self.folder / f"{self._name}-{unique_name(self._now())}.jsonl"
            if not self._store.save_lines(path, list(lines)):
                return
            self._files[path] = File(self._stamp(path), lines, sum(map(len, lines)))
            self._unsaved = _joined([self._unsaved], lines)
            yield Status("saving")
        if sum(map(self._remove, old)) == len(old):
            self._unremoved = set()

    @property
    def _ours(self) -> dict[Path, File]:
        """Those that the game wrote, and could read."""
        return {p: f for p, f in self._files.items() if f.lines and p.name.startswith(self._name)}

    def _doubled(self) -> set[str]:
        """The lines that are in two files, which would count twice on the command line."""
        counts = Counter(chain.from_iterable(file.lines for file in self._ours.values()))
        is_any = counts.total() > len(counts)
        return {text for text, count in counts.items() if count > 1} if is_any else set()

    def _outdated(self, lines: set[str]) -> list[Path]:
        """The files to write again. If there is anything to write, those with room join in."""
        files = self._files.items()
        old = [p for p, f in files if f.is_damaged or not f.lines.keys().isdisjoint(lines)]
        roomy = [path for path, file in self._ours.items() if file.size < FULL_BYTES]
        return list(dict.fromkeys(old + roomy)) if old or self._unsaved else []

    def _stamp(self, path: Path) -> str:
        return self._store.stamp(f"{FOLDER}/{self._name}/{path.name}")

    def _read(self, path: Path) -> Work[File]:
        stamp, is_damaged = self._stamp(path), False
        lines: Examples = {}
        for line in (self._store.load(path, self._store.read) or b"").splitlines():
            try:
                if text := line.decode("utf-8-sig").strip():
                    lines[text] = label_of(parse(text))
            except NewerFormatError as error:
                self._store.load(path, partial(_fail, error))  # which says so, and leaves it alone
                return File(stamp, {})
            except NOT_A_DRAWING:
                is_damaged = True
            yield Status("opening")
        return File(stamp, lines, sum(map(len, lines)), is_damaged)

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


def _joined(parts: Iterable[Examples], without: Iterable[str] = ()) -> Examples:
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
