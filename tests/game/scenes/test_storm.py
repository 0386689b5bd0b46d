import json

import numpy as np
import pygame
import pytest

from game.rules.scribe import Outcome, Verdict
from game.rules.storm.run import Phase
from game.rules.storm.upgrades import UPGRADES
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.ui.art.creatures import CREATURES
from game.ui.art.icons import ICONS
from game.ui.art.worlds import SCENERY
from nn.digits.reading import Reading
from nn.digits.synthetic.handwriting import model_digit
from scripts.pens import side_by_side


def until(player, condition, hit=False):
    """Runs the game, with few frames drawn."""
    run = player.scene.storm
    for _ in range(3000):
        if condition():
            return player.frame()
        targets = [enemy for enemy in run.field.enemies if not enemy.guard(run.field)]
        if hit and targets:
            write(player, targets[0].answer)
        for _ in range(6):
            player.scene.update(0.1)
    pytest.fail("it never happened")


def write(player, text):
    player.trace(side_by_side([model_digit(int(d)) for d in text], (0.5, 0.3), 0.3), pace=999)


@pytest.fixture
def player(launch):
    player = launch("storm", "--seed", "2")
    assert player.screen == "StormMap"
    player.press("Enter")
    until(player, lambda: player.scene.storm.field.enemies)
    return player


def test_everything_has_its_art():
    kinds = {kind for world in WORLDS for wave in world.waves for kind in (*wave.mix, world.boss)}
    assert {kind.__name__.lower() for kind in kinds} < set(CREATURES)
    assert {upgrade.icon for upgrade in UPGRADES} < set(ICONS)
    assert len({SCENERY[world.name].song for world in WORLDS}) == len(WORLDS)


def test_a_world_is_cleared_kept_and_opens_the_next(player, launch, folder):
    run = player.scene.storm
    until(player, lambda: run.phase is Phase.CHOOSING and run.phase_seconds > 1, hit=True)
    (kept,) = folder.glob("scores/*.json")  # already, in case the game is killed
    assert json.loads(kept.read_text())["points"] == run.fight.score
    player.press("2", "Esc", "Esc")
    assert len(run.upgrades) == 1
    assert (player.screen, player.scene.stages[0].stars) == ("Results", 3)
    player.press("Enter")
    assert player.scene.storm.world is WORLDS[1]

    later = launch("storm")
    assert (
        "Moon Lagoon" in later.scene.controls.all and "Clock Town" not in later.scene.controls.all
    )
    later.press("E")
    assert later.screen == "StormMap"


def test_endless_opens_after_the_last_world(launch, user):
    for world in WORLDS:
        user.storm.award("gentle", world.name, 1)
    player = launch("endless")
    player.press("Enter")
    assert player.scene.storm.mode.is_endless


def test_a_pause_hides_the_field_and_stops_it(player):
    def picture():
        player.wait(1)
        player.scene.controls.pointer = (0, 0)
        player.app.step([pygame.event.Event(pygame.WINDOWEXPOSED)], 0)
        return pygame.image.tobytes(player.app.window.surface, "RGB")

    player.press("Esc")
    creature, before = player.scene.storm.field.enemies[0], picture()
    age, creature.answers, creature.x = creature.age, ["88"], 100
    assert picture() == before and creature.age == age


def test_a_tap_on_the_mascot_lets_the_storm_loose(player):
    fight = player.scene.storm.fight
    fight.charge = 99
    player.frame()
    player.click("Pip")
    assert fight.charge == 0 and fight.score > 0 and player.scene.pad.canvas.blank


def test_unread_ink_is_taught_with_one_press(player):
    run, zigzag = player.scene.storm, np.array([(0.3, 0.3), (0.5, 0.35), (0.35, 0.7)])
    shares = np.eye(10)[7] * 0.05
    for answers in ({"7"}, {"3"}):  # the second time, nothing on the field is a bit like it
        unread = Verdict(Outcome.UNREAD, "", [zigzag], Reading(None, (), "7", shares), 1)
        run.tally.note(unread, answers, 0)
    until(player, lambda: run.phase is Phase.OVER)
    assert player.screen == "Results" and isinstance(player.scene.route.again, routes.Play)
    player.click("round 1")
    player.click("round 2")
    player.press("Enter")
    assert [drawing.label for drawing in player.user.taught.all().values()] == ["7"]


def test_two_copies_keep_each_others_stars(open_user, folder):
    one, other = open_user(), open_user()
    one.storm.award("normal", "Dusk Meadow", 3)
    other.storm.award("normal", "Dusk Meadow", 1)
    other.storm.award("gentle", "Dusk Meadow", 2)
    stars = json.loads((folder / "storm.json").read_text())["stars"]
    assert stars == {"normal": {"Dusk Meadow": 3}, "gentle": {"Dusk Meadow": 2}}


def test_hearts_are_full_while_the_first_upgrades_are_picked(launch):
    player = launch("storm")
    player.scene.go(routes.Play(player.app.route.mode, 2))
    player.frame()
    run = player.scene.storm
    assert run.phase is Phase.CHOOSING and run.fight.hearts == run.fight.full_hearts
