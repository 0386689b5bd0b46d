"""What the commands print."""

import json
import shutil
import sys
import time
from typing import Any

from game.services.messages import Note


class Console:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self._in_place = sys.stderr.isatty()  # a log gets a line now and then instead
        self._interval_seconds = 0.1 if self._in_place else 2
        self._due = time.monotonic() + self._interval_seconds
        self._showing = 0  # characters

    def progress(self, text: str) -> None:
        """Says nothing about work that is soon over."""
        if isinstance(text, Note):
            return self.note(text)
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval_seconds
        if self._in_place:
            text = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r{text:{self._showing}}", end="", file=sys.stderr, flush=True)
            self._showing = len(text)
        else:
            print(text, file=sys.stderr)

    def clear(self) -> None:
        if self._showing:
            print(f"\r{'':{self._showing}}\r", end="", file=sys.stderr, flush=True)
            self._showing = 0

    def note(self, text: str) -> None:
        self.clear()
        print(text, file=sys.stderr)

    def result(self, record: dict[str, Any], text: str) -> None:
        self.clear()
        print(json.dumps(record) if self.as_json else text)
