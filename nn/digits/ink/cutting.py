"""Cutting rows into symbols, with a model to say what each group of pieces looks like.

All the groups of all the rows go to the model together. A row with a wide symbol that reads badly
is then tried once more, with that symbol in slices.
"""

import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from ...arrays import Array
from .lattice import SEVER_COST, SYMBOL_COST, cheapest_way, groups, parting_costs, shape_costs
from .layout import Row
from .pieces import Piece, images_of, merged
from .slicing import may_be_two, sliced

Judge: TypeAlias = Callable[[Array], Array]  # from images to probabilities, (classes, images)

LEAST_PROBABILITY = 1e-3  # a model's odds mean little below this, and would outweigh any shape
MOST_SLICED = 8  # in one row; a row with more that read badly is not a number, and would be slow


class Symbol(NamedTuple):
    piece: Piece
    image: Array
    probabilities: Array
    confidence: float
    shape_cost: float


class Cut(NamedTuple):
    """A row, as symbols."""

    symbols: list[Symbol]
    left_out: list[Piece]
    cost: float


def doubt(confidence: float) -> float:
    """The cost of a symbol that the model is so sure of."""
    return -math.log(confidence + LEAST_PROBABILITY)


def cut_rows(rows: Sequence[Row], judge: Judge, slices: bool = True) -> list[Cut]:
    cuts = _cheapest_cuts(rows, judge)
    if not slices:
        return cuts
    again = {at: row for at, cut in enumerate(cuts) if (row := _in_slices(rows[at], cut))}
    for at, cut in zip(again, _cheapest_cuts(list(again.values()), judge), strict=True):
        if cut.cost < cuts[at].cost:
            cuts[at] = cut
    return cuts


def could_cost_less(row: Row, confidence: float) -> bool:
    """Whether a row that reads as one symbol with that confidence might be better as two."""
    _, wide = shape_costs([piece.box for piece in row.pieces], row.height)
    return doubt(confidence) + wide > SYMBOL_COST + min([SEVER_COST, *parting_costs(row)[1:]])


def _cheapest_cuts(rows: Sequence[Row], judge: Judge) -> list[Cut]:
    if not rows:
        return []
    lattices = [groups(row) for row in rows]
    pieces = [
        merged(row.pieces[group.start : group.stop])
        for row, lattice in zip(rows, lattices, strict=True)
        for group in lattice
        if group.is_symbol
    ]
    images = images_of(pieces)
    probabilities = judge(images)
    shapes = [group.cost - SYMBOL_COST for group in chain(*lattices) if group.is_symbol]
    confidences = probabilities.max(axis=0).tolist()
    symbols = map(Symbol, pieces, images, probabilities.T, confidences, shapes)
    cuts = []
    for row, lattice in zip(rows, lattices, strict=True):
        read = {at: next(symbols) for at, group in enumerate(lattice) if group.is_symbol}
        costs = [group.cost for group in lattice]
        for at, symbol in read.items():
            costs[at] += doubt(symbol.confidence)
        cost, way = cheapest_way(lattice, costs)
        left_out = [row.pieces[lattice[at].start] for at in way if at not in read]
        cuts.append(Cut([_copied(read[at]) for at in way if at in read], left_out, cost))
    return cuts


def _copied(symbol: Symbol) -> Symbol:
    """A view would keep the whole batch in memory."""
    return symbol._replace(image=symbol.image.copy(), probabilities=symbol.probabilities.copy())


def _in_slices(row: Row, cut: Cut) -> Row | None:
    """The row as it was cut, with what may be touching digits in slices; None if nothing may be."""
    found = [(symbol.piece, symbol.confidence) for symbol in cut.symbols]
    found += [(piece, 0.0) for piece in cut.left_out]
    found.sort(key=lambda pair: pair[0].box.left + pair[0].box.right)
    suspect = [
        may_be_two(piece.box, row.height) and could_cost_less(Row((piece,), row.height), confidence)
        for piece, confidence in found
    ]
    if not 0 < sum(suspect) <= MOST_SLICED:
        return None
    parts = (
        sliced(piece, row.height) if is_suspect else [piece]
        for (piece, _), is_suspect in zip(found, suspect, strict=True)
    )
    return Row(tuple(piece for part in parts for piece in part), row.height)
