"""A small file that two copies of the game may both be changing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from nn.atomic import check_writable, patiently

from .store import Store

STALE_SECONDS = 2  # a slow disk's save must fit in this, and a killed copy's lock lasts this long

Value = TypeVar("Value")


class SharedFile(Generic[Value]):
    """Each change is made to what the file holds at that moment, so neither copy undoes the other.

    A change that cannot be saved is made again at each reading, until it can.
    """

    def __init__(
        self,
        store: Store,
        name: str,
        version: int,
        parse: Callable[[dict[str, Any]], Value],
        to_json: Callable[[Value], dict[str, Any]],
        usual: Value,
    ) -> None:
        self._store, self._path, self._version = store, store.folder / name, version
        self._parse, self._to_json = parse, to_json
        self.now = usual
        self.read()

    def read(self) -> Value:
        """If the file has been damaged or lost, what it last held stands."""
        value = self._store.load_json(self._path, self._version, self._parse)
        self.now = self.now if value is None else value
        for change in self._store.unsaved.get(self._path, ()):
            self.now = change(self.now)
        return self.now

    def change(self, change: Callable[[Value], Value]) -> bool:
        """Made twice, `change` must do no more than made once. Returns whether it was saved."""
        self._store.unsaved.setdefault(self._path, []).append(change)
        with _locked(self._path):
            is_saved = self._store.save_json(self._path, self._version, self._to_json(self.read()))
        if is_saved:
            del self._store.unsaved[self._path]
        return is_saved


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = path.with_name(f".{path.name}.lock")
    with suppress(OSError):  # where no lock can be made, the save will fail and say why
        check_writable(lock.parent)  # so that only a denial that will pass is waited for
        while not patiently(lambda: _take(lock)):
            time.sleep(0.001)
    try:
        yield
    finally:
        with suppress(OSError):
            patiently(lock.unlink)


def _take(lock: Path) -> bool:
    with suppress(FileExistsError):
        lock.touch(exist_ok=False)
        return True
    with suppress(FileNotFoundError):  # it has just been let go
        if abs(time.time() - lock.lstat().st_mtime) > STALE_SECONDS:
            lock.unlink()
    return False
