"""The player's own sets of symbols: their names, their examples, and what was learnt from them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from itertools import filterfalse

from nn.digits.model import Model
from nn.digits.training.symbol_classes import MOST_CLASSES, check_examples
from nn.errors import InputError
from nn.work import Status, Work

from .store import Store, unique_name
from .symbol_examples import Examples, parse, text_of
from .symbol_files import FOLDER, SymbolFiles

LONGEST_EXAMPLE = 1 << 20  # characters; a longer one might not be read again


class SymbolSet:
    """A change is `Work`, since it first reads whatever files are new. Usually none is."""

    def __init__(self, files: SymbolFiles) -> None:
        self._files, self.folder = files, files.folder
        self.classes: list[str] = []  # with those that have no drawing yet, and so are in no file
        self.examples: Examples = {}
        self._by_label: dict[str, list[str]] = {}
        self.model: Model | None = None  # kept until the game ends
        self.learnt: Examples = {}  # what it was trained on
        self.shelved_as = ""

    def of(self, label: str) -> list[str]:
        return self._by_label.get(label, [])

    @property
    def is_learnt(self) -> bool:
        return self.model is not None and self.learnt == self.examples

    @property
    def is_saved(self) -> bool:
        return self._files.is_saved

    def name_classes(self, names: Iterable[str]) -> None:
        classes = list(dict.fromkeys([*self.classes, *names]))
        if len(classes) > max(MOST_CLASSES, len(self.classes)):
            raise InputError(f"A set can have {MOST_CLASSES} symbols at most.")
        self.classes = classes

    def open(self) -> Work[None]:
        yield from self._files.refresh()
        yield from self._change({})

    def add(self, examples: Examples) -> Work[int]:
        """Returns how many were new."""
        if (yield from self._files.refresh()):
            yield from self._change({})
        new = {text: label for text, label in examples.items() if text not in self.examples}
        check_examples("This set is full", len(self.examples) + len(new))
        if max(map(len, new), default=0) > LONGEST_EXAMPLE:
            raise InputError(f"A drawing can take {LONGEST_EXAMPLE >> 20} MB at most.")
        self.name_classes(new.values())
        yield from self._change(new)
        return len(new)

    def remove(self, text: str) -> Work[None]:
        yield from self._files.refresh()
        yield from self._change({}, [text])

    def rename(self, label: str, new_label: str) -> Work[None]:
        """To a name that is in use, it joins the two."""
        yield from self.open()
        renamed = {}
        for text in self.of(label):
            renamed[text_of(replace(parse(text), label=new_label))] = new_label
            yield Status("renaming")
        self.classes = list(dict.fromkeys(new_label if c == label else c for c in self.classes))
        yield from self._change(renamed, self.of(label))

    def _change(self, added: Examples, removed: Iterable[str] = ()) -> Work[None]:
        """Examples keep their order, whichever files they move to."""
        yield from self._files.change(added, removed)
        lines, examples = self._files.lines, self.examples
        for label in {examples.pop(text) for text in examples.keys() - lines.keys()}:
            self._by_label[label] = [text for text in self.of(label) if text in examples]
        new = {
            text: lines[text] for text in filterfalse(examples.__contains__, lines) if lines[text]
        }
        examples |= new
        for text, label in new.items():
            self._by_label.setdefault(label, []).append(text)
        self.classes = list(dict.fromkeys([*self.classes, *new.values()]))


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
        return self._sets.setdefault(name, SymbolSet(SymbolFiles(self._store, name, self._now)))
