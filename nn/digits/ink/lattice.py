"""Every way to group a row's pieces into symbols, and the cheapest of them.

A way's cost is a sum of negative log-probabilities: the model's, of each symbol being what it looks
most like, and those given here, of a symbol having that shape and place. Lengths are in heights of
the row. Too low a cost lets the mistake that it names through; too high, it causes the opposite.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .averages import median
from .layout import TALL, Row, is_bar
from .pieces import Box

SYMBOL_COST = 0.4  # against reading a digit's parts as digits
SHORT, SHORT_COST = 0.6, 16.0  # for each height that it falls short: against a bar as a digit
WIDE, WIDE_COST = 0.9, 4.0  # for each height that it is wider: against two digits as one
GAP_COST = 20.0  # for each height of bare paper inside a symbol: against 11 as one
OVERLAP_COST = 6.0  # for each height by which neighbours overlap: against an open 4 as 11
BAR_OVERLAP = 0.3  # of that, for a bar, which often runs on over the next digit
TOP_BAR = 0.2  # of the height, from the top; lower bars join the two posts of a 4
CLOSE, CLOSEST = 0.5, 0.5  # of the usual gap, up to that: in a spread row, nearer is overlapping
STAGGER, STAGGER_COST = 0.15, 14.0  # for each height that neighbours are out of line: likewise
SEVER_COST = 1.8  # for a cut through ink: against a wide 0 as two digits
FURTHER_COST = 1.5  # for each line that it cuts far from a fork: against a cloud as 62
SKIP_COST, SKIP_TALL_COST = 3.0, 8.0  # to leave a piece out, and for each height: against lost bars
HOPELESS = 7.0  # a group whose shape costs more is not shown to the model; more is only slower
MOST_PIECES = 16  # in one symbol: enough for the slices of a wide one


class Group(NamedTuple):
    """The pieces from `start` to before `stop`, as one symbol or as something to leave out."""

    start: int
    stop: int
    cost: float
    is_symbol: bool = True


def groups(row: Row) -> list[Group]:
    """In order of `start`. There is always a way through them."""
    boxes = [piece.box for piece in row.pieces]
    partings, found = parting_costs(row), []
    for start, box in enumerate(boxes):
        skip = SKIP_COST + SKIP_TALL_COST * box.height / row.height
        found.append(Group(start, start + 1, partings[start] + skip, is_symbol=False))
        for stop in range(start + 1, min(start + MOST_PIECES, len(boxes)) + 1):
            short, wide = shape_costs(boxes[start:stop], row.height)
            if short + wide < HOPELESS:
                found.append(Group(start, stop, partings[start] + SYMBOL_COST + short + wide))
            elif wide >= HOPELESS:
                break
    return found


def shape_costs(boxes: Sequence[Box], height: float) -> tuple[float, float]:
    """Of these boxes as one symbol: for being too little, and for being too much."""
    left, top, right, bottom = Box.around(boxes)
    ordered = sorted(boxes)
    if sum(each.height >= TALL * height for each in boxes) > 1:  # a 5's bar bridges no gap
        ordered = [b for b in ordered if b.bottom > top + TOP_BAR * height or not is_bar(b, height)]
    bare, reach = 0.0, ordered[0].right
    for box in ordered:
        if box.left > reach:
            bare += box.left - reach
        if box.right > reach:
            reach = box.right
    short = SHORT_COST * max(SHORT - (bottom - top) / height, 0)
    wide = WIDE_COST * max((right - left) / max(height, bottom - top) - WIDE, 0)
    return short, wide + GAP_COST * bare / height


def parting_costs(row: Row) -> list[float]:
    """Of starting a new symbol at each piece."""
    gaps = [a.box.gap_across(b.box) / row.height for a, b in pairwise(row.pieces) if not b.severed]
    spaces = [gap for gap in gaps if gap > 0]
    close = min(CLOSE * median(spaces), CLOSEST) if len(spaces) > 2 else 0
    costs = [0.0]
    for before, piece in pairwise(row.pieces):
        a, b = before.box, piece.box
        overlap = max(close - a.gap_across(b) / row.height, 0)
        overlap *= BAR_OVERLAP if is_bar(a, row.height) else 1
        stagger = (abs(a.middle - b.middle) - abs(a.height - b.height) / 2) / row.height
        is_level = min(a.height, b.height) < TALL * row.height or stagger < STAGGER
        uneven = 0 if is_level else STAGGER_COST * (stagger - STAGGER)
        costs.append(
            SEVER_COST + FURTHER_COST * (piece.severed - 1)
            if piece.severed
            else OVERLAP_COST * overlap + uneven
        )
    return costs


def costs_through(groups: Sequence[Group], costs: Sequence[float]) -> list[float]:
    """For each group, the cost of the cheapest way that takes it."""
    before, after = _cheapest_starts(groups, costs)[0], [math.inf] * groups[-1].stop + [0.0]
    through = []
    for (start, stop, _, _), cost in zip(reversed(groups), reversed(costs), strict=True):
        onwards = cost + after[stop]
        if onwards < after[start]:
            after[start] = onwards
        through.append(before[start] + onwards)
    return through[::-1]


def cheapest_way(groups: Sequence[Group], costs: Sequence[float]) -> tuple[float, list[int]]:
    """Its cost, and the numbers of the groups that take in every piece once."""
    least, last = _cheapest_starts(groups, costs)
    way, place = [], groups[-1].stop
    while place:
        way.append(last[place])
        place = groups[last[place]].start
    return least[-1], way[::-1]


def _cheapest_starts(
    groups: Sequence[Group], costs: Sequence[float]
) -> tuple[list[float], list[int]]:
    """The least cost of the first n pieces, and the group that ends them: Viterbi's method."""
    end = groups[-1].stop
    least, last = [0.0] + [math.inf] * end, [0] * (end + 1)
    for number, ((start, stop, _, _), cost) in enumerate(zip(groups, costs, strict=True)):
        if least[start] + cost < least[stop]:
            least[stop], last[stop] = least[start] + cost, number
    return least, last
