"""Draws assets/icon.png: python -m scripts.make_icon"""

import pygame

from game.scenes.parts.demonstration import Demonstration
from game.services.places import ASSETS
from game.ui import theme
from game.ui.box import Box
from game.ui.figures import save_png
from game.ui.grid import draw_grid
from game.ui.painter import Painter

if __name__ == "__main__":
    icon = pygame.Surface((128, 128), pygame.SRCALPHA)
    cells = Demonstration(3, 12, at_once=True).canvas.cells
    draw_grid(Painter(icon, 1), Box(0, 0, 128, 128), (1.5 * cells).clip(0, 1), theme.ACCENT)
    save_png(ASSETS / "icon.png", icon)
