"""A file to read, wherever it lies: on disk, in a zip or in a pipe, gzipped or not. Its limits."""

import gzip
import io
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, TypeAlias, cast

from ...errors import InputError

MOST_BYTES = 2 << 30  # once unpacked
MOST_SAMPLES = 1_000_000
MOST_LINE_BYTES = 8 << 20
MOST_PIXELS = 120_000_000  # in a picture
TOO_MANY_PIXELS = f"over {MOST_PIXELS // 10**6} megapixels, which is the limit"
GZIP_MAGIC = b"\x1f\x8b"

Line: TypeAlias = tuple[int, str]  # with its number


class FileError(InputError):
    """Something is wrong with one file. `cause` is the message without the file's name."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name, self.cause = name, cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


@dataclass(frozen=True)
class Source:
    path: PurePath  # as messages name it; a Path if it is an ordinary file on disk
    size: int  # in bytes, without undoing any gzip
    opener: Callable[[], IO[bytes]]

    @classmethod
    def on_disk(cls, path: Path) -> "Source":
        details = path.stat()
        if stat.S_ISREG(details.st_mode):
            return cls(path, details.st_size, partial(_open, path))
        pipe = cls(path, 0, partial(_open, path))
        with path.open("rb") as file:  # a pipe, such as /dev/stdin, can be read only once
            data = b"".join(pipe.blocks(file))
        return cls(PurePath(path), len(data), partial(io.BytesIO, data))

    def __str__(self) -> str:
        return str(self.path)

    @property
    def is_on_disk(self) -> bool:
        return isinstance(self.path, Path)

    @property
    def name(self) -> str:
        """In lower case, and without `.gz`."""
        return self.path.name.lower().removesuffix(".gz")

    def error(self, cause: str, row: int | None = None) -> FileError:
        cause = " ".join(cause.splitlines())  # it may quote another library
        return FileError(str(self), f"row {row}: {cause}" if row else cause)

    def check_size(self, size: int = 0, samples: int = 0) -> None:
        if size > MOST_BYTES:
            raise self.error(f"it holds over {MOST_BYTES >> 30} GB, which is the limit")
        if samples > MOST_SAMPLES:
            raise self.error(f"it holds over {MOST_SAMPLES:,} rows, which is the limit")

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as file:
                is_gzipped = file.read(len(GZIP_MAGIC)) == GZIP_MAGIC
                file.seek(0)
                yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if is_gzipped else file
        except InputError:
            raise
        except Exception as error:  # each way of packing has errors of its own
            if isinstance(error, OSError) and error.errno:  # the system's, not the file's
                raise
            raise self.error(f"it cannot be unpacked ({error})") from error

    def blocks(self, file: IO[bytes]) -> Iterator[bytes]:
        """All of the open file, up to the limit. One large read would claim that much memory."""
        size = 0
        while block := file.read(1 << 20):
            self.check_size(size := size + len(block))
            yield block

    def head(self, size: int) -> bytes:
        with self.open() as file:
            return file.read(size)

    def lines(self) -> Iterator[Line]:
        """Those that are not blank."""
        self._survey()
        with self.open() as file, io.TextIOWrapper(file, "utf-8-sig", "replace") as text:
            for number, line in enumerate(text, start=1):
                if "\0" in line:
                    raise self.error("this is not UTF-8 text; save it as UTF-8", number)
                if not line.isspace():
                    yield number, line

    def _survey(self) -> None:
        """Checks the limits in one quick pass that keeps nothing, before any parsing starts."""
        self.check_size(self.size)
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
