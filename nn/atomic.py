"""Writing a file so that it is either wholly new or wholly as it was."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

DRAFTS = "." + "[0-9a-f]" * 16 + ".draft"
STALE_SECONDS = 60  # a draft that has been left alone this long belongs to a run that was killed
PATIENCE_SECONDS = 1 if os.name == "nt" else 0

Value = TypeVar("Value")


@contextmanager
def atomic_write(path: Path, replace: bool = True) -> Iterator[BinaryIO]:
    """Writes to a draft beside `path`, which takes its place only once it is all on the disk.

    Without `replace`, raises FileExistsError if there is a file at `path` by then.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_stale(path.parent, DRAFTS)
    draft = _new_draft(path.parent)
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if replace:
            patiently(lambda: draft.replace(path))
        else:
            move_if_free(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error  # not the draft's name
    finally:
        with suppress(OSError):
            draft.unlink()


def move_if_free(path: Path, target: Path) -> None:
    """Raises FileExistsError if the name is taken, even by a program that is racing this one."""
    try:
        os.link(path, target)  # unlike a rename, it never replaces
    except OSError:  # or the disk has no links, as a memory stick has none
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        patiently(lambda: path.rename(target))
    else:
        patiently(path.unlink)


def patiently(action: Callable[[], Value]) -> Value:
    """Tries again for a moment while `action` is denied.

    Windows denies a move or a deletion while any program is reading the file, as a virus scanner
    or a second copy of ours may be. It denies a reading while the file is being replaced.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.002)
    return action()


def check_writable(folder: Path) -> None:
    """Raises OSError now, and not after long work, if nothing could be saved in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = _new_draft(folder)
    try:
        draft.touch(exist_ok=False)  # tempfile would try for ever on Windows
        patiently(draft.unlink)
    except OSError as error:
        raise OSError(error.errno, f"cannot write here ({error.strerror})", str(folder)) from error


def remove_stale(folder: Path, pattern: str) -> None:
    for path in folder.glob(pattern):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > STALE_SECONDS:
                path.unlink()


def _new_draft(folder: Path) -> Path:
    return folder / f".{os.urandom(8).hex()}.draft"
