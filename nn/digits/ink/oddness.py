"""How unlike a number a cut is, in the mean over its symbols.

Almost any doodle can be cut into shapes that look like digits, and almost any long number has one
digit that looks odd, so it is the whole that is judged. These are costs, as in the lattice: a
higher one refuses more doodles, such as the one that it names, and also more untidy numbers.
"""

from collections.abc import Sequence
from itertools import pairwise, product

from .averages import mean, median_low
from .cutting import Cut, doubt
from .layout import Row
from .pieces import touch

USUAL_WEIGHT = 2.5  # of the model's median doubt: at least half of a number's digits are plain
NESTED, NESTED_COST = 0.15, 8.0  # for each height that neighbours overlap further: a ball as 101
TOUCH_COST, TOUCH_WEIGHT = 2.1, 3.0  # if all neighbours touch, and of the doubt: a flower as 88
DRAWN_TOUCH_COST = 0.8  # besides, in a drawing, where no ink spreads to make them
PLAIN_STROKES, STROKE_COST = 2, 1.5  # for each further stroke in a symbol: a book as 07
LOST_COST = 2.0  # for each height of a stroke that is left out: a fence as 1111
ROW_COST = 4.0  # for each further row, shared among the symbols: a candle as 0 over 0
ROW_GAP, CROWDING_COST = 0.15, 20.0  # for each height that rows are closer: a mushroom, likewise


def oddness(cuts: Sequence[Cut], height: float) -> float:
    """By the symbols' looks and shapes. There must be at least one."""
    symbols = [symbol for cut in cuts for symbol in cut.symbols]
    doubts = [doubt(symbol.confidence) for symbol in symbols]
    pairs = [pair for cut in cuts for pair in pairwise(symbol.piece.box for symbol in cut.symbols)]
    nested = sum(max(-a.gap_across(b) / height - NESTED, 0) for a, b in pairs) / len(symbols)
    shapes = mean(symbol.shape_cost for symbol in symbols) + NESTED_COST * nested
    shapes += (TOUCH_COST + TOUCH_WEIGHT * mean(doubts)) * touching(cuts, height)
    return shapes + mean(doubts) + USUAL_WEIGHT * median_low(doubts)


def oddness_of_drawing(rows: Sequence[Row], cuts: Sequence[Cut]) -> float:
    """A drawing tells more than a picture: its strokes can be counted, and all were meant."""
    symbols, height = [symbol for cut in cuts for symbol in cut.symbols], rows[0].height
    spare = mean(max(len(symbol.piece.strokes) - PLAIN_STROKES, 0) for symbol in symbols)
    lost = sum(piece.box.size for cut in cuts for piece in cut.left_out) / height
    layout = (crowding(rows) + ROW_COST * (len(rows) - 1)) / len(symbols)
    penmanship = STROKE_COST * spare + LOST_COST * lost + DRAWN_TOUCH_COST * touching(cuts, height)
    return oddness(cuts, height) + layout + penmanship


def touching(cuts: Sequence[Cut], height: float) -> float:
    """The share of neighbours that do."""
    pairs = [pair for cut in cuts for pair in pairwise(cut.symbols)]
    return mean(touch(a.piece, b.piece, height) for a, b in pairs) if pairs else 0


def crowding(rows: Sequence[Row]) -> float:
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
