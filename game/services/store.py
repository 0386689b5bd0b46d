"""The user's folder. Nothing in it is ever lost, and no trouble with it stops the game."""

import errno
import json
import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from nn.atomic import DRAFTS, atomic_write, patiently, remove_stale
from nn.errors import NewerFormatError

LARGEST_MB = 4  # room for the longest drawing that the game accepts
MOST_NAMED = 3  # troubled files in one folder: each notice is on the screen for seconds
# Other folders are written often, and each write clears its own folder.
LEFTOVERS = (DRAFTS, ".*.lock", f"models/{DRAFTS}", "models/.*.claim", f"figures/*/{DRAFTS}")

Value = TypeVar("Value")


def unique_name(now: datetime) -> str:
    """A name that sorts by time, and that no other copy of the game will choose."""
    return f"{now:%Y%m%d-%H%M%S-%f}-{os.urandom(3).hex()}"


def typed(value: Any, kind: type[Value]) -> Value:
    """`value`, which came from a file, if it is of the kind that it should be."""
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind or (isinstance(value, int | float) and not abs(value) < 1e12):
        raise ValueError(f"{value!r} is not a usable {kind.__name__}")
    result: Value = value
    return result


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = self._root = folder
        self.notices: list[str] = []  # for the user; whoever shows one removes it
        self.unsaved: dict[Path, Any] = {}  # what a file's owner keeps until it can be saved
        self._held: dict[Path, str] = {}  # new files that the disk has not yet taken
        self._untouchable: set[Path] = set()
        self._said: Counter[Path | str] = Counter()

    def within(self, folder: Path) -> "Store":
        """For another folder. All else is shared, so a change of player loses nothing."""
        other = copy(self)
        other.folder = folder
        return other

    def names(self, subfolder: str, suffix: str = "") -> list[str]:
        """Of the files that have the suffix, without it. Strings are far quicker than Paths."""
        folder = self.folder / subfolder
        found = [path.name for path in self._held if path.parent == folder]
        with suppress(OSError):
            found += os.listdir(folder)  # noqa: PTH208
        return sorted([n.removesuffix(suffix) for n in found if n.endswith(suffix) and n[0] != "."])

    def stamp(self, name: str) -> str:
        """It changes when the file does. `name` runs from this folder."""
        try:
            details = os.stat(f"{self.folder}/{name}")  # noqa: PTH116
        except OSError:
            return ""
        return f"{details.st_mtime_ns} {details.st_size}"

    def sweep(self) -> None:
        """Clears away the half-written files of runs that were killed."""
        with suppress(OSError):
            for pattern in LEFTOVERS:
                remove_stale(self.folder, pattern)

    def read(self, path: Path) -> bytes:
        if path in self._held:
            return self._held[path].encode()
        if path.stat().st_size > LARGEST_MB << 20:
            raise OSError(errno.EFBIG, f"the limit is {LARGEST_MB} MB")
        return path.read_bytes()

    def load(self, path: Path, reader: Callable[[Path], Value]) -> Value | None:
        """None if the file is absent, damaged (it is set aside) or too new (it is left alone)."""
        is_hopeless = path in self._untouchable or self._said[path.parent] > MOST_NAMED
        try:
            value = reader(path) if is_hopeless else patiently(lambda: reader(path))
        except (FileNotFoundError, NotADirectoryError):
            self._untouchable.discard(path)
        except NewerFormatError:
            self._leave(path, "is from a newer release of Digit Dash")
        except OSError as error:
            self._leave(path, f"cannot be read ({error.strerror})")
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            self._set_aside(path)
        else:
            self._untouchable.discard(path)
            return value
        return None

    def load_json(
        self, path: Path, version: int, parse: Callable[[dict[str, Any]], Value]
    ) -> Value | None:
        """Each kind of file has a `version` of its own. `parse` takes that one, and all before."""

        def reader(path: Path) -> Value:
            record = json.loads(self.read(path))
            if record["version"] > version:
                raise NewerFormatError
            return parse(record)

        return self.load(path, reader)

    def save(self, path: Path, writer: Callable[[Path], None]) -> bool:
        if path in self._untouchable:
            return False
        try:
            writer(path)
        except OSError as error:
            self.cannot_save(error)
            return False
        return True

    def save_lines(self, path: Path, lines: list[str]) -> bool:
        def writer(path: Path) -> None:
            with atomic_write(path) as file:
                file.write("".join(f"{line}\n" for line in lines).encode())

        return self.save(path, writer)

    def save_json(self, path: Path, version: int, record: dict[str, Any]) -> bool:
        return self.save_lines(path, [json.dumps({**record, "version": version})])

    def add_json(self, path: Path, version: int, record: dict[str, Any]) -> bool:
        """A new file. One that the disk refuses can still be read, and is saved with the next."""
        self._held[path] = json.dumps({**record, "version": version})
        for each, text in reversed(list(self._held.items())):
            if not self.save_lines(each, [text]):
                break
            del self._held[each]
        return path not in self._held

    def remove(self, path: Path) -> bool:
        is_held = bool(self._held.pop(path, None))
        return is_held or self.save(path, lambda _: patiently(lambda: path.unlink(missing_ok=True)))

    def forget(self, place: Path) -> None:
        """It has been removed, so nothing in it is waiting to be saved."""
        for waiting in (self._held, self.unsaved):
            for path in [path for path in waiting if path.is_relative_to(place)]:
                del waiting[path]

    def cannot_save(self, error: OSError) -> None:
        self._said["cannot save"] += 1
        if self._said["cannot save"] == 1:
            self.notices.append(
                f"Cannot save in {self._root} ({error.strerror}). You can play, but new scores"
                " and models will last only until you quit."
            )

    def remark(self, path: Path, trouble: str) -> None:
        self._said[path.parent] += 1
        if self._said[path.parent] <= MOST_NAMED or path.parent == self.folder:
            self.notices.append(f"{path.relative_to(self._root)} {trouble}")
        elif self._said[path.parent] == MOST_NAMED + 1:
            self.notices.append(f"More files in {path.parent} have trouble too. None is deleted.")

    def _leave(self, path: Path, reason: str) -> None:
        if path not in self._untouchable:
            self._untouchable.add(path)
            self.remark(path, f"{reason}, so it is left as it is.")

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            patiently(lambda: path.rename(aside))
        except OSError:
            self._leave(path, "is damaged")
        else:
            self._untouchable.discard(path)
            self.remark(path, f"is damaged. It has been set aside as {aside.name}.")
