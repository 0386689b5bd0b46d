"""The drawings that the player has taught, in the drawings format.

The game writes a file for each. A user may add files of their own, with any number in each.
"""

import json
import zlib
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nn.digits.dataset import DIGITS
from nn.errors import InputError, NewerFormatError
from nn.work import Event, Work, finish

from .store import Store, unique_name

if TYPE_CHECKING:
    from nn.digits.formats.drawings import Drawing

FOLDER, VERSION = "taught", 1
MOST_TAUGHT = 1000


class Line(NamedTuple):
    name: str
    text: str
    drawing: "Drawing"

    @property
    def is_lesson(self) -> bool:
        return self.drawing.label in DIGITS and bool(self.drawing.strokes)


class Taught:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[tuple[str, str], list[Line]] = {}  # by name and stamp

    def all(self) -> dict[str, "Drawing"]:
        return finish(self.read())

    def read(self) -> Work[dict[str, "Drawing"]]:
        """By name, oldest first, as the folder is now: another copy of the game may change it."""
        files = yield from self._files()
        lines = [line for lines in files.values() for line in lines if line.is_lesson]
        return {line.name: line.drawing for line in sorted(lines, key=lambda line: line.name)}

    def add(self, drawing: "Drawing", now: datetime) -> str:
        if len(self.all()) >= MOST_TAUGHT:
            raise InputError(
                f"I can keep {MOST_TAUGHT:,} drawings. Remove some in My handwriting first."
            )
        name = unique_name(now)
        self._store.add_json(self._path(name), VERSION, drawing.to_json())
        return name

    def remove(self, name: str) -> None:
        for file, lines in finish(self._files()).items():
            others = [line.text for line in lines if line.name != name]
            if others and len(others) < len(lines):
                self._store.save_lines(self._path(file), others)
            elif lines and not others:
                self._store.remove(self._path(file))

    def _path(self, file: str) -> Path:
        return self._store.folder / FOLDER / f"{file}.jsonl"

    def _files(self) -> Work[dict[str, list[Line]]]:
        found = {}
        for file in self._store.names(FOLDER, ".jsonl"):
            key = file, self._store.stamp(f"{FOLDER}/{file}.jsonl")
            found[key] = self._read[key] if key in self._read else self._load(file)
            yield Event()
        self._read = found
        return {file: lines for (file, _), lines in found.items()}

    def _load(self, file: str) -> list[Line]:
        lines = self._store.load(self._path(file), self._parse) or []
        if unfit := sum(not line.is_lesson for line in lines):
            self._store.remark(
                self._path(file),
                f"has {unfit} that cannot be taught. A drawing needs ink, and a label from 0 to 9.",
            )
        return lines

    def _parse(self, path: Path) -> list[Line]:
        from nn.digits.formats.drawings import Drawing  # a launch need not wait for the formats

        rows = (row.decode("utf-8-sig", "replace") for row in self._store.read(path).splitlines())
        texts = [text for row in rows if (text := row.strip())]
        if not texts:
            raise ValueError("it is empty")
        lines = []
        for text in texts:
            record = json.loads(text)
            if isinstance(record, dict) and record.get("version", VERSION) > VERSION:
                raise NewerFormatError
            # Named by what it holds, so that removing one line renames no other.
            name = path.stem if len(texts) == 1 else f"{path.stem}#{zlib.crc32(text.encode()):08x}"
            lines.append(Line(name, text, Drawing.from_json(record)))
        return lines
