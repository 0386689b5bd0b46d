"""The player's settings."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from .store import Store, typed

SHIPPED = "shipped"  # the name of the model that comes with the game


@dataclass(frozen=True)
class Choices:
    model: str = SHIPPED
    sound: bool = True
    reduced_motion: bool = False
    untimed: bool = False
    left_handed: bool = False
    welcomed: bool = False
    learning: bool = False  # the taught drawings have changed, and are not yet learnt


class Settings:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.folder / "settings.json"
        self._changes: dict[str, Any] = {}
        self.now = self._load()

    def change(self, **changes: Any) -> None:
        """Only what changed is written over the file, which another copy of the game may share."""
        self.now = replace(self.now, **changes)
        self._changes |= changes
        if self._store.save_json(self._path, asdict(replace(self._load(), **self._changes))):
            self._changes = {}

    def _load(self) -> Choices:
        return self._store.load_json(self._path, _parse) or Choices()


def _parse(record: dict[str, Any]) -> Choices:
    usual = asdict(Choices())
    return Choices(**{key: typed(record.get(key, usual[key]), type(usual[key])) for key in usual})
