"""What the commands print."""

import errno
import io
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from game.services.messages import printable
from nn import digits
from nn.digits.dataset import Skipped
from nn.work import Event, Notice, Result, Status, Work, finish, relay


class ReaderGoneError(Exception):
    """Whatever reads our results, such as `head`, has seen enough."""


class Console:
    def __init__(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # Windows would redirect in cp1252
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        self.as_json = False
        self.is_terminal = bool(sys.stdout and sys.stdout.isatty())
        self._in_place = bool(sys.stderr and sys.stderr.isatty())  # a log gets whole lines
        self._interval_seconds = 0.1 if self._in_place else 2
        self._due = time.monotonic() + self._interval_seconds
        self._showing = 0  # characters

    def follow(self, work: Work[Result]) -> Result:
        """Does the work, and shows how it goes."""
        return finish(relay(work, self._show))

    def note(self, text: str) -> None:
        self._clear()
        _tell(f"{printable(text)}\n")

    def result(self, record: dict[str, Any], *lines: str) -> None:
        for line in [json.dumps(record)] if self.as_json else lines:
            self.line(line)

    def line(self, text: str) -> None:
        self._clear()
        with _writing(sys.stdout, "standard output") as stream:
            stream.write(f"{printable(text)}\n")

    def flush(self) -> None:
        if sys.stdout:
            with _writing(sys.stdout, "standard output") as stream:
                stream.flush()

    def _show(self, event: Event) -> None:
        match event:
            case Status(text):
                self._progress(text)
            case digits.Advance(done, seconds_left, loss):
                self._progress(f"training: {done:4.0%}, loss {loss:.3f}, {seconds_left:.0f} s left")
            case Notice(text):
                self.note(text)
            case Skipped(name, reason, files):
                self.note(f"skipped {name}{f' ({files:,} files)' * (files > 1)}: {reason}")

    def _progress(self, text: str) -> None:
        """Says nothing about work that is soon over."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval_seconds
        if self._in_place:
            text = printable(text)[: shutil.get_terminal_size().columns - 1]
            _tell(f"\r{text:{self._showing}}")
            self._showing = len(text)
        else:
            self.note(text)

    def _clear(self) -> None:
        if self._showing:
            _tell(f"\r{'':{self._showing}}\r")
            self._showing = 0


def _tell(text: str) -> None:
    """The work goes on even if nobody is listening."""
    with suppress(OSError, ReaderGoneError), _writing(sys.stderr, "standard error") as stream:
        stream.write(text)
        stream.flush()


@contextmanager
def _writing(stream: TextIO | None, name: str) -> Iterator[TextIO]:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed", name)
    try:
        yield stream
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python tries again at exit
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says the second
            raise ReaderGoneError from error
        raise OSError(error.errno, error.strerror, name) from error
