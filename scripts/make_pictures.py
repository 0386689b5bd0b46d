"""Records the manual's pictures from the real game: python -m scripts.make_pictures

All the writing in them is generated.
"""

import os
import tempfile
from pathlib import Path
from random import Random

import numpy as np
import pygame
from PIL import Image

from benchmarks.photos import Scene, photo
from game.rules.storm.modes import storm
from game.scenes.parts import routes
from game.services.places import ROOT
from game.services.user_folder import UserFolder
from game.ui import figures, slides, theme
from game.ui.box import Box
from game.ui.painter import Painter
from nn import digits
from nn.digits.synthetic.handwriting import model_digit

from .player import FRAME_SECONDS, Player
from .storm_bots import Bot

FOLDER = ROOT / "docs" / "pictures"
FRAMES_A_PICTURE = 4
SMALL = (960, 600)
# The world, the wave, the seconds to pass over, and the seconds to record.
SCENES = ((0, 1, 9, 5), (2, 2, 8, 4), (1, 3, 12, 3), (4, 3, 14, 4))


def snapshot(player: Player) -> Image.Image:
    window = player.app.window.surface
    return Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))


def record_storm(user: UserFolder) -> None:
    user.settings.change(pace="fierce")
    player, pictures = Player(user, size=(800, 500), seed=3), []
    for world, wave, skipped_seconds, seconds in SCENES:
        player.scene.go(routes.Play(storm.MODE, world))
        player.frame()
        run, frames = player.scene.storm, []
        while run.offer:
            run.choose(run.offer[0])
        run.wave = wave
        bot = Bot(
            run, "quick", {str(digit): [model_digit(digit)] for digit in range(10)}, Random(world)
        )
        for frame in range(round((skipped_seconds + seconds) / FRAME_SECONDS)):
            player.frame(*(player.pen_event(*move[1:]) for move in bot.update(FRAME_SECONDS)))
            if frame * FRAME_SECONDS >= skipped_seconds and frame % FRAMES_A_PICTURE == 0:
                frames.append(snapshot(player))
        every_colour = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[::8]]))
        palette = every_colour.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
        pictures += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    first, *rest = pictures
    first.save(FOLDER / "storm.gif", save_all=True, append_images=rest, duration=70, loop=0)


def keep(player: Player, name: str) -> None:
    snapshot(player).save(FOLDER / f"{name}.png", optimize=True)
    player.app.close()


def photograph_practice(user: UserFolder) -> None:
    player = Player(user, size=SMALL)
    player.press("P", "3", "Enter")
    player.wait(1)
    *_, last = strokes = model_digit(int(str(player.scene.quiz.fact.answer)[0]))
    player.trace(strokes[:-1])
    *moves, _ = player.stroke_events([last])  # the pen stays down
    player.frame(*moves)
    player.wait(0.5)
    keep(player, "practice")


def photograph_lab(user: UserFolder) -> None:
    player = Player(user, size=SMALL)
    player.press("B", "1")
    player.wait(1)
    player.draw(3)
    player.wait(1)
    keep(player, "lab")


def photograph_reading(user: UserFolder, scratch: Path) -> None:
    scene = Scene("lined", table="wood", lamp=True, tilt=3, height=90)
    photo("2718\n365\n1409", scene, np.random.default_rng(0)).save(scratch / "photo.jpg")
    player = Player(user, size=SMALL)
    player.press("F")
    player.drop(scratch / "photo.jpg")
    player.wait_for(lambda: player.scene.sheet.view)
    player.wait(1)
    keep(player, "photo")


def photograph_training(user: UserFolder) -> None:
    player = Player(user)
    player.press("R", "Enter")
    player.wait_for(lambda: player.scene.done > 0.8)
    player.draw(2)
    keep(player, "training")


def draw_mistakes() -> None:
    test = digits.evaluate(digits.load())
    wrong = np.flatnonzero(~test.right)
    page = Box(0, 0, 900, 90 * -(-len(wrong) // 10))
    paint = Painter(pygame.Surface((page.w, page.h)), 1)
    paint.fill(page, theme.PANEL)
    cells = page.inset(theme.GAP).grid(10, int(page.h / 90), theme.TIGHT)
    figures.samples(
        paint, cells, test.data[wrong], [test.readings[row].best for row in wrong.tolist()]
    )
    slides.save_png(FOLDER / "mistakes.png", paint.surface)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as scratch:
        newcomer = UserFolder(Path(scratch))
        newcomer.settings.change(welcomed=True)
        draw_mistakes()
        record_storm(newcomer)
        photograph_training(newcomer)
        photograph_lab(newcomer)
        photograph_reading(newcomer, Path(scratch))
        newcomer.settings.change(pace="normal")
        photograph_practice(newcomer)
