"""Draws assets/icon.png: python -m scripts.make_icon"""

import pygame

from game.services.places import ASSETS
from game.ui import theme
from game.ui.art.pip import pip
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.painter import Painter
from game.ui.slides import save_png

if __name__ == "__main__":
    paint, whole = Painter(pygame.Surface((256, 256), pygame.SRCALPHA), 1), Box(0, 0, 256, 256)
    paint.panel(whole, theme.PANEL, 48)
    fit_sprite(paint, pip("sure"), whole.inset(8), theme.ACCENT, glows=False)
    save_png(ASSETS / "icon.png", paint.surface)
