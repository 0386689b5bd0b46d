"""The Lab's room for your own symbols."""

import numpy as np
import pygame
import pytest

from game.scenes.parts import routes
from game.services import errand
from game.services.symbol_examples import new_example
from game.ui.box import Box
from nn.work import finish

SHAPES = {
    "peak": [np.array([(0.2, 0.8), (0.5, 0.2), (0.8, 0.8)])],
    "=": [np.array([(0.2, 0.35), (0.8, 0.35)]), np.array([(0.2, 0.65), (0.8, 0.65)])],
}


def enter(launch, **settings):
    player = launch(**settings)
    player.scene.go(routes.Lab("symbols"))
    player.frame()
    return player


def name(player, text):
    player.send(pygame.TEXTINPUT, text=text)
    player.press("Enter")


def test_name_draw_train_and_play(launch):
    player = enter(launch)
    player.press("N")
    name(player, "peak, =")
    for strokes in SHAPES.values():
        player.trace(strokes)
        player.press("Space", "→")
    player.press("T")
    player.wait_for(lambda: not player.scene.trainer)
    player.trace(SHAPES["="])
    assert player.scene.bars.classes == ("=", "peak")
    assert player.scene.bars.target[0] > 0.8

    player.press("P")
    game = player.scene.round
    player.trace(next(strokes for label, strokes in SHAPES.items() if label != game.prompt))
    player.wait(0.7)
    assert not game.answers
    player.press("Space")
    player.trace(SHAPES[game.prompt])
    player.wait(0.7)
    player.press(*["Space"] * 6)
    assert game.is_over and game.score == 1
    player.press("1", "A")
    assert player.screen == "Symbols"
    assert len(player.user.symbols.current.of(game.prompts[0])) == 2
    player.press("Esc")
    assert player.screen == "Lab"


def test_rename_remove_and_put_back(launch):
    player = enter(launch)
    symbols = player.user.symbols.current
    finish(symbols.add(new_example(SHAPES["peak"], "a")))
    player.point_at((1, 1))
    player.press("T")
    assert not player.scene.trainer and "two symbols" in player.app.toast
    player.press("R")
    name(player, "b")
    player.wait_for(lambda: not player.scene.errand.is_busy)
    player.press("Del")
    assert (symbols.classes, symbols.examples) == (["ab"], {})
    player.press("U", "W")
    assert not player.user.symbols.current.classes
    player.press("S")
    player.wait_for(lambda: not player.scene.errand.is_busy)
    assert len(player.user.symbols.current.of("ab")) == 1


@pytest.mark.parametrize("left_handed", [False, True])
def test_forty_symbols_fit(launch, left_handed):
    player = enter(launch, left_handed=left_handed)
    player.press("N")
    name(player, ",".join(f"sign {number}" for number in range(41)))
    assert "40" in player.scene.naming.problem
    player.press(*["Backspace"] * len("sign 40"), "Enter")
    boxes = [control.box for control in player.scene.controls.all.values() if control.box]
    window = Box(0, 0, 800 / player.app.scale, 600 / player.app.scale)
    assert len(boxes) > 40
    assert all(window.holds(box.at(0, 0)) and window.holds(box.at(1, 1)) for box in boxes)
    assert (player.scene.pad.box.x < 100) == left_handed


def test_a_dropped_file_joins_the_set_over_several_frames(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(errand, "SECONDS_A_FRAME", -1)
    lines = [text for label, strokes in SHAPES.items() for text in new_example(strokes, label)]
    (tmp_path / "good.jsonl").write_text("\n".join(lines))
    (tmp_path / "bad.jsonl").write_text("\n".join([*lines, "{"]))
    player = enter(launch)
    for file, words, classes in (("bad", "row 3", []), ("good", ": 2.", list(SHAPES))):
        player.drop(tmp_path / f"{file}.jsonl")
        assert player.scene.errand.is_busy
        player.wait(0.2)
        assert words in player.app.toast and player.scene.symbols.classes == classes
