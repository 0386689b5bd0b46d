"""The drawings that the player has taught, in the drawings format.

The game writes a file for each. A user may add files of their own, with any number in each.
"""

import json
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from nn.digits.dataset import DIGITS
from nn.digits.formats.drawings import Drawing
from nn.digits.formats.source import Source
from nn.errors import NewerFormatError

from .store import Store, unique_name

VERSION = 1


class Line(NamedTuple):
    name: str
    text: str
    drawing: Drawing


class Taught:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[tuple[Path, int, int], list[Line]] = {}  # by path, time and size
        self._unsaved: dict[str, Drawing] = {}  # kept until the game ends

    def all(self) -> dict[str, Drawing]:
        """By name, oldest first, as the folder is now: another copy of the game may change it."""
        lines = [line for lines in self._files().values() for line in lines]
        saved = {line.name: line.drawing for line in lines if _is_lesson(line.drawing)}
        return dict(sorted((saved | self._unsaved).items()))

    def add(self, drawing: Drawing, now: datetime) -> str:
        name = unique_name(now)
        path = self._store.folder / "taught" / f"{name}.jsonl"
        if not self._store.save_json(path, VERSION, drawing.to_json()):
            self._unsaved[name] = drawing
        return name

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        for path, lines in self._files().items():
            others = [line.text for line in lines if line.name != name]
            if others and len(others) < len(lines):
                self._store.save_lines(path, others)
            elif lines and not others:
                self._store.remove(path)

    def _files(self) -> dict[Path, list[Line]]:
        read = {}
        for name in self._store.names("taught", ".jsonl"):
            path = self._store.folder / "taught" / f"{name}.jsonl"
            with suppress(OSError):  # it has just been removed
                details = path.stat()
                key = path, details.st_mtime_ns, details.st_size
                read[key] = self._read[key] if key in self._read else self._load(path)
        self._read = read
        return {path: lines for (path, *_), lines in read.items()}

    def _load(self, path: Path) -> list[Line]:
        lines = self._store.load(path, _parse) or []
        if unfit := sum(not _is_lesson(line.drawing) for line in lines):
            self._store.notices.append(
                f"{path.name}: {unfit} of its drawings cannot be taught. Each needs some ink, and a"
                " label from 0 to 9."
            )
        return lines


def _is_lesson(drawing: Drawing) -> bool:
    return drawing.label in DIGITS and bool(drawing.strokes)


def _parse(path: Path) -> list[Line]:
    texts = [text.strip() for _, text in Source.on_disk(path).lines()]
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
