"""The game's name."""

from game.ui import theme
from game.ui.art import icons
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.painter import Painter


def draw_logo(paint: Painter, halves: list[Box]) -> None:
    fit_sprite(paint, icons.DIGIT, halves[0], theme.TEXT)
    fit_sprite(paint, icons.DASH, halves[1], theme.ACCENT)
