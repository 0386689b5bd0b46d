"""The people who share one folder.

The first player's files lie in the folder itself, and each other's in a folder under `players/`.
That folder's name is random, so a player's name is never part of a path.
"""

import shutil
import unicodedata
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from nn.atomic import patiently
from nn.errors import InputError

from .shared_file import SharedFile
from .shelf import PERSONAL
from .store import Store, typed, unique_name

VERSION = 1
LONGEST_NAME = 24
MOST_PLAYERS = 200
FIRST = ""  # the first player's id
# What is the first player's own, in the folder that also holds what all share.
OWN_FILES = (
    *("scores", "taught", "symbols", f"models/{PERSONAL}.npz"),
    *("storm.json", "practice.json", "settings.json", "player.json"),
)


class Player(NamedTuple):
    id: str
    name: str
    creature: str = "puff"


class Roll(NamedTuple):
    latest: str = FIRST
    first_removed: bool = False


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._roll = SharedFile(store, "players.json", VERSION, _parse_roll, Roll._asdict, Roll())

    def ids(self) -> list[str]:
        """Oldest first. There is always one, though nobody has made any."""
        others = [id for id in self._store.names("players") if self.folder(id).is_dir()]
        return others if others and self._roll.read().first_removed else [FIRST, *others]

    def all(self) -> list[Player]:
        return [self._load(id) for id in self.ids()]

    def folder(self, id: str) -> Path:
        return self._store.folder / "players" / id if id else self._store.folder

    def latest(self) -> Player:
        ids, latest = self.ids(), self._roll.now.latest
        return self._load(latest if latest in ids else ids[0])

    def named(self, name: str) -> Player | None:
        return next((player for player in self.all() if _plain(player.name) == _plain(name)), None)

    def note_playing(self, player: Player) -> None:
        if player.id != self._roll.read().latest:
            self._roll.change(lambda roll: roll._replace(latest=player.id))

    def add(self, name: str, creature: str, now: datetime) -> Player:
        if len(self.ids()) >= MOST_PLAYERS:
            raise InputError(f"the limit is {MOST_PLAYERS} players")
        player = Player(unique_name(now), name, creature)
        try:
            return self.save(player)
        except InputError:
            shutil.rmtree(self.folder(player.id), ignore_errors=True)  # it would be a player
            raise

    def save(self, player: Player) -> Player:
        name = _tidy(player.name)
        if (namesake := self.named(name)) and namesake.id != player.id:
            raise InputError(f"there is already a player named {name}")
        record = {"name": name, "creature": player.creature}
        if not self._store.save_json(self.folder(player.id) / "player.json", VERSION, record):
            raise InputError("the player could not be saved")
        return player._replace(name=name)

    def remove(self, player: Player) -> None:
        """With all that is their own. What they saved or trained stays."""
        if len(self.ids()) == 1:
            raise InputError("the only player cannot be removed")
        folder = self.folder(player.id)
        for path in (folder / name for name in OWN_FILES):
            _delete(path)
            self._store.forget(path)
        if player.id == FIRST:
            self._roll.change(lambda roll: roll._replace(first_removed=True))
        else:
            _delete(folder)

    def _load(self, id: str) -> Player:
        def parse(record: dict[str, Any]) -> Player:
            return Player(id, _tidy(typed(record["name"], str)), typed(record["creature"], str))

        found = self._store.load_json(self.folder(id) / "player.json", VERSION, parse)
        return found or Player(id, f"Player {id[-6:] or 1}")


def _delete(path: Path) -> None:
    patiently(lambda: shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True))


def _parse_roll(record: dict[str, Any]) -> Roll:
    return Roll(typed(record["latest"], str), typed(record["first_removed"], bool))


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 0 < len(name) <= LONGEST_NAME or {"Cc", "Cs"} & {*map(unicodedata.category, name)}:
        raise InputError(f"a name needs from 1 to {LONGEST_NAME} letters")
    return name


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
