"""What a stage of a game shows: its boss, and three stars."""

import re

from . import theme
from .art.creatures import CREATURES
from .art.icons import ICONS
from .box import Box
from .cells import fit_sprite
from .painter import Painter

OUTLINE = (
    "....#.... ...#.#... ...#.#... ####.#### .#.....#. ..#...#.. ..#.#.#.. .#.#.#.#. .##...##."
)


def draw_stars(paint: Painter, box: Box, won: int) -> None:
    for index, place in enumerate(box.middle(min(box.w, 3.6 * box.h), box.h).columns(3, 2)):
        art, hue = (ICONS["star"], theme.WARM) if index < won else (OUTLINE, theme.FAINT)
        fit_sprite(paint, art, place, hue, glows=index < won)


def draw_boss(paint: Painter, name: str, box: Box, is_known: bool) -> None:
    """One that has not been met is only a shadow."""
    hue, (art, _) = CREATURES[name]
    if is_known:
        fit_sprite(paint, art, box, theme.HUES[hue])
    else:
        fit_sprite(paint, re.sub(r"[^.\s]", "x", art), box, theme.FAINT, glows=False)
