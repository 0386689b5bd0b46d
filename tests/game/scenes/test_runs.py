"""Kept runs, comparing them, a diverged run, and the experiments."""

import csv
import re
from dataclasses import replace

import numpy as np
import pygame
import pytest
from PIL import Image

from game.services import experiments
from game.services.runs import Run, as_run, differences
from game.ui import theme
from nn import digits
from nn.digits.training.events import Curve, CurvePoint
from nn.work import Notice, events


def outcome_of(mnist, **settings):
    work = digits.train_stepwise("custom", data=mnist.train[:600], curves=True, **settings)
    *news, last = events(work)
    return last.result, news


def runs_of(experiment):
    return [e.run for e in experiments.conduct(experiment) if isinstance(e, experiments.Tried)]


def test_runs_are_kept_and_compared_by_what_differs(launch, user, mnist, folder):
    runs = [
        as_run(f"={rate}", outcome_of(mnist, learning_rate=rate, epochs=2)[0])
        for rate in (0.001, 0.01)
    ]
    for run in runs:
        user.runs.add(run, user.now())
    player = launch()
    player.press("B", "4", "R")
    assert list(player.scene.kept.ticked.values()) == runs
    assert differences(runs) == {"learning rate": ["0.001", "0.01"]}
    player.press("P")
    player.wait_for(lambda: "Saved the figures" in player.app.toast)
    rows = list(csv.DictReader(next(folder.rglob("curves.csv")).read_text().splitlines()))
    assert len(rows) == sum(len(run.curve.points) for run in runs)
    assert rows[0]["run"] == "run 1: =0.001"
    assert np.asarray(Image.open(next(folder.rglob("compared.png")))).mean() > 200
    player.press("1", "Del", "Y")
    assert [run.title for run in player.scene.kept.listed.values()] == ["=0.01"]


def test_a_diverged_run_can_be_looked_at_and_only_its_curves_are_kept(launch):
    player = launch()
    player.press("R", "6")
    scene = player.scene
    scene.recipe = scene.custom.adjusted(optimiser="sgd", learning_rate=1000)
    player.press("Enter")
    player.wait_for(lambda: player.scene.failure)
    player.press("Enter", "2", "3", "4")
    assert (player.screen, player.user.shelf.names()) == ("Report", ["shipped"])
    assert "Use the new one" not in player.scene.controls.all
    player.press("1")
    player.wait(0.1)
    loss_chart = pygame.surfarray.array3d(player.app.window.surface)[100:380, 150:480]
    assert np.abs(loss_chart - theme.WARM).max(axis=2).min() < 30
    player.press("C")
    (run,) = player.scene.kept.ticked.values()
    assert run.has_diverged and run.curve.points[0].train_loss > 10
    player.press("Esc")
    assert player.screen == "Report"


def test_a_run_that_is_only_too_slow_has_not_diverged(mnist):
    outcome, news = outcome_of(mnist, optimiser="sgd", learning_rate=1e-7, epochs=1)
    assert outcome.test.accuracy < 0.2
    assert any(isinstance(event, Notice) and "larger rate" in event.text for event in news)


@pytest.mark.parametrize(
    ("number", "holds"),
    [
        (0, lambda slow, right, wild: right > max(slow, wild) + 0.2),
        (1, lambda flat, hidden: hidden > flat + 0.02 > 0.87),
        (2, lambda flat, linear, relu: relu > max(flat, linear) + 0.02),
        (4, lambda dense, filters: filters > dense + 0.04),
        (5, lambda seen, unseen: seen > 0.8 and unseen == 0),
    ],
)
def test_each_experiment_bears_its_answer_out(number, holds):
    runs = runs_of(number)
    assert [run.has_diverged for run in runs[2:]] == [number == 0] * len(runs[2:])
    assert holds(*(run.accuracy for run in runs)), [run.accuracy for run in runs]


def test_a_network_overfits_and_dropout_holds_it_back():
    plain, dropout = ([p.held_out_loss for p in run.curve.points] for run in runs_of(3))
    assert plain[-1] > 1.5 * min(plain) and plain[-1] > 1.2 * dropout[-1]


def test_an_experiment_is_answered_on_the_screen(launch):
    player = launch()
    player.press("B", "4", "2", "Enter")
    player.wait_for(lambda: player.scene.questions.answer)
    assert len(re.findall(r"\d\d%", player.scene.questions.answer)) == 2
    player.press("R")
    assert list(differences(list(player.scene.kept.ticked.values()))) == ["hidden"]


@pytest.mark.parametrize(
    "curve",
    ["[", '[[[1, NaN, 0, 0, 0]], 9, ""]', '[[[1, 1, 7, 1, 7]], 9, ""]', '[[], -1, ""]',
     '[[[1, 1]], 9, ""]', '[[[1, 1, 0, 1, 0]], "9", ""]', "null"],
)  # fmt: skip
def test_a_damaged_run_is_set_aside_and_the_others_are_shown(launch, user, folder, curve):
    sound = Run("sound", "", {}, Curve((CurvePoint(1, 2.0, 0.1, 2.0, 0.1),), 9), 0.5, False)
    user.runs.add(sound, user.now())
    path = folder / "runs" / f"{user.runs.add(replace(sound, curve='X'), user.now())}.json"
    path.write_text(path.read_text().replace('"X"', curve))
    player = launch()
    player.press("B", "4", "R")
    assert list(player.scene.kept.ticked.values()) == [sound]
    assert "is damaged" in player.app.toast and not path.exists()


def test_a_run_that_the_disk_refused_can_be_compared_and_is_saved_with_the_next(open_user, folder):
    user, run = open_user(), Run("first", "", {}, Curve(), None, False)
    folder.mkdir(exist_ok=True)
    (folder / "runs").touch()
    assert user.runs.get(user.runs.add(run, user.now())) == run
    assert "Cannot save" in user.store.notices[0]
    (folder / "runs").unlink()
    user.runs.add(run, user.now())
    assert len(open_user().runs.names()) == 2
