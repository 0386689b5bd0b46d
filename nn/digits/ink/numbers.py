"""The verdict on a sample's ink: one symbol, rows of them, or nothing that can be read."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .cutting import Cut, Judge, Symbol, could_cost_less, cut_rows, doubt
from .lattice import SYMBOL_COST
from .writing import MOST_MARKS, Writing

MOST_IN_A_ROW = 40
MOST_DOUBT = (
    1.2  # a symbol, in the mean; less refuses a number for one odd digit, more reads doodles
)
MOST_COST = 3.0  # the same, with the costs of their shapes


class Number(NamedTuple):
    """What cutting made of a sample. If `objection` says why it is refused, `rows` is a guess."""

    rows: list[list[Symbol]]
    objection: str = ""


NOT_WRITING = "it does not look like writing"


def read_numbers(
    writings: Sequence[Writing | None], confidences: Sequence[float], judge: Judge, most: int
) -> dict[int, Number]:
    """By their places, the samples that are something else than all their ink as one symbol.

    `confidences` are the model's in each as one symbol, and `most` is the limit to a row.
    """
    numbers, open_cases = {}, {}
    for at, writing in enumerate(writings):
        if writing and writing.is_too_much:
            numbers[at] = Number([], f"it has over {MOST_MARKS:,} marks, which is the limit")
        elif writing and _may_be_several(writing, confidences[at]):
            open_cases[at] = writing
    cuts = iter(cut_rows([row for case in open_cases.values() for row in case.rows], judge))
    for at, writing in open_cases.items():
        if number := _verdict(writing, [next(cuts) for _ in writing.rows], confidences[at], most):
            numbers[at] = number
    return numbers


def _may_be_several(writing: Writing, confidence: float) -> bool:
    rows = writing.rows
    return len(rows) > 1 or any(could_cost_less(r.pieces, r.height, confidence) for r in rows)


def _verdict(writing: Writing, cuts: list[Cut], confidence: float, most: int) -> Number | None:
    rows = [cut.symbols for cut in cuts if cut.symbols]
    symbols = [symbol for row in rows for symbol in row]
    if len(symbols) < 2:
        return None
    cost = sum(cut.cost for cut in cuts)
    if len(cuts) > 1 and SYMBOL_COST + doubt(confidence) < cost - SYMBOL_COST * (len(symbols) - 2):
        return None  # such as an 8 of two rings
    if max(map(len, rows)) > most:
        return Number(rows, f"a row has over {most} digits, which is the limit")
    is_legible = fmean(doubt(symbol.confidence) for symbol in symbols) < MOST_DOUBT
    return Number(rows, "" if is_legible and cost / len(symbols) < MOST_COST else NOT_WRITING)
