"""Tables of pixels, an image a row, as spreadsheets, pandas and numpy write them."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from statistics import mode

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ..dataset import UNLABELLED, Dataset
from .columns import UNNAMED, Columns, from_header, settle
from .grids import of_grids
from .names import is_emnist
from .source import Line, Source
from .values import MISSING, SIDES, to_grids, to_labels

FEWEST_CELLS = SIDES[0] ** 2
MOST_TITLE_ROWS = 100
BLOCK_CELLS = 1_000_000  # parsed at a time
NO_VALUE = ("", "?")


@dataclass(frozen=True)
class Dialect:
    delimiter: str | None  # None stands for any run of spaces

    @classmethod
    def of(cls, line: str) -> "Dialect":
        return cls(next((mark for mark in "\t;|," if line.count(mark) >= FEWEST_CELLS - 1), None))

    def plain(self, line: str) -> str:
        """The line with decimal points for decimal commas."""
        if self.delimiter != ",":
            return line.replace(",", ".")
        return re.sub(r'"(-?\d+),(\d[\deE+-]*)"', r"\1.\2", line) if '"' in line else line

    def cells(self, line: str) -> list[str]:
        line = self.plain(line)
        if self.delimiter is None:
            return [cell.strip('"') for cell in line.split()]
        row = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))
        return [cell.strip() for cell in row]


def read_table(source: Source) -> Dataset:
    lines = (line for line in source.lines() if line[1].lstrip(' \t;|,"\n'))  # not empty rows
    try:
        header, first = _find_start(source, lines)
        body = (line for line in lines if not _is_comment(line[1]))
        opening = [first, *islice(body, 4)]
        table, rows = _Parser(source, header, opening), chain(opening, body)
        numbers: list[int] = []
        blocks = []
        while block := list(islice(rows, BLOCK_CELLS // table.width + 1)):
            numbers += [number for number, _ in block]
            blocks.append(table.parse(block))
    except csv.Error as error:
        raise source.error(f"not a table of pixels ({error})") from error

    def blame(cause: str, index: int) -> InputError:
        return source.error(cause, numbers[index])

    columns = settle(table.columns, blocks, blame)
    labels = np.full(len(numbers), UNLABELLED)
    if columns.one_hot:
        labels = np.concatenate([block[:, columns.one_hot].argmax(axis=1) for block in blocks])
    elif columns.label is not None:
        labels = to_labels(np.concatenate([block[:, columns.label] for block in blocks]), blame)
    for index in range(len(blocks)):  # one at a time, so that the table is never held twice
        blocks[index] = blocks[index].take(columns.pixels, axis=1)
    return of_grids(to_grids(blocks, blame, is_emnist(source)), labels)


def _find_start(source: Source, lines: Iterator[Line]) -> tuple[str | None, Line]:
    """Passes over any titles, and returns the header, if there is one, and the first row."""
    header = None
    for number, line in islice(lines, MOST_TITLE_ROWS):
        filled = [cell for cell in Dialect.of(line).cells(line.lstrip("# ")) if cell]
        values = [value for value in map(_number, filled) if value is not None]
        counts_up = sum(b - a == 1 for a, b in pairwise(values)) > 0.8 * len(values)  # 0,1,2,...
        if len(filled) < FEWEST_CELLS:
            cells = re.split(r"[\s,;|]+", line.strip(" \t\n,;|"))
            if len(cells) > 1 and None not in map(_number, cells):
                raise source.error(f"{len(cells)} cells are too few for an image", number)
        elif len(values) < len(filled) / 2 or counts_up:
            header = line if Dialect.of(line).delimiter or len(filled) > 60 else None  # not prose
        else:
            return header, (number, line)
    raise source.error("it holds no rows of pixels, such as label,p0,p1,...")


def _is_comment(line: str) -> bool:
    """A row can start with # too, as a spreadsheet's #N/A does."""
    return line.startswith("#") and len(Dialect.of(line).cells(line)) < FEWEST_CELLS


def _number(cell: str) -> float | None:
    try:
        return float(cell)
    except ValueError:
        return None


def _plain_float(cell: str) -> float:
    """As strict as numpy, which takes neither 1_000 nor the digits of other scripts."""
    if not cell.isascii() or "_" in cell:
        raise ValueError(cell)
    return float(cell)


def _value_or_missing(cell: str) -> float:
    return MISSING if cell.strip() in NO_VALUE else float(cell)


class _Parser:
    """Turns lines into numbers, for a table as wide as its header or else its first rows."""

    def __init__(self, source: Source, header: str | None, opening: list[Line]) -> None:
        self.source, self.dialect = source, Dialect.of(opening[0][1])
        self.padding = f"{self.dialect.delimiter or ''} \r\n"  # empty cells at the end of a row
        rows = [self.dialect.cells(line.rstrip(self.padding)) for _, line in opening]
        self.width = mode(map(len, rows))
        self.columns = Columns(list(range(self.width)))
        if header:
            names = self.dialect.cells(header.lstrip("# ").rstrip(self.padding))
            unnamed = self.width == len(names) + 1  # the first column: R's index, or a label
            self.width = len(names) + unnamed
            self.columns = from_header([UNNAMED] * unnamed + names, rows[0], source)
        pixels, label = self.columns.pixels, self.columns.label
        self.least_cells = max(pixels, default=0) + 1
        unread = set(range(self.width)) - {*pixels, label}
        might_be_labels = [*pixels[:2], *pixels[-1:]] if label is None else [label]
        self.converters: dict[int | str, Callable[[str], float]] = {}
        self.converters.update(dict.fromkeys(unread, lambda cell: 0))
        self.converters.update(dict.fromkeys(might_be_labels, _value_or_missing))

    def _tidy(self, line: str) -> str:
        """Without the empty cells at its end, except those of a missing label or note."""
        line = self.dialect.plain(line)
        bare, mark = line.rstrip(self.padding), self.dialect.delimiter
        if mark and self.least_cells < self.width and line.startswith(mark, len(bare)):
            cells = bare.count(mark) + 1
            return bare + mark * (self.width - cells) * (cells >= self.least_cells)
        return bare

    def parse(self, lines: list[Line]) -> Array:
        texts = [self._tidy(line) for _, line in lines]
        has_fractions = any(mark in text for text in texts for mark in ".eEnN")
        for kind in (np.float32,) if has_fractions else (np.int32, np.float32):  # ints are quicker
            with suppress(ValueError):
                block = np.loadtxt(
                    texts,
                    kind,
                    comments=None,
                    delimiter=self.dialect.delimiter,
                    converters=self.converters,
                    quotechar='"',
                    ndmin=2,
                )
                break
        else:
            raise self._explain(lines)
        if block.shape != (len(lines), self.width):
            raise self._explain(lines)
        with np.errstate(invalid="ignore"):
            small = block.astype(np.uint8)  # a quarter of the memory, where nothing is lost
        return small if (small == block).all() else block

    def _explain(self, lines: list[Line]) -> InputError:
        for number, line in lines:
            cells = self.dialect.cells(self._tidy(line))
            if len(cells) != self.width:
                count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
                return self.source.error(f"it has {count}, not {self.width}", number)
            for column, cell in enumerate(cells):
                try:
                    self.converters.get(column, _plain_float)(cell)
                except ValueError:
                    what = f"is {cell[:20]!r}, not a number" if cell else "is empty"
                    return self.source.error(f"cell {column + 1} {what}", number)
        return self.source.error("a row from here on is not plain numbers", lines[0][0])
