"""Three stars, of which some are won."""

from . import theme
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
