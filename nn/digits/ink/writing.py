"""What a sample keeps beside its image, so that any model can later cut it into symbols."""

from collections.abc import Sequence
from typing import NamedTuple

from .layout import Row, rows_of
from .normalise import Strokes
from .pen import end_to_end
from .pieces import Box, Piece, in_runs
from .slicing import may_be_two

MOST_MARKS = 2000  # a page of 500 digits has fewer; with more, reading would take seconds
LEAST_HEIGHT = 0.015  # of the canvas; lower strokes are taps, yet 40 digits must fit across it


class Writing(NamedTuple):
    """The ink of a drawing or a picture, in the source's own coordinates."""

    box: Box  # of the centre lines, with the ink taken as one symbol
    rows: tuple[Row, ...] = ()  # none if it can only be one symbol, which saves keeping its points
    strokes: int = 0  # how many; a picture has none, and may hold things that are not writing
    margin: float = 0  # from the centre lines to the edge of the ink
    bounds: Box | None = None  # of the picture
    is_too_much: bool = False

    def outline(self, box: Box) -> Box:
        """From a box around centre lines to one around their ink."""
        grown = box.grown(self.margin)
        return grown.within(self.bounds) if self.bounds else grown


TOO_MUCH = Writing(Box(0, 0, 0, 0), is_too_much=True)


def from_rows(rows: Sequence[Row], strokes: int = 0) -> Writing:
    pieces = [piece for row in rows for piece in row.pieces]
    box = Box.around(piece.box for piece in pieces)
    is_one = len(pieces) == 1 and not may_be_two(pieces[0].box, rows[0].height)
    tall = tuple(row for row in rows if row.height > (LEAST_HEIGHT if strokes else 0))
    return Writing(box, () if is_one else tall, strokes)


def from_drawings(drawings: Sequence[Strokes]) -> list[Writing | None]:
    strokes = [stroke for drawing in drawings for stroke in drawing]
    if not strokes:
        return [None] * len(drawings)
    points, joined = end_to_end(strokes)
    found = iter(in_runs(points, joined, list(map(len, strokes))))
    return [_from_marks([Piece(*next(found), (n,)) for n in range(len(d))]) for d in drawings]


def _from_marks(marks: list[Piece]) -> Writing | None:
    if len(marks) > MOST_MARKS:
        return TOO_MUCH
    return from_rows(rows_of(marks), len(marks)) if marks else None
