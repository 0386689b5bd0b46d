"""From marks to rows of pieces, by their boxes alone. No model has a say yet.

Lengths are in heights of the writing, so that its size does not matter.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from .averages import median
from .pieces import Box, Piece, merged

TALL = 0.6  # such marks set a row's course; lower, half digits do too; higher, small digits do not
SHARED_HEIGHT = 0.3  # of neighbours in a row; less runs tight rows together, more parts uneven ones
COURSE_MARKS = 3  # a row's course is that of its last marks: one wavers, and many lag behind a tilt
FEWEST_SLOPES = 3  # fewer tell more of an uneven hand than of the page's tilt
OUTREACH = 0.35  # a bar floats up to this far off its row; further, it is the next row's
CRUMB_REACH, MOST_CRUMB_STEPS = 0.2, 3  # less loses a faint 2's foot, and more takes in dirt
SMALLEST_ROW = 0.3  # of the largest; smaller ones are specks and print, larger ones may be digits
SPECK = 0.2  # smaller marks are left out unless they lie by other ink; bars are longer
SPECK_REACH = 0.1  # how near; less loses the crumbs of a pencil line, more takes in full stops
BAR_ROOT = 0.25  # a bar belongs this far from its left end, though it may reach over the next digit
SAME_PLACE = 0.12  # no two digits stand this close; more joins a tight 11, less is only slower


class Row(NamedTuple):
    pieces: tuple[Piece, ...]  # from left to right
    height: float  # of its usual digit


def rows_of(marks: Sequence[Piece]) -> list[Row]:
    """From top to bottom, without the specks."""
    if len(marks) == 1:  # as most digits are
        return [Row(tuple(marks), marks[0].box.height)]
    groups = _groups(marks)
    if len(groups) > 1:  # on a tilted page, the end of one row is level with the start of another
        slope = _slope(groups)
        upright = [mark._replace(box=mark.box.levelled(slope)) for mark in marks]
        groups = _from_the_top(_groups(upright))
        groups = [[m._replace(box=m.box.levelled(-slope)) for m in group] for group in groups]
    return [_row(group) for group in groups]


def _groups(marks: Sequence[Piece]) -> list[list[Piece]]:
    """The rows of the usual height, then those of smaller writing."""
    groups: list[list[Piece]] = []
    left_over, least = list(marks), 0.0
    while left_over and (height := usual_height([mark.box for mark in left_over])) >= least:
        least = least if groups else SMALLEST_ROW * height
        chains = _chains([mark for mark in left_over if mark.box.height >= TALL * height])
        short = [mark for mark in left_over if mark.box.height < TALL * height]
        found, left_over = _with_short_marks(chains, short, height)
        if not groups and len(chains) == len(chains[0]) == 1:
            left_over = _gather_crumbs(found[0], left_over, height)
        groups += found
    return groups


def _gather_crumbs(digit: list[Piece], apart: list[Piece], height: float) -> list[Piece]:
    """Adds to a lone digit the trail of marks that a faint line fell into. Returns the rest."""
    for _ in range(MOST_CRUMB_STEPS if apart else 0):
        near = Box.around(mark.box for mark in digit).grown(CRUMB_REACH * height)
        digit += [mark for mark in apart if near.meets(mark.box)]
        apart = [mark for mark in apart if not near.meets(mark.box)]
    return apart


def _slope(groups: list[list[Piece]]) -> float:
    """The median, over pairs of marks that are half a row apart."""
    slopes = []
    for group in groups:
        height = usual_height([mark.box for mark in group])
        boxes = sorted(mark.box for mark in group if mark.box.height >= TALL * height)
        pairs = zip(boxes, boxes[len(boxes) // 2 :], strict=False)
        slopes += [
            (b.middle - a.middle) / (b.left - a.left) for a, b in pairs if a.gap_across(b) > height
        ]
    return median(slopes) if len(slopes) >= FEWEST_SLOPES else 0


def _from_the_top(groups: list[list[Piece]]) -> list[list[Piece]]:
    """Two that stand side by side, and partly level, are one row that steps up or down."""
    ordered: list[list[Piece]] = []
    for group in sorted(groups, key=lambda group: Box.around(mark.box for mark in group).middle):
        a, b = (Box.around(mark.box for mark in some) for some in (group, (ordered or [group])[-1]))
        is_alike = min(a.height, b.height) > TALL * max(a.height, b.height)
        if ordered and is_alike and a.gap_across(b) > 0 and a.shared_height(b) > 0:
            ordered[-1] += group
        else:
            ordered.append(group)
    return ordered


def usual_height(boxes: Sequence[Box]) -> float:
    """The median, with each box weighed by its height, so that specks and bars hardly count."""
    heights = sorted(box.height for box in boxes)
    totals = list(accumulate(heights))
    return heights[min(bisect(totals, totals[-1] / 2), len(heights) - 1)]


def is_bar(box: Box, height: float) -> bool:
    return box.height < min(box.width, TALL * height) / 2


class _Chain(NamedTuple):
    marks: list[Piece]
    course: Box

    @classmethod
    def of(cls, marks: list[Piece]) -> "_Chain":
        last = [mark.box for mark in marks[-COURSE_MARKS:]]
        return cls(marks, Box(*(sum(sides) / len(last) for sides in zip(*last, strict=True))))


def _chains(tall: list[Piece]) -> list[list[Piece]]:
    """Each mark, from the left, continues the row with which it shares the most height."""
    chains: list[_Chain] = []
    for mark in sorted(tall, key=lambda mark: mark.box.left):
        shared = {
            at: height
            for at, (_, course) in enumerate(chains)
            if (height := mark.box.shared_height(course)) > 0
            and height >= SHARED_HEIGHT * min(mark.box.height, course.height)
        }
        best = max(shared, key=shared.__getitem__, default=None)
        continued = [  # a first digit in halves has begun two rows, and this mark spans both
            at
            for at, height in shared.items()
            if at == best
            or (len(chains[at].marks) == 1 and height > TALL * chains[at].course.height)
        ]
        before = [earlier for at in reversed(continued) for earlier in chains.pop(at).marks]
        chains.append(_Chain.of([*sorted(before, key=lambda mark: mark.box.left), mark]))
    return [chain.marks for chain in chains]


def _with_short_marks(
    chains: list[list[Piece]], short: list[Piece], height: float
) -> tuple[list[list[Piece]], list[Piece]]:
    """The rows with the short marks that lie along them, and the marks that lie along none."""
    rows = [list(chain) for chain in chains]
    apart: list[Piece] = []
    lefts = [[mark.box.left for mark in chain] for chain in chains]

    def distance(box: Box, row: int) -> float:
        at = bisect(lefts[row], box.left)
        beside = (mark.box for mark in chains[row][max(at - 1, 0) : at + 1])
        return min(max(other.top - box.middle, box.middle - other.bottom) for other in beside)

    for mark in short:
        least, row = min((distance(mark.box, row), row) for row in range(len(rows)))
        (rows[row] if least <= OUTREACH * height else apart).append(mark)
    return rows, apart


def _row(marks: list[Piece]) -> Row:
    height = usual_height(_columns([mark.box for mark in marks]))
    large = [mark.box for mark in marks if mark.box.size >= SPECK * height]
    tall = sorted(box for box in large if box.height >= TALL * height)

    def is_writing(box: Box) -> bool:
        if box.size >= SPECK * height or not large:
            return True
        near = box.grown(SPECK_REACH * height)
        return any(map(near.meets, large))

    def place(mark: Piece) -> float:
        half = mark.box.width / 2
        if not is_bar(mark.box, height):
            return mark.box.left + half
        # A 5's bar starts at its digit, while a 7's or a 1's is centred on it.
        under = [b for b in tall if b.gap_across(mark.box) < 0]
        is_on_top = all(mark.box.middle < b.top + BAR_ROOT * b.height for b in under[:1])
        return mark.box.left + min(half, (1 if is_on_top else 2) * BAR_ROOT * height)

    groups: list[list[Piece]] = []
    placed, start = [(place(mark), mark) for mark in marks if is_writing(mark.box)], -math.inf
    for x, mark in sorted(placed, key=itemgetter(0)):
        if x - start > SAME_PLACE * height:
            groups.append([])
            start = x
        groups[-1].append(mark)
    return Row(tuple(map(merged, groups)), height)


def _columns(boxes: list[Box]) -> list[Box]:
    """Boxes that stand over one another, joined: a digit in parts is as tall as all of them."""
    columns: list[Box] = []
    for box in sorted(boxes):
        if columns and -box.gap_across(columns[-1]) >= min(box.width, columns[-1].width) / 2:
            columns[-1] = Box.around([columns[-1], box])
        else:
            columns.append(box)
    return columns
