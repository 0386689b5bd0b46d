"""Random input on every screen, and in each state that the games pass through.

MONKEY_EVENTS sets how many events there are in all, and MONKEY_SEED which.
"""

import inspect
import os
from random import Random

import pygame
import pytest
from PIL import Image

from game.rules.challenge import run as challenge
from game.rules.practice import quiz
from game.rules.storm import run as storm
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.scenes.parts.scene import Scene
from game.screens import load_in_turn
from nn.digits.shipped import SMALL_SET_FILES
from nn.digits.synthetic.handwriting import model_digit
from tests.game.scenes.places import WAYS, name_of, place_of

EVENTS = int(os.environ.get("MONKEY_EVENTS", 4000))
SEED = int(os.environ.get("MONKEY_SEED", 0))
KEYS = [*range(97, 123), *range(48, 58), 8, 9, 13, 27, 32, 127, pygame.K_F11]
KEYS += [*range(pygame.K_RIGHT, pygame.K_UP + 1), pygame.K_PAGEUP, pygame.K_PAGEDOWN]
EVENTS_A_FRAME, FRAMES_AWAY = 5, 3


def screens(kind=Scene):
    """Those that nothing builds on."""
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return set().union(*map(screens, below)) if below else {kind}


def test_the_monkey_knows_the_way_to_every_screen_and_phase():
    list(load_in_turn())
    assert not any(map(inspect.isabstract, screens()))
    assert {place.split()[0] for place in WAYS} == set(map(name_of, screens()))
    for screen, rules in {"Storm": storm, "Challenge": challenge, "Quiz": quiz}.items():
        assert {f"{screen} {phase.name}" for phase in rules.Phase} - {*WAYS} == {f"{screen} OVER"}


def random_event(rng, size, files):
    place = rng.randint(-9, size[0] + 9), rng.randint(-9, size[1] + 9)
    kinds = [
        (pygame.MOUSEMOTION, {"pos": place}),
        (pygame.MOUSEBUTTONDOWN, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
        (pygame.MOUSEBUTTONUP, {"pos": place, "button": rng.choice([1, 1, 1, 3, 4])}),
        (pygame.KEYDOWN, {"key": rng.choice(KEYS)}),
        (pygame.KEYUP, {"key": pygame.K_d}),
        (pygame.TEXTINPUT, {"text": rng.choice("aé/.,\0 字😀\u200b")}),
        (pygame.WINDOWFOCUSLOST, {}),
        (pygame.DROPFILE, {"file": str(rng.choice(files))}),
    ]
    return pygame.event.Event(*rng.choices(kinds, [30, 12, 8, 20, 2, 4, 0.3, 0.2])[0])


def play_a_frame(player, rng, files):
    """Now and then it first does what random events seldom would."""
    luck, boxed = rng.random(), [n for n, c in player.scene.controls.all.items() if c.box]
    if luck < 0.02:
        player.resize((rng.choice([1, 300, 800, 1300]), rng.choice([1, 200, 600, 900])))
    elif luck < 0.05:
        player.resize((800, 600))
    elif luck < 0.2 and boxed:
        player.click(rng.choice(boxed))
    elif luck < 0.27 and hasattr(player.scene, "pad"):
        player.frame(
            *player.stroke_events([stroke[::4] for stroke in model_digit(rng.randrange(10))])
        )
    size, place = player.app.window.surface.get_size(), place_of(player)
    events = [random_event(rng, size, files) for _ in range(EVENTS_A_FRAME)]
    player.app.step(events, rng.choice([0.016, 0.1, 1]))
    return place


@pytest.fixture
def files(tmp_path, mnist):
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "7.png")
    (tmp_path / "bad.csv").write_text("1,2")
    return [tmp_path / "7.png", tmp_path / "bad.csv", tmp_path / "gone", SMALL_SET_FILES[1]]


@pytest.mark.parametrize("place", WAYS)
def test_a_monkey_cannot_crash_it(launch, user, folder, small_model, shapes_model, files, place):
    rng, (steps, *state) = Random(f"{place} {SEED}"), WAYS[place]
    user.shelf.add(shapes_model)
    user.shelf.add(small_model)
    user.players.add("Bo", "owl", user.now())
    for world in WORLDS[: SEED % 2 * 5]:
        user.storm.award("normal", world.name, 2)
    player = launch(left_handed=rng.random() < 0.3, reduced_motion=rng.random() < 0.3)
    for step in steps:
        step(player, rng) if callable(step) else player.press(step)
    start, first, model = player.app.route, player.user.player, player.user.recogniser.current
    symbols = player.user.symbols.current

    def come_back():
        """Undoes whatever would bar the way."""
        player.app.running = True
        player.scene.go(routes.Menu())  # no screen expects what follows to happen under it
        player.frame()
        if first.id in player.user.players.ids():
            player.user.become(first)
        player.user.recogniser.stop()
        player.user.recogniser.current = model
        player.user.symbols.choose(symbols)
        if state:
            player.resize((800, 600))
        player.scene.go(start)
        player.frame()
        for arrive in state:
            arrive(player, rng)
        assert place_of(player) == place

    come_back()
    frames_here = away = 0
    while frames_here * EVENTS_A_FRAME < EVENTS / len(WAYS):  # only those that fall here count
        is_here = play_a_frame(player, rng, files) == place
        frames_here, away = frames_here + is_here, away + (not is_here)
        if away >= FRAMES_AWAY or not player.app.running:
            away = 0
            come_back()
    player.app.close()
    later = launch()
    later.user.taught.all(), later.user.shelf.all(), later.user.scores.history()
    assert not list(folder.rglob("*.damaged-*"))
