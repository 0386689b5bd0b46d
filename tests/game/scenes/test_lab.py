"""The Lab's menu and its first three rooms."""

import math
from copy import deepcopy

import numpy as np
import pygame
import pytest

from game.services import errand
from game.ui import text
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.patchwork import Patchwork

ROOMS = {"1": "OneNeuron", "2": "OneStep", "3": "BreakIt"}


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Work is done in the frame that starts it, so that no test depends on the machine's speed."""
    monkeypatch.setattr(errand, "SECONDS_A_FRAME", math.inf)


@pytest.fixture
def enter(launch, user):
    def enter(key, model=None, **settings):
        settings |= {"model": user.shelf.add(model)} if model else {}
        player = launch(**{"reduced_motion": True} | settings)
        player.press("B", key)
        assert player.screen == ROOMS[key]
        player.wait(0.1)
        press = player.press
        player.press = lambda *keys: [(press(key), player.wait(0.08)) for key in keys]  # for panels
        return player

    return enter


@pytest.fixture
def read(monkeypatch):
    """Gives every text on a player's screen, in order. None may be cut short."""

    def read(player):
        shown, draw, render = [], Painter.text, text.render

        def whole(words, pixels, bold, colour, room):
            assert text.width(words, pixels, bold) <= room, words
            return render(words, pixels, bold, colour, room)

        def noted(paint, words, *arguments, **options):
            shown.append(words)
            draw(paint, words, *arguments, **options)

        with monkeypatch.context() as patch:
            patch.setattr(Painter, "text", noted)
            patch.setattr(text, "render", whole)
            patch.setattr(Patchwork, "draw", lambda *arguments: arguments[-1]())
            player.send(pygame.WINDOWEXPOSED)
        return shown

    return read


def above(shown, caption):
    """The figure that has this caption."""
    return float(shown[shown.index(caption) - 1].replace("−", "-"))


def click_at(player, point, button=pygame.BUTTON_LEFT):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=player.pixel(point), button=button)


def test_a_filters_numbers_add_up_wherever_its_window_is(enter, read):
    player = enter("1")
    scene = player.scene
    row, column = scene.choice.window(scene.trace)
    player.press("I", "J")
    shown = read(player)
    start = shown.index("in the window") + 1
    patch = scene.pad.canvas.image[2 * row - 2 :, 2 * column - 2 :][:4, :4].ravel()
    inputs = (patch - 33.3) / 78.6
    assert [float(s.replace("−", "-")) for s in shown[start : start + 16]] == pytest.approx(
        inputs, abs=0.006
    )
    layer, index = scene.model.network.layers[0], scene.choice.index
    total = inputs @ layer.weights[index].ravel() + layer.bias[index, 0]
    assert above(shown, "sum") == pytest.approx(total, abs=0.006)
    assert above(shown, "these 16 products") + above(shown, "bias") == pytest.approx(
        above(shown, "sum")
    )
    assert above(shown, "ReLU") == max(above(shown, "sum"), 0)
    player.press("S")
    player.wait(0.5)
    assert scene.choice.place == (row - 1, column + 1)


def test_switching_off_moves_the_bars_and_the_accuracy_but_not_the_model(enter, small_model):
    player = enter("1", small_model)
    scene, weights = player.scene, deepcopy(small_model.network.parameters)
    player.draw(7)
    intact = scene.score.now
    assert scene.verdict()[0] == "7" and intact > 0.75
    player.press("2", "Space")  # the liveliest answer
    assert scene.bars.target[7] == 0 and 0.05 < intact - scene.score.now < 0.15
    player.press("A")
    assert scene.score.now == intact
    player.press("1", *"HHHHH")
    assert scene.switches.count_off == 97 and scene.score.now < 0.5
    for kept, now in zip(weights, player.user.recogniser.model.network.parameters, strict=True):
        np.testing.assert_array_equal(kept, now)


def test_dead_neurons_are_counted_and_any_neuron_can_be_clicked(enter, read, small_model):
    model = deepcopy(small_model)
    model.network.layers[1].weights[[4, 9]] = -1
    player = enter("1", model)
    assert "2 dead" in read(player)
    place = player.scene.board.mosaic.cell(9).centre
    click_at(player, place)
    assert "Neuron 10 is dead: no test digit ever moves it." in read(player)
    click_at(player, place, pygame.BUTTON_RIGHT)
    assert {"1 off", "switched off"} <= set(read(player))


