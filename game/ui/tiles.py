"""A large coloured button with a picture, for choosing a game."""

from typing import NamedTuple

from . import theme
from .art.icons import MEDAL
from .box import Box
from .cells import fit_sprite
from .controls import Control
from .theme import Colour
from .widgets import Button, Widgets


class Tile(NamedTuple):
    button: Button
    note: str
    summary: str
    hue: Colour
    art: str
    medal: str | None = None
    cast: tuple[tuple[str, Colour], ...] = ()  # on a wide tile, these stand in for `art`


def draw_tile(ui: Widgets, box: Box, tile: Tile) -> None:
    label, key, action = tile.button
    paint, face = ui.paint, ui.area(Control(label, box, action, key), tile.hue).inset(16, 12)
    is_wide = box.w > 2.6 * box.h
    note, rest = face.cut_bottom(24, 0)
    name, top = rest.cut_bottom(56 if is_wide else 34, 0)
    ui.key_cap(key, top._replace(w=ui.cap_width(key), h=24))
    paint.fitted_text(label, name, theme.LARGE if is_wide else theme.TITLE)
    if tile.medal:
        badge, note = note.cut_right(34, 0)
        fit_sprite(paint, MEDAL, badge.middle(34, 34), theme.MEDALS[tile.medal], glows=False)
    paint.text(tile.note, note, colour=theme.mix(tile.hue, theme.TEXT, 0.45))
    lift = 5 * (face.w > box.w - 32)  # under the pointer
    if is_wide and tile.cast:
        places = face.cut_right(0.56 * face.w)[0].columns(len(tile.cast), 10)
        for index, ((art, hue), place) in enumerate(zip(tile.cast, places, strict=True)):
            place = place._replace(y=place.y + (18 if index % 2 else -14) - lift)
            fit_sprite(paint, art, place, hue)
    else:
        side = min(top.h + 4, 84)
        fit_sprite(paint, tile.art, Box(top.right - side, top.y - lift, side, side), tile.hue)
