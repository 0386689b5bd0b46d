"""Random input, starting from each screen in turn."""

import os
from random import Random

import pygame
import pytest
from PIL import Image

from game.scenes.lab.menu import LabScene
from game.scenes.lab.rooms import ROOMS, open_room
from game.scenes.play.practice.opening import QuizScene, WritingScene, open_lesson
from game.screens import load_in_turn
from nn.digits.shipped import SMALL_SET_FILES

EVENTS = int(os.environ.get("MONKEY_EVENTS", 4000))
SEED = int(os.environ.get("MONKEY_SEED", 0))
KEYS = [*range(97, 123), *range(48, 58), 8, 9, 13, 27, 32, 127, pygame.K_F11]
KEYS += range(pygame.K_RIGHT, pygame.K_UP + 1)


def until(screen):
    def wait(player):
        def arrived():
            for _ in range(20):
                player.app.step([], 1)
            return player.screen == screen

        player.wait_for(arrived)

    return wait


def name_of(scene):
    return scene.__name__.removesuffix("Scene")


def a_miss(player):
    player.wait(2)
    player.draw((player.scene.challenge.prompt.answer + 1) % 10)


# From the menu: keys, and things to do.
WAYS = {
    "Menu": [],
    "Welcome": ["S", "H"],
    "FreeDraw": ["F"],
    "Challenge": ["1"],
    "StormMap": ["5"],
    "Storm": ["5", "Enter", lambda player: player.wait(2.1)],
    "Results": ["1", a_miss, until("Results")],
    "Records": ["H"],
    "Retrain": ["R"],
    "Training": ["R", "Enter"],
    "Report": ["R", "5", "Enter", until("Report")],
    "Models": ["M"],
    "Handwriting": ["L"],
    "Dictation": ["L", "Enter"],
    "Options": ["S"],
    "Lab": ["B"],
    **{name_of(room.scene): ["B", str(key)] for key, room in enumerate(ROOMS.values(), start=1)},
    "Players": ["W"],
    "Ladder": ["P"],
    "Writing": ["P", "Enter", lambda player: player.app.step([], 4)],
    "Quiz": ["P", "5", "Enter"],
}


def test_the_monkey_knows_the_way_to_every_screen():
    lab = {LabScene, *(room.scene for room in ROOMS.values())}
    scenes = {*load_in_turn(), *lab, QuizScene, WritingScene}
    assert set(WAYS) == set(map(name_of, scenes - {open_room, open_lesson}))


def random_event(rng, size, files):
    place = rng.randint(-9, size[0] + 9), rng.randint(-9, size[1] + 9)
    kinds = [
        (pygame.MOUSEMOTION, {"pos": place}),
        (pygame.MOUSEBUTTONDOWN, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
        (pygame.MOUSEBUTTONUP, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
        (pygame.KEYDOWN, {"key": rng.choice(KEYS)}),
        (pygame.KEYUP, {"key": pygame.K_d}),
        (pygame.TEXTINPUT, {"text": rng.choice("aé/.\0 字😀\u200b")}),
        (pygame.WINDOWFOCUSLOST, {}),
        (pygame.DROPFILE, {"file": str(rng.choice(files))}),
    ]
    return pygame.event.Event(*rng.choices(kinds, [30, 12, 8, 20, 2, 4, 0.3, 0.2])[0])


@pytest.mark.parametrize("screen", WAYS)
def test_a_monkey_cannot_crash_it(launch, user, small_model, shapes_model, mnist, tmp_path, screen):
    rng = Random(f"{screen} {SEED}")
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "7.png")
    (tmp_path / "bad.csv").write_text("1,2")
    files = [tmp_path / "7.png", tmp_path / "bad.csv", tmp_path / "gone", SMALL_SET_FILES[1]]
    user.shelf.add(shapes_model)
    player = launch(model=user.shelf.add(small_model))
    for step in WAYS[screen]:
        step(player) if callable(step) else player.press(step)
    assert player.screen == screen
    start, away = player.app.route, 0
    for _ in range(EVENTS // len(WAYS) // 5):
        luck, boxed = rng.random(), [n for n, c in player.scene.controls.all.items() if c.box]
        if luck < 0.02:
            player.resize((rng.choice([1, 300, 800, 1300]), rng.choice([1, 200, 600, 900])))
        elif luck < 0.2 and boxed:
            player.click(rng.choice(boxed))
        size = player.app.window.surface.get_size()
        events = [random_event(rng, size, files) for _ in range(5)]
        player.app.step(events, rng.choice([0.016, 0.1, 1]))
        away = 0 if player.screen == screen else away + 1
        if away > 4 or not player.app.running:  # most of its time should go on this screen
            player.app.running = True
            player.scene.go(start)
            player.frame()