def test_a_step_by_hand_shows_figures_that_can_be_checked(enter, read):
    player = enter("2")
    lesson, phases = player.scene.lesson, []
    step = lesson.step
    for _ in range(9):
        player.press("Space")
        phases.append((lesson.moment.phase.value, lesson.moment.depth, read(player)))
    assert [phase[:2] for phase in phases] == [
        *(("Forward", depth) for depth in (0, 1, 2)),
        ("Loss", 0),
        *(("Error back", depth) for depth in (2, 1, 0)),
        ("Change", 0),
        ("Again", 0),
    ]
    _, _, forward, loss, back, _, _, change, again = (phase[2] for phase in phases)
    chance = above(forward, "softmax")
    assert above(loss, "its loss") == pytest.approx(-math.log(chance), abs=0.03)
    assert above(back, f"answer {step.labels[0]}'s error") == pytest.approx(chance - 1)
    old = above(change, next(words for words in change if words.startswith("a weight of")))
    new = old - 0.1 * above(change, "gradient: mean of error × input")
    assert above(change, "new weight") == pytest.approx(new, abs=2e-4) != old
    assert above(again, "after") < above(again, "loss before")
    player.press("←", "←")
    assert lesson.model is step.before


def test_running_fast_learns_and_a_step_on_your_drawing_moves_its_bar_and_dot(enter):
    player = enter("2")
    scene = player.scene
    assert scene.lesson.survey.accuracy < 0.25
    player.press("F")
    while len(scene.lesson.losses) < 200:
        player.app.step([], 1)
    player.press("F")
    player.draw(4)
    player.wait(0.1)
    assert scene.lesson.survey.accuracy > 0.55
    before, dot = scene.bars.target[2], scene.map_view.dot
    player.press("2", "S")
    for _ in range(9):
        player.app.step([], 2)
    player.wait(0.1)
    assert scene.lesson.step.labels == [2] and scene.lesson.moment.phase.value == "Again"
    assert scene.bars.target[2] > before and not np.allclose(dot, scene.map_view.dot)


def test_too_high_a_rate_is_told_of(enter, read):
    player = enter("2")
    player.press(*"↑↑↑↑F")
    for _ in range(8):
        player.app.step([], 1)
    assert any("Lower the rate" in words for words in read(player))


def test_a_shift_matters_only_without_the_normaliser(enter, small_model):
    player = enter("3", small_model)
    scene = player.scene
    player.draw(3)
    player.point_at(scene.controls.all["Across"].box.centre)
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel(scene.controls.pointer), button=1)
    player.point_at((900, 0))
    player.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    assert scene.damage.across == 10 and scene.verdict()[0] == "3" and not scene.score.has_fallen
    player.press("N")
    assert scene.bars.target[3] < 0.5 and scene.score.now < 0.3
    player.press("R")
    assert scene.verdict()[0] == "3" and scene.score.now == scene.score.first


def test_the_gradient_turns_your_3_into_an_8(enter):
    player = enter("3")
    scene = player.scene
    player.draw(3)
    assert scene.verdict()[0] == "3"
    player.press("F")
    player.wait(4)
    assert scene.verdict()[0] == "8" and 0 < scene.attempt.largest_change < 64
    player.press("F")
    assert scene.verdict()[0] == "3"


@pytest.mark.parametrize(("key", "keys"), [("1", "→MHEC"), ("2", "NNE3→→→→→→"), ("3", "TFWSC")])
def test_a_room_takes_other_classes_fits_rests_and_is_left(enter, read, shapes_model, key, keys):
    player = enter(key, shapes_model, left_handed=True)
    assert player.scene.pad.box.x < 100
    for size, press in zip([(1067, 600), (960, 600), (800, 600)] * 4, keys, strict=False):
        player.resize(size)
        player.press(press)
        window = Box(0, 0, size[0] / player.app.scale, size[1] / player.app.scale)
        assert read(player)
        for box in (control.box for control in player.scene.controls.all.values() if control.box):
            assert window.holds(box.at(0, 0)) and window.holds(box.at(1, 1))
    player.wait(1)
    assert not any(player.app.step([], 1 / 60) for _ in range(120))
    player.press("Esc")
    assert player.screen == "Lab"
    player.press("Esc")
    assert player.screen == "Menu"


def test_an_errand_is_spread_over_frames(monkeypatch):
    monkeypatch.setattr(errand, "SECONDS_A_FRAME", -1)
    results, task = [], errand.Errand()

    def work():
        yield from "ab"
        return "done"

    task.start(work(), results.append)
    assert [task.update() for _ in range(4)] == [False, False, True, False]
    assert results == ["done"]
