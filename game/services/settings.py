"""The player's settings."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from .store import Store, typed

VERSION = 1
SHIPPED = "shipped"  # the name of the model that comes with the game


@dataclass(frozen=True)
class Preferences:
    model: str = SHIPPED
    sound: bool = True
    reduced_motion: bool = False
    untimed: bool = False
    left_handed: bool = False
    welcomed: bool = False
    full_screen: bool = False
    pace: str = "normal"
    music: bool = True  # heard only while `sound` is on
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
        if self._store.save_json(
            self._path, VERSION, asdict(replace(self._load(), **self._changes))
        ):
            self._changes = {}

    def _load(self) -> Preferences:
        return self._store.load_json(self._path, VERSION, _parse) or Preferences()


def _parse(record: dict[str, Any]) -> Preferences:
    usual = asdict(Preferences())
    return Preferences(
        **{key: typed(record.get(key, usual[key]), type(usual[key])) for key in usual}
    )
