"""What holds on every screen."""

import os
from random import Random

import pygame
import pytest
from PIL import Image

from game.screens import SCREENS
from game.services.places import DATASET
from game.ui.box import Box

MONKEY_EVENTS = int(os.environ.get("MONKEY_EVENTS", 2500))
FROM_THE_MENU = "1234FLHRMS"


def test_the_welcome_shows_once(launch, open_home):
    player = launch(welcomed=False)
    assert player.screen == "Welcome"
    player.press("Enter")
    assert player.screen == "Menu"
    assert open_home().settings.now.welcomed


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (900, 1400)])
def test_controls_fit_and_esc_goes_back(launch, size):
    player = launch(size=size)
    window = Box(0, 0, size[0] / player.app.scale, size[1] / player.app.scale)
    for key in FROM_THE_MENU:
        player.press(key)
        assert player.screen != "Menu"
        for control in player.scene.controls.all.values():
            box = control.box or window.inset(1)
            assert window.holds(box.at(0, 0)) and window.holds(box.at(1, 1))
        player.press("Esc")
        assert player.screen == "Menu"


def test_the_arrows_reach_the_whole_menu(launch):
    player = launch()
    controls = player.scene.controls
    reached = [controls.focus]
    for name in reached:
        for arrow in "←→↑↓":
            controls.focus = name
            player.press(arrow)
            reached += {controls.focus} - set(reached)
    assert set(reached) == set(controls.all)


@pytest.mark.parametrize("arguments", [[], ["draw"]])
def test_x_exits(launch, arguments):
    player = launch(*arguments)
    player.press("X")
    assert not player.app.running


def test_left_handed_moves_the_canvas(launch):
    assert launch("draw").scene.pad.box.x > 300 > launch("draw", left_handed=True).scene.pad.box.x


def test_a_monkey_cannot_crash_it(launch, home, small_model, mnist, tmp_path):
    rng = Random(int(os.environ.get("MONKEY_SEED", 0)))
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "7.png")
    (tmp_path / "bad.csv").write_text("1,2")
    files = [
        tmp_path / "7.png",
        tmp_path / "bad.csv",
        tmp_path / "gone",
        DATASET / "digits_test.csv",
    ]
    keys = [
        *range(97, 123),
        *range(48, 58),
        8,
        9,
        13,
        27,
        32,
        127,
        *range(pygame.K_RIGHT, pygame.K_UP + 1),
    ]
    player, seen = launch(model=home.shelf.add(small_model), welcomed=False), set()

    def random_event():
        width, height = pygame.display.get_surface().get_size()
        place = rng.randint(-9, width + 9), rng.randint(-9, height + 9)
        kind, details = rng.choices(
            [
                (pygame.MOUSEMOTION, {"pos": place}),
                (pygame.MOUSEBUTTONDOWN, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
                (pygame.MOUSEBUTTONUP, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
                (pygame.KEYDOWN, {"key": rng.choice(keys)}),
                (pygame.KEYUP, {"key": pygame.K_d}),
                (pygame.TEXTINPUT, {"text": rng.choice("aé/.\0 字😀\u200b")}),
                (pygame.WINDOWFOCUSLOST, {}),
                (pygame.DROPFILE, {"file": str(rng.choice(files))}),
            ],
            [30, 12, 8, 25, 2, 4, 0.3, 0.2],
        )[0]
        return pygame.event.Event(kind, details)

    for _ in range(MONKEY_EVENTS // 5):
        luck, boxed = rng.random(), [n for n, c in player.scene.controls.all.items() if c.box]
        if luck < 0.02:
            player.resize((rng.choice([1, 300, 800, 1300]), rng.choice([1, 200, 600, 900])))
        elif luck < 0.2:
            player.click(rng.choice(boxed))
        elif (
            luck < 0.22
            and player.screen == "Training"
            and player.scene.job.recipe.name == "sigmoid"
        ):
            scene = player.scene
            player.wait_for(lambda s=scene: s.finished or s.failure or s.worker.paused)
        elif luck < 0.3 and player.screen == "Play":
            for _ in range(40):
                player.app.step([], 4)
        player.app.step([random_event() for _ in range(5)], rng.choice([0.016, 0.1, 1]))
        seen.add(player.screen)
        if not player.app.running:
            player.app.close()
            player = launch()
    assert len(seen) >= (len(SCREENS) if MONKEY_EVENTS >= 100_000 else 7), seen
