"""The verdict on a sample's ink: one symbol, rows of them, or nothing that can be read."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .averages import mean, median_low
from .cutting import Cut, Judge, Symbol, could_cost_less, cut_rows, doubt
from .lattice import SYMBOL_COST
from .layout import Row
from .oddness import crowding, oddness, oddness_of_drawing, touching
from .pieces import Box
from .writing import MOST_MARKS, Writing

MOST_IN_A_ROW = 40
MOST_ODDNESS = 4.3  # less refuses untidy numbers, and more reads doodles
MESSY = 2.0  # the oddness of many rows; less drops a weak model's rows, and more reads gravel
ODDNESS_IN_A_MESS = 0.5  # where so much does not read, only a very plain row is more than luck
MOST_CROWDING = 18  # for each row; less refuses a cramped page, and more is slow on gravel
LONGEST_INK = 10_000  # in heights; a digit takes up to five, and more is slow to cut
WORD_GAP = 0.7  # of the height; less parts a number at an odd digit, and more ties words to it
WORD_SPACING = 1.6  # of the row's usual gap; likewise, where digits are spread out
ILLEGIBLE = 4.0  # a word's mean doubt; less drops odd digits from a picture, and more keeps letters
MOST_TIERS, TIERS_SIZE = 3, 1.3  # of their heights; more or larger, and they are not one symbol
FIGURE_PARTS, FIGURE_REACH = 4, 0.5  # so few symbols may be parts of ink within that many heights
OWN_INK = 0.65  # of that ink must read; less reads a car's wheels, more loses a digit to a blot
LOW_ROW = 0.6  # of the tallest; a lower row is dirt unless it has two digits that are not sticks
STICK = 0.3  # of its height; less misses a leaning scratch, and more takes in a narrow 8
NOT_WRITING = "it does not look like writing"


class Number(NamedTuple):
    """What cutting made of a sample. If `objection` says why it is refused, `rows` is a guess."""

    rows: list[list[Symbol]]
    objection: str = ""


class Whole(NamedTuple):
    """How the model reads all of a sample's ink as one symbol."""

    confidence: float
    refused: bool


def read_numbers(
    writings: Sequence[Writing | None],
    wholes: Sequence[Whole],
    judge: Judge,
    most: int,
    slices: bool,
) -> dict[int, Number]:
    """By their places, the samples that are something else than all their ink as one symbol."""
    numbers, open_cases = {}, {}
    for at, writing in enumerate(writings):
        if writing and writing.is_too_much:
            numbers[at] = Number([], f"it has over {MOST_MARKS:,} marks, which is the limit")
        elif writing and (_is_texture(writing.rows) or _is_scrawl(writing.rows)):
            numbers[at] = Number([], NOT_WRITING)
        elif writing and _may_be_several(writing.rows, wholes[at], slices):
            open_cases[at] = writing
    cuts = iter(cut_rows([row for case in open_cases.values() for row in case.rows], judge, slices))
    for at, writing in open_cases.items():
        own = [next(cuts) for _ in writing.rows]
        if _is_one_in_tiers(writing.rows, own, wholes[at]):
            continue
        number = (_of_drawing if writing.strokes else _of_picture)(writing.rows, own, wholes[at])
        if number and not number.objection and max(map(len, number.rows)) > most:
            number = Number(number.rows, f"a row has over {most} digits, which is the limit")
        if number:
            numbers[at] = number
    return numbers


def _is_texture(rows: Sequence[Row]) -> bool:
    """Many rows that run deep into each other. The model would take seconds to say the same."""
    return len(rows) > MOST_TIERS and crowding(rows) > MOST_CROWDING * len(rows)


def _is_scrawl(rows: Sequence[Row]) -> bool:
    """Likewise, a line far longer than a page of digits needs."""
    pieces = [(piece, row.height) for row in rows for piece in row.pieces]
    is_long = sum(len(piece.points) for piece, _ in pieces) > LONGEST_INK  # most need no measuring
    return is_long and sum(piece.length / height for piece, height in pieces) > LONGEST_INK


