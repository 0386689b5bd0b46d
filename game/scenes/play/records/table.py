"""A table of runs, best first."""

from datetime import date
from typing import NamedTuple

from game.services.history import TOP, Score
from game.ui import theme
from game.ui.art.icons import MEDAL
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.charts import titled
from game.ui.painter import Painter


class Row(NamedTuple):
    score: Score
    who: str  # a player, or the model that read the run


def draw_table(paint: Painter, box: Box, overflow: Box, title: str, rows: list[Row]) -> None:
    """The best is large. A whole class runs on into `overflow`."""
    first, rest = titled(paint, box, title).cut_top(88, 4)
    places = [first, *rest.rows(TOP - 1, 0)]
    if len(rows) > TOP:
        paint.plate(overflow)
        places = [*places, *overflow.inset(14, 10).rows(2 * TOP, 0)][: len(rows)]
    for index, place in enumerate(places):
        number, slot = place.cut_left(26, 8)
        is_filled = index < len(rows)
        colour = theme.MUTED if is_filled else theme.FAINT
        paint.text(str(index + 1), number, colour=colour, align="right")
        if is_filled:
            _draw_row(paint, slot, rows[index], is_first=not index)
        else:
            paint.panel(slot.inset(2, 5), theme.BACKGROUND, 8)


def _draw_row(paint: Painter, box: Box, row: Row, is_first: bool) -> None:
    score = row.score
    badge, box = box.cut_left(max(box.h, 44), 8)
    if score.medal:
        fit_sprite(paint, MEDAL, badge, theme.MEDALS[score.medal], glows=is_first)
    figure, details = box.cut_top(56, 0) if is_first else box.cut_left(90, 0)
    size = theme.LARGE if is_first else min(20, 0.8 * box.h)
    paint.text(f"{score.points:,}", figure, size, bold=True)
    when, name = details.cut_right(140, 4)
    paint.fitted_text(row.who, name, theme.BODY)
    day = f"{date.fromisoformat(score.day):%d %b %Y}".lstrip("0")
    paint.text(f"{score.medal}  {day}", when, theme.SMALL, theme.MUTED, "right")
