"""Cutting rows into symbols, with a model to say what each group of pieces looks like.

The model can only add to a group's cost, so most groups need not be shown to it: a way that is the
cheapest even if all the unread groups were perfect digits is the cheapest of all. The rows go to
the model together, in a few rounds. A row with a wide symbol that reads badly is then tried once
more, with that symbol in slices.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ...arrays import Array
from .lattice import (
    SEVER_COST,
    SYMBOL_COST,
    cheapest_way,
    costs_through,
    groups,
    parting_costs,
    shape_costs,
)
from .layout import Row
from .pieces import Piece, images_of, merged
from .slicing import may_be_two, sliced

Judge: TypeAlias = Callable[[Array], Array]  # from images to probabilities, (classes, images)

LEAST_PROBABILITY = 1e-3  # a model's odds mean little below this, and would outweigh any shape
# Groups on a way within this margin of the cheapest are read, and it grows with each round. Neither
# number changes the result: less takes more rounds, and more shows the model more.
FIRST_MARGIN, MARGIN_GROWTH = 0.5, 2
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
    searches = [_Search(row) for row in rows]
    _settle(searches, judge)
    cuts = [search.cut() for search in searches]
    if not slices:
        return cuts
    again = {
        at: _Search(row, to_beat=cut.cost)
        for at, cut in enumerate(cuts)
        if (row := _in_slices(rows[at], cut))
    }
    _settle(list(again.values()), judge)
    for at, search in again.items():
        if search.cost < search.to_beat:
            cuts[at] = search.cut()
    return cuts


def could_cost_less(row: Row, confidence: float) -> bool:
    """Whether a row that reads as one symbol with that confidence might be better as two."""
    _, wide = shape_costs([piece.box for piece in row.pieces], row.height)
    return doubt(confidence) + wide > SYMBOL_COST + min([SEVER_COST, *parting_costs(row)[1:]])


class _Search:
    """For the cheapest way along a row. A group that is not yet read is taken to be perfect."""

    def __init__(self, row: Row, to_beat: float = math.inf) -> None:
        self.row, self.to_beat, self._groups = row, to_beat, groups(row)
        self._costs = [group.cost + group.is_symbol * doubt(1) for group in self._groups]
        self._unread = {at for at, group in enumerate(self._groups) if group.is_symbol}
        self._symbols: dict[int, Symbol] = {}

    def wanted(self, margin: float) -> list[int]:
        """The groups to read next. None, once `cost` is final or cannot beat `to_beat`."""
        self.cost, self._way = cheapest_way(self._groups, self._costs)
        if self.cost >= self.to_beat or self._unread.isdisjoint(self._way):
            return []
        through, most = costs_through(self._groups, self._costs), self.cost + margin
        hopeful = {at for at in self._unread if through[at] < min(most, self.to_beat)}
        return sorted(hopeful | self._unread.intersection(self._way))

    def piece(self, at: int) -> Piece:
        return merged(self.row.pieces[self._groups[at].start : self._groups[at].stop])

    def learn(self, at: int, piece: Piece, image: Array, probabilities: Array) -> None:
        shape, confidence = self._groups[at].cost, max(probabilities.tolist())
        self._symbols[at] = Symbol(piece, image, probabilities, confidence, shape - SYMBOL_COST)
        self._costs[at] = shape + doubt(confidence)
        self._unread.remove(at)

    def cut(self) -> Cut:
        symbols = [_copied(self._symbols[at]) for at in self._way if at in self._symbols]
        left_out = [self.piece(at) for at in self._way if at not in self._symbols]
        return Cut(symbols, left_out, self.cost)


def _settle(searches: list[_Search], judge: Judge) -> None:
    margin = FIRST_MARGIN
    while wanted := [(search, at) for search in searches for at in search.wanted(margin)]:
        pieces = [search.piece(at) for search, at in wanted]
        images = images_of(pieces)
        read = zip(pieces, images, judge(images).T, strict=True)
        for search, at in wanted:
            search.learn(at, *next(read))
        searches = list(dict.fromkeys(search for search, _ in wanted))
        margin *= MARGIN_GROWTH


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
