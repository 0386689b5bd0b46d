"""Days, each with a stamp if the daily was played on it."""

from datetime import date, timedelta

from . import theme
from .art.icons import ICONS
from .box import Box
from .cells import fit_sprite
from .painter import Painter


def draw_days(paint: Painter, box: Box, stamps: dict[str, str], today: date, weeks: int) -> None:
    """The last is this week, from Monday. `stamps` gives each day's medal, which may be none."""
    first = today - timedelta(today.weekday() + 7 * (weeks - 1))
    names, grid = box.cut_top(16, 2)
    for letter, place in zip("MTWTFSS", names.columns(7, 4), strict=True):
        paint.text(letter, place, theme.SMALL, theme.MUTED, "centre")
    for number, place in enumerate(grid.grid(7, weeks, 4)):
        day = first + timedelta(number)
        paint.panel(place, theme.BACKGROUND if day > today else theme.RAISED, 8)
        if day == today:
            paint.panel(place, theme.TEXT, 8, rim=1.5)
        figure, stamp = place.inset(5, 3).cut_left(20, 0)
        paint.text(str(day.day), figure._replace(h=16), theme.SMALL, theme.MUTED)
        if (medal := stamps.get(day.isoformat())) is not None:
            icon, hue = ("star", theme.MEDALS[medal]) if medal else ("tick", theme.ACCENT)
            fit_sprite(paint, ICONS[icon], stamp.inset(0, 2), hue, glows=False)
