"""The player's settings."""

from typing import Any, NamedTuple

from .shared_file import SharedFile
from .store import Store, typed

FILE, VERSION = "settings.json", 1
SHIPPED = "shipped"  # the name of the model that comes with the game


class Preferences(NamedTuple):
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
        self._file = SharedFile(store, FILE, VERSION, _parse, Preferences._asdict, Preferences())
        self.now = self._file.now  # what another copy of the game changes does not move this one

    def change(self, **changes: Any) -> None:
        self.now = self.now._replace(**changes)
        self._file.change(lambda saved: saved._replace(**changes))


def _parse(record: dict[str, Any]) -> Preferences:
    usual = Preferences()._asdict()
    return Preferences(*(typed(record.get(key, each), type(each)) for key, each in usual.items()))