def _may_be_several(rows: Sequence[Row], whole: Whole, slices: bool) -> bool:
    divisible = (row for row in rows if slices or len(row.pieces) > 1)
    return len(rows) > 1 or any(could_cost_less(row, whole.confidence) for row in divisible)


def _of_drawing(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> Number | None:
    """All of a drawing was meant, so it stands or falls together."""
    if sum(len(cut.symbols) for cut in cuts) < 2:
        return None
    if oddness_of_drawing(rows, cuts) < MOST_ODDNESS:
        return Number([cut.symbols for cut in cuts if cut.symbols])
    return _refusal(rows, cuts, whole)


def _of_picture(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> Number | None:
    """A picture may hold more than its writing, so what does not read is left out."""
    has_many_rows = sum(bool(cut.symbols) for cut in cuts) > MOST_TIERS
    is_messy = has_many_rows and oddness(cuts, mean(row.height for row in rows)) > MESSY
    most_oddness = ODDNESS_IN_A_MESS if is_messy else MOST_ODDNESS
    read = []
    for row, cut in zip(rows, cuts, strict=True):
        legible = _legible(cut, row.height)
        if legible.symbols and oddness([legible], row.height) < most_oddness:
            read.append((legible.symbols, row.height))
    low = LOW_ROW * max((height for symbols, height in read if _shapely(symbols)), default=0)
    found = [symbols for symbols, height in read if height > low or _shapely(symbols) > 1]
    if not found or _is_part_of_a_figure(found, rows):
        return _refusal(rows, cuts, whole)
    is_everything = len(found) == len(found[0]) == 1 and found[0][0].piece.box == _around(rows)
    return None if is_everything else Number(found)


def _refusal(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> Number | None:
    """Ink that hangs together may still be one symbol, but digits that stand apart are not."""
    guess = [cut.symbols for cut in cuts if cut.symbols]
    if sum(map(len, guess)) < 2 or (not whole.refused and touching(cuts, rows[0].height) == 1):
        return None
    return Number(guess, NOT_WRITING)


def _is_part_of_a_figure(found: list[list[Symbol]], rows: Sequence[Row]) -> bool:
    """Such as the wheels of a car: what reads is hard by as much ink that does not."""
    pieces = [symbol.piece for row in found for symbol in row]
    near = Box.around(piece.box for piece in pieces).grown(FIGURE_REACH * pieces[0].box.height)
    ink_near = sum(
        len(piece.points) for row in rows for piece in row.pieces if near.meets(piece.box)
    )
    return len(pieces) <= FIGURE_PARTS and sum(len(p.points) for p in pieces) < OWN_INK * ink_near


def _around(rows: Sequence[Row]) -> Box:
    return Box.around(piece.box for row in rows for piece in row.pieces)


def _shapely(symbols: list[Symbol]) -> int:
    """How many are more than a stick: any scratch reads as a 1, so sticks are little proof."""
    return sum(symbol.piece.box.width > STICK * symbol.piece.box.height for symbol in symbols)


def _legible(cut: Cut, height: float) -> Cut:
    """Without its words that do not read. A word is symbols that stand close together."""
    gaps = [a.piece.box.gap_across(b.piece.box) for a, b in pairwise(cut.symbols)]
    space = max(WORD_GAP * height, WORD_SPACING * median_low(gaps) if len(gaps) > 1 else 0)
    words: list[list[Symbol]] = []
    for symbol, gap in zip(cut.symbols, [math.inf, *gaps], strict=False):
        if gap > space:
            words.append([])
        words[-1].append(symbol)
    kept = [word for word in words if mean(doubt(s.confidence) for s in word) < ILLEGIBLE]
    return cut._replace(symbols=[symbol for word in kept for symbol in word])


def _is_one_in_tiers(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> bool:
    """Such as an 8 of two rings, or a faint digit that has fallen in halves."""
    if not 1 < len(rows) <= MOST_TIERS:
        return False
    is_compact = _around(rows).size < TIERS_SIZE * sum(row.height for row in rows)
    in_rows = sum(cut.cost for cut in cuts) + crowding(rows)
    is_column = all(len(cut.symbols) < MOST_TIERS for cut in cuts)
    return is_compact and is_column and SYMBOL_COST + doubt(whole.confidence) < in_rows
