"""The verdict on a sample's ink: one symbol, rows of them, or nothing that can be read.

Almost any doodle can be cut into shapes that look like digits, and almost any long number has one
digit that looks odd. So a row is judged as a whole, by how odd its symbols are in the mean.
"""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from statistics import fmean, median_low
from typing import NamedTuple

from .cutting import Cut, Judge, Symbol, could_cost_less, cut_rows, doubt
from .lattice import SYMBOL_COST
from .layout import Row
from .pieces import Box, touch
from .writing import MOST_MARKS, Writing

MOST_IN_A_ROW = 40
# These are costs, as in the lattice. Each refuses more doodles if it is higher, and more numbers.
MOST_ODDNESS = 3.3  # but this one, fewer
DOUBT_WEIGHT = 1.0  # of the model's mean doubt
USUAL_WEIGHT = 2.5  # of its median doubt: at least half of a number's digits are plain
TOUCH_COST = 2.05  # if all neighbours touch, as the parts of a doodle do
PLAIN_STROKES, STROKE_COST = 2, 1.5  # for each further stroke in a symbol
LOST_COST = 2.0  # for each height of a stroke that is left out: a fence as 1111
NESTED, NESTED_COST = 0.15, 8.0  # for each height that neighbours overlap further: a ball as 101
ROW_COST = 4.0  # for each further row, shared among the symbols
ROW_GAP, CROWDING_COST = 0.15, 20.0  # for each height that rows are closer: a mushroom as 0 over 0
MESSY = 2.0  # the oddness of many rows; less drops a weak model's rows, and more reads gravel
ODDNESS_IN_A_MESS = 0.5  # where so much does not read, only a very plain row is more than luck
WORD_GAP = 0.7  # of the height; less parts a number at an odd digit, and more ties words to it
WORD_SPACING = 1.6  # of the row's usual gap; likewise, where digits are spread out
ILLEGIBLE = 4.0  # a word's mean doubt; less drops odd digits from a picture, and more keeps letters
MOST_TIERS, TIERS_SIZE = 3, 1.3  # of their heights; more or larger, and they are not one symbol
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
    writings: Sequence[Writing | None], wholes: Sequence[Whole], judge: Judge, most: int
) -> dict[int, Number]:
    """By their places, the samples that are something else than all their ink as one symbol."""
    numbers, open_cases = {}, {}
    for at, writing in enumerate(writings):
        if writing and writing.is_too_much:
            numbers[at] = Number([], f"it has over {MOST_MARKS:,} marks, which is the limit")
        elif writing and _may_be_several(writing.rows, wholes[at]):
            open_cases[at] = writing
    cuts = iter(cut_rows([row for case in open_cases.values() for row in case.rows], judge))
    for at, writing in open_cases.items():
        own = [next(cuts) for _ in writing.rows]
        number = (_of_drawing if writing.strokes else _of_picture)(writing.rows, own, wholes[at])
        if number and not number.objection and max(map(len, number.rows)) > most:
            number = Number(number.rows, f"a row has over {most} digits, which is the limit")
        if number:
            numbers[at] = number
    return numbers


def _may_be_several(rows: Sequence[Row], whole: Whole) -> bool:
    return len(rows) > 1 or any(could_cost_less(row, whole.confidence) for row in rows)


