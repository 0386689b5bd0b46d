"""The drawings that the player has taught, a file each, in the drawings format."""

from datetime import datetime
from pathlib import Path
from typing import Any

from nn.digits.formats.drawings import Drawing

from .store import Store, unique_name


class Taught:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Drawing] = {}

    def all(self) -> dict[str, Drawing]:
        """By name, oldest first."""
        for path in self._store.files("taught", ".jsonl"):
            if path.stem not in self._known and (drawing := self._store.load_json(path, _parse)):
                self._known[path.stem] = drawing
        return dict(sorted(self._known.items()))

    def add(self, drawing: Drawing, now: datetime) -> str:
        name = unique_name(now)
        self._known[name] = drawing
        self._store.save_json(self._path(name), drawing.to_json())
        return name

    def remove(self, name: str) -> None:
        if not self._path(name).exists() or self._store.remove(self._path(name)):
            self._known.pop(name, None)

    def _path(self, name: str) -> Path:
        return self._store.folder / "taught" / f"{name}.jsonl"


def _parse(record: dict[str, Any]) -> Drawing:
    drawing = Drawing.from_json(record)
    if drawing.label is None or not drawing.strokes:
        raise ValueError("a taught drawing needs a label and some ink")
    return drawing
