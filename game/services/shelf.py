"""The shelf: the shipped model and every one that the user has trained, by name."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from nn.atomic import move_if_free
from nn.digits import model_file, shipped
from nn.digits.model import Model
from nn.errors import InputError

from .settings import SHIPPED, Settings
from .store import Store

PERSONAL = "my handwriting"  # the one model that teaching keeps up to date
LONGEST_NAME = 40
DEVICE_NAMES = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?"  # no file may have these on Windows


def is_safe_name(name: str) -> bool:
    """Could it be a file in the shelf's own folder, on any system?"""
    plain = name.isprintable() and not re.search(r'[\\/:*?"<>|]|^[. ]|[. ]$', name)
    return bool(name and plain and not re.fullmatch(DEVICE_NAMES, name, re.IGNORECASE))


class Shelf:
    def __init__(
        self, store: Store, own: Store, settings: Settings, everyone: Callable[[], list[Settings]]
    ) -> None:
        """All players share `store`, except that each has `PERSONAL` in their `own`."""
        self._store, self._own, self._settings, self._everyone = store, own, settings, everyone
        self._unsaved: dict[Path, Model] = store.unsaved  # kept until the game ends

    def path(self, name: str) -> Path:
        if not is_safe_name(name):
            raise InputError('a name cannot be empty, start with a dot, or hold \\ / : * ? " < > |')
        if name == SHIPPED:
            return shipped.MODEL_FILE
        return (self._own if name == PERSONAL else self._store).folder / "models" / f"{name}.npz"

    def names(self) -> list[str]:
        saved = [name for name in self._store.names("models", ".npz") if name != PERSONAL]
        saved += [PERSONAL] * (PERSONAL in self._own.names("models", ".npz"))
        unsaved = [path.stem for path in self._unsaved if path == self.path(path.stem)]
        return list(dict.fromkeys([SHIPPED, *filter(is_safe_name, saved), *unsaved]))

    def get(self, name: str) -> Model | None:
        if name == SHIPPED:  # not the user's file, so never ours to set aside
            try:
                return shipped.model()
            except (InputError, OSError):
                return None
        if not is_safe_name(name):
            return None
        path = self.path(name)
        return self._unsaved.get(path) or self._store.load(path, model_file.load)

    def all(self) -> dict[str, Model]:
        """The shipped one, then the newest first."""
        models = [(name, model) for name in self.names() if (model := self.get(name))]
        models.sort(key=lambda pair: (pair[0] == SHIPPED, pair[1].card.date), reverse=True)
        return dict(models)

    def in_use(self) -> tuple[str, Model] | None:
        """The chosen model, else the shipped one, else any that is usable."""
        chosen = self._settings.now.model
        for name in dict.fromkeys([chosen, *self.names()]):
            if model := self.get(name):
                if name != chosen:
                    self._store.notices.append(f'Model "{chosen}" is unavailable; using "{name}".')
                return name, model
        return None

    def take_up(self) -> tuple[str, Model] | None:
        """`in_use`, for playing. If the chosen model has gone, the player is told only once."""
        found = self.in_use()
        if found and self._settings.now.model not in self.names():
            self._settings.change(model=found[0])
        return found

    def find(self, name_or_path: str) -> tuple[str, Model]:
        """For `--model`: a name on the shelf, or a file."""
        if name_or_path in self.names():
            return name_or_path, model_file.load(self.path(name_or_path))
        if not Path(name_or_path).exists():
            known = ", ".join(self.names())
            raise InputError(f"{name_or_path}: no such file, or model on the shelf ({known})")
        return Path(name_or_path).name, model_file.load(Path(name_or_path))

    def name_of(self, model: Model) -> str | None:
        """The name of a model on the shelf that has the very same weights."""
        weights = model.network.parameters
        for name, other in self.all().items():
            theirs = other.network.parameters
            if len(theirs) == len(weights) and all(map(np.array_equal, theirs, weights)):
                return name
        return None

    def add(self, model: Model) -> str:
        """Under a new name. If it cannot be saved, it still stays until the game ends."""
        try:
            return self.save_new(model)
        except OSError as error:
            self._store.cannot_save(error)
            name = next(n for n in _names_for(model) if n not in self.names())
            self._unsaved[self.path(name)] = model
            return name

    def save_new(self, model: Model) -> str:
        save = partial(model_file.save, model, replace=False)
        return next(name for name in _names_for(model) if self._create(name, save))

    def replace_personal(self, model: Model) -> None:
        self.get(PERSONAL)  # so that a damaged or newer file is noticed, and not overwritten
        path = self.path(PERSONAL)
        self._unsaved[path] = model
        if self._own.save(path, partial(model_file.save, model)):
            del self._unsaved[path]

    def rename(self, name: str, new_name: str) -> None:
        path, new_path = self.path(name), self.path(new_name)
        new_path.parent.mkdir(parents=True, exist_ok=True)
        if len(new_name) > LONGEST_NAME or new_name.casefold() in (SHIPPED, PERSONAL):
            raise InputError(f'"{new_name}" is too long, or is a name that the game keeps')
        if path in self._unsaved and new_name not in self.names():
            self._unsaved[new_path] = self._unsaved.pop(path)
        elif new_path.exists() and new_path.samefile(path):  # this disk ignores capitals
            detour = path.with_stem(f"{name} renamed")  # some systems would see nothing to do
            move_if_free(path, detour)
            move_if_free(detour, new_path)
        elif not self._create(new_name, partial(move_if_free, path)):
            raise InputError(f'there is already a model named "{new_name}"')
        for settings in [self._settings] if name == PERSONAL else self._everyone():
            if settings.now.model == name:
                settings.change(model=new_name)

    def delete(self, name: str) -> None:
        """A file that is damaged, or from a newer release, is not ours to delete."""
        if name != SHIPPED and not self._unsaved.pop(self.path(name), None) and self.get(name):
            self._store.remove(self.path(name))

    def _create(self, name: str, create: Callable[[Path], object]) -> bool:
        """Returns whether the name was free. `create` raises FileExistsError if it is not."""
        if self.path(name) in self._unsaved or self.path(name).exists():
            return False
        try:
            create(self.path(name))
        except FileExistsError:  # another copy of the game was quicker
            if not os.path.lexists(self.path(name)):
                raise  # no: a file is in the way of the folder
            return False
        return True


def _names_for(model: Model) -> Iterator[str]:
    stem = model.card.recipe if is_safe_name(model.card.recipe) else "model"
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))
