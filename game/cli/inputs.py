"""What the commands take in: a player, a model, and files."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from game.services.players import Player
from game.services.user_folder import UserFolder
from nn.digits.model import Model
from nn.errors import InputError


def chosen_player(user: UserFolder, name: str, may_add: bool) -> Player:
    player = user.players.named(name)
    if not player and not may_add:
        known = ", ".join(each.name for each in user.players.all())
        raise InputError(f"there is no player named {name} (there are: {known})")
    return player or user.players.add(name, "puff", user.now())


def chosen_model(user: UserFolder, name: str | None) -> tuple[str, Model]:
    found = user.shelf.find(name) if name else user.shelf.in_use()
    if found is None:
        raise InputError("there is no usable model; make one with the train command")
    return found


def expanded(paths: list[Path]) -> Iterator[Path]:
    """Windows leaves it to each program to expand `*.png`."""
    for path in paths:
        pattern = str(path).replace("[", "[[]")  # there, only * and ? are special
        matches = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207
        yield from map(Path, matches) if matches else [path]
