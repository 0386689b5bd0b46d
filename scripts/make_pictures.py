"""Records the manual's pictures from the real game: python -m scripts.make_pictures"""

import os
import tempfile
from pathlib import Path

import numpy as np
import pygame
from game.services.material import mnist_test
from PIL import Image

from game.services.places import ROOT, SHIPPED_MODEL
from game.services.user_folder import UserFolder
from game.ui import figures, theme
from game.ui.box import Box
from game.ui.painter import Painter
from nn.digits import model_file
from nn.digits.reading import read

from .player import Player

FOLDER = ROOT / "docs" / "pictures"
FRAMES_A_PICTURE = 4


def snapshot() -> Image.Image:
    window = pygame.display.get_surface()
    assert window
    return Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))


def record_animation(user: UserFolder) -> None:
    player, frames = Player(user, "draw", size=(960, 600), seed=3), []
    player.on_frame = lambda: frames.append(snapshot())
    for digit, keys in ((8, "C"), (3, "L")):
        player.draw(digit, pace=1)
        player.wait(0.7)
        player.press(*keys)
    player.press("C")
    player.draw(5, pace=1)
    player.wait(1.2)
    player.press("Esc", "1")
    player.wait(2)
    for _ in range(4):
        player.draw(player.scene.challenge.prompt.answer, pace=2)
        player.wait(0.5)
    first, *rest = frames[::FRAMES_A_PICTURE]
    every_colour = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[::40]]))
    palette = every_colour.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in (first, *rest))
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=70, loop=0)


def photograph_training(user: UserFolder) -> None:
    player = Player(user)
    player.press("R", "Enter")
    player.wait_for(lambda: player.scene.done > 0.8)
    player.draw(2)
    snapshot().save(FOLDER / "training.png", optimize=True)
    player.app.close()


def draw_mistakes() -> None:
    test = mnist_test()
    guesses = read(model_file.load(SHIPPED_MODEL), test.images).best
    wrong = np.flatnonzero(guesses != test.labels)
    page = Box(0, 0, 900, 90 * -(-len(wrong) // 10))
    paint = Painter(pygame.Surface((page.w, page.h)), 1)
    paint.fill(page, theme.PANEL)
    cells = page.inset(theme.GAP).grid(10, int(page.h / 90), theme.TIGHT)
    figures.samples(paint, cells, test.images[wrong], test.labels[wrong], guesses[wrong])
    figures.save_png(FOLDER / "mistakes.png", paint.surface)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as scratch:
        newcomer = UserFolder(Path(scratch))
        newcomer.settings.change(welcomed=True)
        draw_mistakes()
        record_animation(newcomer)
        photograph_training(newcomer)
