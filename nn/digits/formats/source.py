"""A file to read, wherever it lies: on disk, gzipped, or inside a zip. And the limits on one."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, cast

from ...errors import InputError

MOST_BYTES = 2 << 30  # once unpacked
MOST_SAMPLES = 1_000_000
MOST_LINE_BYTES = 8 << 20


@dataclass(frozen=True)
class Source:
    path: PurePath  # as messages name it; a Path if it is a file on disk
    size: int  # in bytes, without undoing any gzip
    opener: Callable[[], IO[bytes]]

    @classmethod
    def on_disk(cls, path: Path) -> "Source":
        return cls(path, path.stat().st_size, partial(_open, path))

    def __str__(self) -> str:
        return str(self.path)

    @property
    def name(self) -> str:
        """In lower case, and without `.gz`."""
        return self.path.name.lower().removesuffix(".gz")

    def error(self, cause: str, row: int | None = None) -> InputError:
        return InputError(f"{self}: row {row}: {cause}" if row else f"{self}: {cause}")

    def check_size(self, size: int = 0, samples: int = 0) -> None:
        if size > MOST_BYTES:
            raise self.error(f"it holds over {MOST_BYTES >> 30} GB, which is the limit")
        if samples > MOST_SAMPLES:
            raise self.error(f"it holds over {MOST_SAMPLES:,} rows, which is the limit")

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        self.check_size(self.size)
        try:
            with self.opener() as file:
                is_gzipped = self.path.suffix.lower() == ".gz"
                yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if is_gzipped else file
        except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, RuntimeError) as error:
            raise self.error(f"it cannot be unpacked ({error})") from error

    def lines(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, each with its number."""
        self._survey()
        with self.open() as file:
            text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace")
            for number, line in enumerate(text, start=1):
                if "\0" in line:
                    raise self.error("this is not UTF-8 text; save it as UTF-8", number)
                if not line.isspace():
                    yield number, line

    def _survey(self) -> None:
        """Checks the limits in one quick pass that keeps nothing, before any parsing starts."""
        size = lines = 0
        with self.open() as file:
            while block := file.read(MOST_LINE_BYTES):
                breaks = block.count(b"\n") or block.count(b"\r")
                if not breaks and len(block) == MOST_LINE_BYTES:
                    raise self.error(f"a line is over {MOST_LINE_BYTES >> 20} MB, the limit")
                size, lines = size + len(block), lines + breaks
                self.check_size(size, lines - 1)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")
