"""What a sample keeps beside its image, so that any model can later cut it into symbols."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .layout import Row, rows_of
from .normalise import Strokes, without_specks
from .pieces import Box, Piece
from .slicing import may_be_two

MOST_MARKS = 4000  # a page of 1,000 digits has fewer; with more, reading would take many seconds
LEAST_HEIGHT = 0.015  # of the canvas; lower strokes are taps, yet 40 digits must fit across it


class Writing(NamedTuple):
    """The ink of a drawing or a picture, in the source's own coordinates."""

    box: Box  # of the ink taken as one symbol
    rows: tuple[Row, ...] = ()  # none if it can only be one symbol, which saves keeping its points
    strokes: int = 0  # how many; a picture has none, and may hold things that are not writing
    margin: float = 0  # from the centre lines to the edge of the ink
    is_too_much: bool = False


def from_marks(marks: Sequence[Piece], box: Box, strokes: int = 0, margin: float = 0) -> Writing:
    if len(marks) > MOST_MARKS:
        return Writing(box, is_too_much=True)
    rows = [row for row in rows_of(marks) if row.height > (LEAST_HEIGHT if strokes else 0)]
    pieces = [piece for row in rows for piece in row.pieces]
    is_one = len(pieces) == 1 and not may_be_two(pieces[0].box, rows[0].height)
    return Writing(box, () if is_one else tuple(rows), strokes, margin)


def from_drawing(strokes: Strokes) -> Writing | None:
    if not len(strokes):
        return None
    box = Box.of(np.concatenate(without_specks(strokes)))
    if len(strokes) == 1 and not may_be_two(box, box.height):  # most digits, so be quick
        return Writing(box, strokes=1)
    marks = [Piece.of(stroke, number, is_path=True) for number, stroke in enumerate(strokes)]
    return from_marks(marks, box, len(strokes))
