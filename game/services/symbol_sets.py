"""The player's own sets of symbols. Each is a folder that holds a drawings file.

A file is never changed. Its successor is written under a new name, and only then is it removed. If
two copies of the game do that at once, the folder has two files until the next change joins them.
Files that someone else has put in the folder belong to the set too.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from nn.digits.formats.drawings import Drawing
from nn.digits.model import Model
from nn.digits.training.symbol_classes import MOST_CLASSES
from nn.errors import InputError, NewerFormatError

from .store import Store, unique_name
from .symbol_examples import is_example, parse, text_of

FOLDER = "symbols"
Lines = dict[str, Drawing]  # each by its text in a file, so that a copy counts once


class SymbolSet:
    def __init__(self, store: Store, name: str, now: Callable[[], datetime]) -> None:
        """`name` is the folder's. No name that a player types is ever part of a path."""
        self._store, self._name, self._now = store, name, now
        self.folder = store.folder / FOLDER / name
        self.classes: list[str] = []  # with those that have no drawing yet, and so are in no file
        self.examples: Lines = {}
        self.model: Model | None = None  # kept until the game ends
        self.learnt: set[str] = set()  # the examples that it was trained on
        self._files: dict[Path, Lines] = {}
        self._unsaved: Lines = {}  # these two are tried again with each change
        self._unremoved: set[str] = set()

    def of(self, label: str) -> Lines:
        return {text: each for text, each in self.examples.items() if each.label == label}

    def refresh(self) -> None:
        """As the folder is now: another copy of the game may have changed it."""
        names = self._store.names(f"{FOLDER}/{self._name}", ".jsonl")
        paths = [self.folder / f"{name}.jsonl" for name in names]
        self._files = {path: lines for path in paths if (lines := self._load(path))}
        every = _joined([*self._files.values(), self._unsaved])
        self.examples = {
            text: each
            for text, each in every.items()
            if is_example(each) and text not in self._unremoved
        }
        labels = (str(each.label) for each in self.examples.values())
        self.classes = list(dict.fromkeys([*self.classes, *labels]))

    def name_classes(self, names: Iterable[str]) -> None:
        classes = list(dict.fromkeys([*self.classes, *names]))
        if len(classes) > max(MOST_CLASSES, len(self.classes)):
            raise InputError(f"A set can have {MOST_CLASSES} symbols at most.")
        self.classes = classes

    def add(self, drawings: list[Drawing]) -> None:
        self.name_classes(str(drawing.label) for drawing in drawings)
        self._change(added=drawings)

    def remove(self, text: str) -> None:
        self._change(removed=[text])

    def rename(self, label: str, new_label: str) -> None:
        """To a name that is in use, it joins the two."""
        self.refresh()
        old = self.of(label)
        self._change([replace(each, label=new_label) for each in old.values()], old)
        self.classes = list(dict.fromkeys(new_label if c == label else c for c in self.classes))

    def _change(self, added: Iterable[Drawing] = (), removed: Iterable[str] = ()) -> None:
        self.refresh()
        new = {text_of(drawing): drawing for drawing in added}
        gone = self._unremoved.union(removed) - new.keys()
        old = {
            path: lines
            for path, lines in self._files.items()
            if path.name.startswith(self._name) or not gone.isdisjoint(lines)
        }
        every = _joined([*old.values(), self._unsaved, new])
        kept = {text: each for text, each in every.items() if text not in gone}
        path = self.folder / f"{self._name}-{unique_name(self._now())}.jsonl"
        if not kept or self._store.save_lines(path, list(kept)):
            self._unsaved, self._unremoved, self._files[path] = {}, set(), kept
            for each in old:
                self._store.remove(each)
        else:
            saved = _joined(old.values())
            self._unsaved = {text: each for text, each in kept.items() if text not in saved}
            self._unremoved = gone
        self.refresh()

    def _load(self, path: Path) -> Lines | None:
        """A damaged file is set aside, and its sound lines are saved with the next change."""
        sound: Lines = {}
        lines = self._store.load(path, partial(self._read, sound))
        if lines is None:
            self._unsaved |= sound
        return lines

    def _read(self, sound: Lines, path: Path) -> Lines:
        known, is_damaged = self._files.get(path, {}), False
        for line in path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines():
            try:
                if text := line.decode().strip():
                    sound[text] = known.get(text) or parse(text)
            except NewerFormatError:
                sound.clear()
                raise
            except (ValueError, TypeError, RecursionError):
                is_damaged = True
        if is_damaged:
            raise ValueError("a line is not a drawing")
        return sound

    def open(self) -> None:
        """Reads it, and at once saves whatever is in no sound file."""
        self.refresh()
        if self._unsaved:
            self._change()


class SymbolSets:
    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store, self._now = store, now
        self._sets: dict[str, SymbolSet] = {}
        self._current: SymbolSet | None = None

    @property
    def current(self) -> SymbolSet:
        """At first, the newest."""
        return self._current or self.choose((self.all() or [self.new()])[-1])

    def choose(self, chosen: SymbolSet) -> SymbolSet:
        self._current = chosen
        chosen.open()
        return chosen

    def all(self) -> list[SymbolSet]:
        """Oldest first, without those that are empty."""
        filled = {
            n for n in self._store.names(FOLDER) if self._store.names(f"{FOLDER}/{n}", ".jsonl")
        }
        filled |= {name for name, each in self._sets.items() if each.classes}
        return [self._named(name) for name in sorted(filled)]

    def new(self) -> SymbolSet:
        return self._named(unique_name(self._now()))

    def _named(self, name: str) -> SymbolSet:
        return self._sets.setdefault(name, SymbolSet(self._store, name, self._now))


def _joined(parts: Iterable[Lines]) -> Lines:
    return {text: drawing for lines in parts for text, drawing in lines.items()}
