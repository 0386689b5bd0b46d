"""The people who share one folder.

The first player's files lie in the folder itself, and each other's in a folder under `players/`.
That folder's name is random, so a player's name is never part of a path.
"""

import shutil
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from nn.errors import InputError

from .shelf import PERSONAL
from .store import Store, typed, unique_name

VERSION = 1
LONGEST_NAME = 24
MOST_PLAYERS = 200
FIRST = ""  # the first player's id
# What is the first player's own, in the folder that also holds what all share.
OWN_FILES = (
    "settings.json",
    "storm.json",
    "practice.json",
    "scores",
    "taught",
    f"models/{PERSONAL}.npz",
)


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    creature: str = "puff"


class Players:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.folder / "players.json"

    def all(self) -> list[Player]:
        """Oldest first. There is always one, though nobody has made any."""
        others = [self._load(id) for id in self._store.names("players") if self.folder(id).is_dir()]
        return [self._load(FIRST)] * (not others or not self._state()["first_removed"]) + others

    def folder(self, id: str) -> Path:
        return self._store.folder / "players" / id if id else self._store.folder

    def latest(self) -> Player:
        everyone, id = self.all(), self._state()["latest"]
        return next((player for player in everyone if player.id == id), everyone[0])

    def named(self, name: str) -> Player | None:
        return next((player for player in self.all() if _plain(player.name) == _plain(name)), None)

    def note_playing(self, player: Player) -> None:
        if player.id != self._state()["latest"]:
            self._store.save_json(self._path, VERSION, self._state() | {"latest": player.id})

    def add(self, name: str, creature: str, now: datetime) -> Player:
        if len(self.all()) >= MOST_PLAYERS:
            raise InputError(f"the limit is {MOST_PLAYERS} players")
        return self.save(Player(unique_name(now), name, creature))

    def save(self, player: Player) -> Player:
        name = " ".join(unicodedata.normalize("NFC", player.name).split())
        if not 0 < len(name) <= LONGEST_NAME or "Cc" in map(unicodedata.category, name):
            raise InputError(f"a name needs from 1 to {LONGEST_NAME} letters")
        if (namesake := self.named(name)) and namesake.id != player.id:
            raise InputError(f"there is already a player named {name}")
        record = {"name": name, "creature": player.creature}
        if not self._store.save_json(self.folder(player.id) / "player.json", VERSION, record):
            raise InputError("the player could not be saved")
        return Player(player.id, name, player.creature)

    def remove(self, player: Player) -> None:
        """With their records, progress and handwriting. What they saved or trained stays."""
        if len(self.all()) == 1:
            raise InputError("the only player cannot be removed")
        folder = self.folder(player.id)
        for path in (folder / name for name in (*OWN_FILES, "player.json")):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        if player.id == FIRST:
            self._store.save_json(self._path, VERSION, self._state() | {"first_removed": True})
        else:
            shutil.rmtree(folder)

    def _load(self, id: str) -> Player:
        def parse(record: dict[str, Any]) -> Player:
            return Player(id, typed(record["name"], str), typed(record["creature"], str))

        found = self._store.load_json(self.folder(id) / "player.json", VERSION, parse)
        return found or Player(id, f"Player {id[-6:] or 1}")

    def _state(self) -> dict[str, Any]:
        usual = {"latest": FIRST, "first_removed": False}

        def parse(record: dict[str, Any]) -> dict[str, Any]:
            return {key: typed(record[key], type(value)) for key, value in usual.items()}

        return self._store.load_json(self._path, VERSION, parse) or usual


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
