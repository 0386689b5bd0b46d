import multiprocessing
import os
import shutil

import numpy as np
import pytest

from nn.digits import shipped
from nn.digits.training import recipes


def train_sigmoid(player):
    player.press("R")
    player.click("sigmoid")
    player.click("Start training")
    player.wait_for(lambda: player.screen == "Report")


def test_the_player_chooses_and_the_shipped_model_can_be_restored(launch, folder):
    player = launch()
    train_sigmoid(player)
    assert player.user.recogniser.name == "shipped"
    assert player.scene.outcome.rival_accuracy > 0.9
    player.press("2", "3", "5", "4", "S")
    player.click("4 read as 9")
    assert player.scene.cell == 49
    player.wait_for(lambda: "Saved the figures" in player.app.toast)
    assert len(list(folder.glob("figures/*/*.png"))) == 4
    player.click("Use the new one")

    player = launch()
    assert player.user.recogniser.name == "sigmoid"
    player.press("M")
    player.click("model shipped")
    player.click("Use")
    assert launch().user.recogniser.name == "shipped"


def test_an_own_network_can_be_drawn_against_paused_and_cancelled(launch):
    player = launch()
    player.press("R", "6")
    player.scene.controls.focus = "Epochs"
    player.press(*"→" * 5)
    player.scene.controls.focus = "Layer 2"
    player.press("→")
    player.click("Start training")
    scene = player.scene
    assert (scene.job.recipe.epochs, scene.job.recipe.hidden) == (100, (128, 4))
    player.wait_for(lambda: scene.snapshot)
    player.draw(1)
    assert scene.pad.reading(scene.snapshot.model)
    player.press("P")
    with pytest.raises(TimeoutError):
        player.wait_for(lambda: False, 0.5)
    done = scene.done
    with pytest.raises(TimeoutError):
        player.wait_for(lambda: scene.done > done, 0.4)
    player.press("P")
    player.wait_for(lambda: scene.done > done)
    player.press("Esc")
    player.wait_for(lambda: not multiprocessing.active_children())
    assert (player.screen, player.user.shelf.names()) == ("Retrain", ["shipped"])
    assert player.app.state.last_curve.points


def test_a_failure_shows_on_the_screen(launch, tmp_path):
    (tmp_path / "mine.csv").write_text("1,2,3\n")
    player = launch()
    player.drop(tmp_path / "mine.csv")
    player.press("Enter")
    player.wait_for(lambda: player.scene.failure)
    assert "mine.csv: row 1" in player.scene.failure
    player.press("Esc")
    assert player.screen == "Retrain"


def test_skipped_files_are_named_on_the_screen(launch, tmp_path):
    (tmp_path / "mine").mkdir()
    shutil.copy(shipped.SMALL_SET_FILES[1], tmp_path / "mine" / "rows.csv")
    (tmp_path / "mine" / "notes.txt").write_text("for Tuesday")
    player = launch()
    player.press("R")
    player.click("sigmoid")
    player.drop(tmp_path / "mine")
    player.press("Enter")
    player.wait_for(lambda: "Skipped notes.txt" in player.app.toast)
    player.wait_for(lambda: player.screen == "Report")
    player.click("Skipped files")
    assert [item.files for item in player.scene.skipped] == [1]


@pytest.fixture
def brief_standard(monkeypatch):
    monkeypatch.setattr(recipes, "STANDARD", recipes.CUSTOM.adjusted(epochs=0.2))


def test_retrain_at_launch_ends_on_the_choice(launch, brief_standard):
    player = launch("draw", "--retrain")
    player.wait_for(lambda: player.screen == "Report")
    player.press("Esc")
    assert (player.screen, player.user.recogniser.name) == ("FreeDraw", "shipped")


def test_without_weights_it_trains_once(launch, brief_standard, monkeypatch, tmp_path):
    monkeypatch.setattr(shipped, "MODEL_FILE", tmp_path / "missing.npz")
    monkeypatch.setattr(shipped, "model", shipped.model.__wrapped__)
    player = launch()
    assert player.screen == "Training"
    player.wait_for(lambda: player.screen == "Menu")
    assert launch().screen == "Menu"


def test_rename_and_delete(launch, user, small_model):
    player = launch(model=user.shelf.add(small_model))
    assert not player.app.window.is_typing
    player.press("M", "R", "a", "/", "Enter")
    assert player.scene.problem
    player.press("Backspace", "r", "Enter")
    assert launch().user.recogniser.name == "ar"
    assert not player.app.window.is_typing
    player.press("Del", "Esc")
    assert "ar" in user.shelf.names()
    player.press("Backspace", "Enter")
    assert user.shelf.names() == ["shipped"]
    assert player.user.recogniser.name == "shipped"


def test_a_long_shelf_is_read_a_page_at_a_time(launch, user, small_model, monkeypatch):
    names = [user.shelf.add(small_model) for _ in range(20)]
    for age, name in enumerate(names):
        os.utime(user.shelf.path(name), (1e9 - age, 1e9 - age))
    user.shelf.path(names[0]).write_bytes(b"PK")
    player, read = launch(), []
    get = player.user.shelf.get
    monkeypatch.setattr(player.user.shelf, "get", lambda name: read.append(name) or get(name))
    player.press("M")
    player.wait(0.3)
    assert read == names[:7] and "is damaged" in player.app.toast
    player.click(f"model {names[0]}")
    player.press("U")
    assert player.user.recogniser.name == "shipped"
    player.press("PgUp")
    player.click(f"model {names[-1]}")
    player.press("U")
    assert player.user.recogniser.name == names[-1]


def test_a_model_of_something_other_than_digits_is_not_advised_for_play(launch, tmp_path):
    labels = np.arange(400) % 10
    np.savez(tmp_path / "greys.npz", x=np.tile(25 * labels, (28, 28, 1)).T.astype("u1"), y=labels)
    player = launch()
    player.press("R", "2")
    player.drop(tmp_path / "greys.npz")
    player.press("Enter")
    player.wait_for(lambda: player.screen == "Report")
    outcome = player.scene.outcome
    assert outcome.test.accuracy > outcome.rival_accuracy and not player.scene.is_better
