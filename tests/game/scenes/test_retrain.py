import multiprocessing

import pytest

from game.services import places
from nn.digits.training import recipes


def train_sigmoid(player):
    player.press("R")
    player.click("sigmoid")
    player.click("Start training")
    player.wait_for(lambda: player.screen == "Report")


def test_the_player_chooses_and_the_shipped_model_can_be_restored(launch, folder):
    player = launch()
    train_sigmoid(player)
    assert player.home.recogniser.name == "shipped"
    assert player.scene.outcome.rival_accuracy > 0.9
    player.press("2", "3", "5", "4", "S")
    player.click("4 read as 9")
    assert player.scene.cell == 49
    player.wait_for(lambda: "Saved the figures" in player.app.toast)
    assert len(list(folder.glob("figures/*/*.png"))) == 4
    player.click("Use the new one")

    player = launch()
    assert player.home.recogniser.name == "sigmoid"
    player.press("M")
    player.click("model shipped")
    player.click("Use")
    assert launch().home.recogniser.name == "shipped"


def test_an_own_network_can_be_drawn_against_paused_and_cancelled(launch):
    player = launch()
    player.press("R", "6")
    player.scene.controls.focus = "Epochs"
    player.press(*"→" * 5)
    player.click("Hidden layer 2")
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
    assert (player.screen, player.home.shelf.names()) == ("Retrain", ["shipped"])
    assert player.app.game.last_curve


def test_a_failure_shows_on_the_screen(launch, tmp_path):
    (tmp_path / "mine.csv").write_text("1,2,3\n")
    player = launch()
    player.drop(tmp_path / "mine.csv")
    player.press("Enter")
    player.wait_for(lambda: player.scene.failure)
    assert "mine.csv: row 1" in player.scene.failure
    player.press("Esc")
    assert player.screen == "Retrain"


@pytest.fixture
def brief_standard(monkeypatch):
    monkeypatch.setattr(recipes, "STANDARD", recipes.CUSTOM.adjusted(epochs=0.2))


def test_retrain_at_launch_ends_on_the_choice(launch, brief_standard):
    player = launch("draw", "--retrain")
    player.wait_for(lambda: player.screen == "Report")
    player.press("Esc")
    assert (player.screen, player.home.recogniser.name) == ("FreeDraw", "shipped")


def test_without_weights_it_trains_once(launch, brief_standard, monkeypatch, tmp_path):
    monkeypatch.setattr(places, "SHIPPED_MODEL", tmp_path / "missing.npz")
    player = launch()
    assert player.screen == "Training"
    player.wait_for(lambda: player.screen == "Menu")
    assert launch().screen == "Menu"


def test_rename_and_delete(launch, home, small_model):
    player = launch(model=home.shelf.add(small_model))
    player.press("M", "R", "a", "/", "Enter")
    assert player.scene.problem
    player.press("Backspace", "r", "Enter")
    assert launch().home.recogniser.name == "ar"
    player.press("Del", "Esc")
    assert "ar" in home.shelf.names()
    player.press("Del", "Enter")
    assert home.shelf.names() == ["shipped"]
    assert player.home.recogniser.name == "shipped"