def _of_drawing(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> Number | None:
    """All of a drawing was meant, so it stands or falls together."""
    found = [cut.symbols for cut in cuts if cut.symbols]
    symbols = [symbol for row in found for symbol in row]
    if len(symbols) < 2 or _is_one_in_tiers(rows, cuts, whole):
        return None
    spare = fmean(max(len(symbol.piece.strokes) - PLAIN_STROKES, 0) for symbol in symbols)
    lost = sum(piece.box.size for cut in cuts for piece in cut.left_out) / rows[0].height
    layout = (_crowding(rows) + ROW_COST * (len(rows) - 1)) / len(symbols)
    oddness = _oddness(cuts, rows[0].height) + STROKE_COST * spare + LOST_COST * lost + layout
    touching = _touching(cuts, rows[0].height)
    if oddness + TOUCH_COST * touching < MOST_ODDNESS:
        return Number(found)
    return None if touching == 1 and not whole.refused else Number(found, NOT_WRITING)


def _of_picture(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> Number | None:
    """A picture may hold more than its writing, so what does not read is left out."""
    if _is_one_in_tiers(rows, cuts, whole):
        return None
    guess = [cut.symbols for cut in cuts if cut.symbols]
    is_messy = len(guess) > MOST_TIERS and _oddness(cuts, fmean(row.height for row in rows)) > MESSY
    most_oddness = ODDNESS_IN_A_MESS if is_messy else MOST_ODDNESS
    legible = [_legible(cut, row.height) for cut, row in zip(cuts, rows, strict=True)]
    read = [
        (cut.symbols, row.height)
        for cut, row in zip(legible, rows, strict=True)
        if cut.symbols and _oddness([cut], row.height) < most_oddness
    ]
    low = LOW_ROW * max((height for symbols, height in read if _shapely(symbols)), default=0)
    found = [symbols for symbols, height in read if height > low or _shapely(symbols) > 1]
    if not found:
        return Number(guess, NOT_WRITING) if whole.refused and sum(map(len, guess)) > 1 else None
    if len(found) == len(found[0]) == 1:
        everything = Box.around(piece.box for row in rows for piece in row.pieces)
        if found[0][0].piece.box == everything:
            return None
    return Number(found)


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
    kept = [
        s for word in words if fmean(doubt(s.confidence) for s in word) < ILLEGIBLE for s in word
    ]
    return cut._replace(symbols=kept)


def _is_one_in_tiers(rows: Sequence[Row], cuts: list[Cut], whole: Whole) -> bool:
    """Such as an 8 of two rings, or a faint digit that has fallen in halves."""
    if not 1 < len(rows) <= MOST_TIERS:
        return False
    box = Box.around(piece.box for row in rows for piece in row.pieces)
    is_compact = box.size < TIERS_SIZE * sum(row.height for row in rows)
    in_rows = sum(cut.cost for cut in cuts) + _crowding(rows)
    is_column = all(len(cut.symbols) < MOST_TIERS for cut in cuts)
    return is_compact and is_column and SYMBOL_COST + doubt(whole.confidence) < in_rows


def _oddness(cuts: list[Cut], height: float) -> float:
    doubts = [doubt(symbol.confidence) for cut in cuts for symbol in cut.symbols]
    shapes = fmean(symbol.shape_cost for cut in cuts for symbol in cut.symbols)
    looks = DOUBT_WEIGHT * fmean(doubts) + USUAL_WEIGHT * median_low(doubts)
    pairs = [pair for cut in cuts for pair in pairwise(symbol.piece.box for symbol in cut.symbols)]
    depths = (-a.gap_across(b) / height for a, b in pairs)
    nested = sum(max(depth - NESTED, 0) for depth in depths)
    return shapes + looks + NESTED_COST * nested / len(doubts)


def _touching(cuts: list[Cut], height: float) -> float:
    """The share of neighbours that do."""
    pairs = [pair for cut in cuts for pair in pairwise(cut.symbols)]
    return fmean(touch(a.piece, b.piece, height) for a, b in pairs) if pairs else 0


def _crowding(rows: Sequence[Row]) -> float:
    cost = 0.0
    for upper, lower in pairwise(rows):
        gaps = [
            below.box.top - above.box.bottom
            for above, below in product(upper.pieces, lower.pieces)
            if above.box.gap_across(below.box) < upper.height
        ]
        height = min(upper.height, lower.height)
        cost += CROWDING_COST * max(ROW_GAP - min(gaps, default=height) / height, 0)
    return cost
