import json

import numpy as np
import pygame
import pytest
from PIL import Image

from benchmarks.photos import Scene, photo
from game.scenes.parts.follower import QUICK_STROKES
from nn import digits
from nn.digits.synthetic.handwriting import model_digit
from scripts.pens import side_by_side


@pytest.fixture
def player(launch):
    return launch("draw")


def test_every_digit_is_read_and_a_blank_is_not(player):
    for digit in range(10):
        assert player.scene.reading is None
        player.draw(digit)
        player.press("Space")
        assert player.scene.reading.digit == digit == player.scene.bars.shown.argmax()
        player.press("C")


def test_holding_d_draws_without_a_button(player):
    box = player.scene.pad.box
    player.point_at(box.at(0.5, 0.2))
    player.send(pygame.KEYDOWN, key=pygame.K_d)
    player.point_at(box.at(0.5, 0.8))
    player.send(pygame.KEYUP, key=pygame.K_d)
    player.point_at(box.at(0.9, 0.8))
    assert player.scene.reading.digit == 1


def test_a_touch_counts_once(player):
    place = player.pixel(player.scene.pad.box.centre)
    for finger, mouse in (
        (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
        (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
    ):
        player.send(finger, x=place[0] / 800, y=place[1] / 600, finger_id=0)
        player.send(mouse, pos=place, button=1, touch=True)
    assert len(player.scene.pad.canvas.strokes) == 1


def test_erased_ink_is_gone_from_the_reading_and_the_saved_files(player, folder):
    bar = np.array([[0.05, 0.5], [0.25, 0.5]])
    player.trace([*model_digit(1), bar])
    player.trace([bar], button=pygame.BUTTON_RIGHT)
    player.press("S", "S")
    assert player.scene.reading.digit == 1
    first, _ = sorted(folder.glob("drawings/*.jsonl"))
    assert len(json.loads(first.read_text())["strokes"]) == 1
    assert digits.read(first.with_suffix(".png")).digit == 1
    player.press("Z")
    assert len(player.scene.pad.canvas.strokes) == 2


def test_a_dropped_picture_is_read(player, mnist, tmp_path):
    Image.fromarray(255 - mnist.test.images[0]).resize((300, 300)).save(tmp_path / "a.jpg")
    player.drop(tmp_path / "a.jpg")
    player.wait_for(lambda: player.scene.reading)
    assert player.scene.reading.digit == 7
    player.drop(tmp_path / "gone.png")
    player.wait_for(lambda: "gone.png" in player.app.toast)


def test_a_20x20_model_brings_a_20x20_canvas_and_can_be_compared(launch, user, small_model):
    player = launch("draw", model=user.shelf.add(small_model))
    player.draw(3)
    player.press("M", "Space")
    assert player.scene.pad.canvas.cells.shape == (20, 20)
    assert player.scene.rival[0] == "shipped"
    assert player.scene.rival_bars.shown.argmax() == 3


@pytest.mark.parametrize("model", ["shipped", "sigmoid"])
def test_looking_inside(launch, user, small_model, model):
    user.shelf.add(small_model)
    player = launch("draw", model=model)
    player.press("L")
    player.draw(7)
    scene = player.scene
    for down in np.linspace(0.15, 0.75, 20):
        player.point_at((260, 720 * down))

    def evidence():
        player.wait(0.3)
        field = scene.inside.tint(scene.pad.canvas)
        return (field * scene.pad.canvas.cells).sum()

    for_seven = evidence()
    player.click("evidence for 6")
    assert for_seven > max(evidence(), 0)


def test_the_bars_and_the_keys_follow_the_model(launch, user, shapes_model):
    player = launch("draw", model=user.shelf.add(shapes_model))
    player.draw(0)
    player.press("Space", "3", "L")
    assert player.scene.bars.classes == ("circle", "=", "star")
    assert player.scene.bars.shown.sum() == pytest.approx(1)
    assert "evidence for star" in player.scene.controls.all
    assert not player.user.taught.all()


def number(text):
    return [
        np.add(stroke, (0.62 * at, 0))
        for at, digit in enumerate(text)
        for stroke in model_digit(int(digit))
    ]


def test_the_wide_grid_reads_a_number_and_the_bars_follow_the_pointer(player):
    player.press("W")
    player.trace(number("4207"))
    player.point_at((0, 0))
    assert player.scene.reading.text == "4207"
    assert player.scene.bars.target.argmax() == 7
    player.point_at(player.scene.pad.place((1.12, 0.5)))
    assert player.scene.bars.target.argmax() == 2
    player.press("2")
    (taught,) = player.user.taught.all().values()
    assert digits.read(taught.strokes).text == "2"
    player.press("S", "W")
    assert player.scene.reading is None
    assert digits.read(next(player.user.store.folder.glob("drawings/*.jsonl"))).text == "4207"


def test_many_strokes_are_read_between_frames_and_can_be_taught_at_once(player):
    player.press("W")
    written = [
        [line[at : at + 25] for line in model_digit(digit) for at in range(0, len(line) - 1, 24)]
        for digit in (4, 5) * 4
    ]
    player.trace(side_by_side(written, (0.1, 0.3), 0.4))
    assert len(player.scene.pad.canvas.strokes) > QUICK_STROKES + len(written[-1])
    player.point_at((0, 0))
    player.wait_for(lambda: player.scene.reading.text == "45454545", 20)
    player.press(*"Z" * len(written[-1]), "4")
    (taught,) = player.user.taught.all().values()
    assert len(taught.strokes) == len(written[-2])
    assert digits.read(taught.strokes).text == "4"


def test_a_full_canvas_says_so(player, monkeypatch):
    monkeypatch.setattr("game.rules.canvas.MOST_POINTS", 20)
    player.draw(8)
    assert "full" in player.app.toast


def test_a_dropped_page_is_marked_and_its_text_can_be_copied(player, tmp_path, monkeypatch):
    text, copied = "2047\n3586", []
    monkeypatch.setattr("game.ui.clipboard.copy", copied.append)
    photo(text, Scene(), np.random.default_rng(0)).save(tmp_path / "page.jpg")
    player.drop(tmp_path / "page.jpg")
    player.wait_for(lambda: player.scene.reading)
    player.wait(1)
    player.point_at(player.scene.sheet.view.boxes[5].centre)
    player.press("T")
    assert player.scene.bars.target.argmax() == 5
    assert copied == [text]
