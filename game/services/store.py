"""The user's folder. Nothing in it is ever lost, and no trouble with it stops the game."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from nn.atomic import DRAFTS, atomic_write, remove_stale
from nn.errors import NewerFormatError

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
        self.folder = folder
        self.notices: list[str] = []  # for the user; whoever shows one removes it
        self._untouchable: set[Path] = set()
        self._said_cannot_save = False

    def within(self, folder: Path) -> "Store":
        """For another folder, with the same notices."""
        other = Store(folder)
        other.notices = self.notices
        return other

    def names(self, subfolder: str, suffix: str = "") -> list[str]:
        """Of the files that have the suffix, without it. Strings are far quicker than Paths."""
        try:
            found = sorted(os.listdir(self.folder / subfolder))  # noqa: PTH208
        except OSError:
            return []
        return [
            n.removesuffix(suffix) for n in found if n.endswith(suffix) and not n.startswith(".")
        ]

    def sweep(self) -> None:
        """Clears away the half-written files of runs that were killed."""
        with suppress(OSError):
            for pattern in (DRAFTS, f"*/{DRAFTS}", f"figures/*/{DRAFTS}", "models/.*.claim"):
                remove_stale(self.folder, pattern)

    def load(self, path: Path, reader: Callable[[Path], Value]) -> Value | None:
        """None if the file is absent, damaged (it is set aside) or too new (it is left alone)."""
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormatError:
            self._leave(path, "is from a newer release of Digit Dash")
        except OSError as error:
            self._leave(path, f"cannot be read ({error.strerror})")
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            self._set_aside(path)
        return None

    def save(self, path: Path, writer: Callable[[Path], None]) -> bool:
        if path in self._untouchable:
            return False
        try:
            writer(path)
        except OSError as error:
            self.cannot_save(error)
            return False
        return True

    def cannot_save(self, error: OSError) -> None:
        if not self._said_cannot_save:
            self._said_cannot_save = True
            self.notices.append(
                f"Cannot save in {self.folder} ({error.strerror}). You can play, but new scores"
                " and models will last only until you quit."
            )

    def load_json(
        self, path: Path, version: int, parse: Callable[[dict[str, Any]], Value]
    ) -> Value | None:
        """Each kind of file has a `version` of its own. `parse` takes that one, and all before."""

        def reader(path: Path) -> Value:
            record = json.loads(path.read_text(encoding="utf-8-sig"))
            if record["version"] > version:
                raise NewerFormatError
            return parse(record)

        return self.load(path, reader)

    def save_json(self, path: Path, version: int, record: dict[str, Any]) -> bool:
        return self.save_lines(path, [json.dumps({**record, "version": version})])

    def save_lines(self, path: Path, lines: list[str]) -> bool:
        def writer(path: Path) -> None:
            with atomic_write(path) as file:
                file.write("".join(f"{line}\n" for line in lines).encode())

        return self.save(path, writer)

    def remove(self, path: Path) -> bool:
        return self.save(path, lambda path: path.unlink(missing_ok=True))

    def _leave(self, path: Path, reason: str) -> None:
        if path not in self._untouchable:
            self._untouchable.add(path)
            self.notices.append(f"{path.name} {reason}, so it is left as it is.")

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            self._leave(path, "is damaged")
        else:
            self.notices.append(f"{path.name} is damaged. It has been set aside as {aside.name}.")
