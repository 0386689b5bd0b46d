"""Teaching in the window."""

from dataclasses import replace

import numpy as np
import pytest

from game.services import teaching
from game.ui import pictures
from nn import digits
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.synthetic.handwriting import model_digit
from nn.digits.training.lesson_check import HarmfulLessonError
from nn.digits.training.run import run
from nn.work import Notice, events


def labels(player):
    return [drawing.label for drawing in player.user.taught.all().values()]


def wait_until_learnt(player):
    player.wait_for(lambda: not player.user.recogniser.is_learning)


def test_teaching_is_learnt_kept_and_undone(launch, user, small_model):
    player = launch("draw", model=user.shelf.add(small_model))
    player.draw(3)
    player.press("8", "Y", "3")  # a slip, then the digit that was meant
    assert labels(player) == ["3"]
    player.app.close()  # before it has learnt

    player = launch("draw")
    wait_until_learnt(player)
    player = launch()
    assert player.user.recogniser.name == "my handwriting"
    player.press("L")
    player.wait_for(lambda: player.scene.drawings)
    player.click("Undo teaching")
    assert player.user.recogniser.name == "sigmoid"
    player.click(next(iter(player.user.taught.all())))
    player.press("Del")
    assert not player.user.taught.all()
    assert player.user.shelf.names() == ["shipped", "sigmoid"]


def test_each_page_of_taught_drawings_fills_in(launch, user, monkeypatch):
    for number in range(45):
        user.taught.add(Drawing(model_digit(number % 10), str(number % 10), {}), user.now())
    player, sketched = launch(), []
    monkeypatch.setattr(pictures, "sketch", lambda *arguments: sketched.append(arguments))
    player.press("L")
    player.wait_for(lambda: player.scene.drawings)
    for key, count in (("PgDn", 5), ("PgUp", 40)):
        player.press(key)
        player.wait(0.5)
        sketched.clear()
        player.point_at((1, 1))
        assert len(sketched) == count


@pytest.mark.parametrize("answer", ["Enter", "Esc"])
def test_a_wrong_key_is_queried_and_teaches_nothing(launch, answer):
    player = launch("draw")
    player.draw(0)
    player.press("9")
    assert "Yes, it is a 9" in player.scene.controls.all
    player.press(answer)
    assert (labels(player), player.screen) == ([], "FreeDraw")


def test_one_key_takes_back_the_last_lesson(launch):
    player = launch("draw")
    player.draw(0)
    player.press("9", "Y")
    assert labels(player) == ["9"]
    player.press("Del")
    assert labels(player) == []
    assert (player.user.recogniser.name, player.user.recogniser.is_learning) == ("shipped", False)


def test_dictation_keeps_each_digit_that_it_asks_for(launch):
    player = launch()
    player.press("L", "Enter", "Space")
    for digit in range(4):
        player.draw(digit)
        player.press("Space")
    player.press("Del")
    player.draw(8)
    player.press("Space", "Enter", "Esc")  # that is no 3
    assert labels(player) == ["0", "1", "2"]
    assert player.user.recogniser.is_learning


def test_a_lesson_keeps_a_fine_tune_from_the_command_line(launch, user, small_model):
    sevens = to_dataset([Drawing(model_digit(7), "7")])
    tuned = digits.train("personal", data=sevens, model=small_model)
    user.shelf.add(small_model)
    player = launch("draw", model=user.shelf.add(tuned))
    player.draw(3)
    player.press("3")
    wait_until_learnt(player)
    recogniser = player.user.recogniser
    assert recogniser.name == "my handwriting"
    assert np.array_equal(recogniser.model.base.network.parameters[0], tuned.network.parameters[0])
    for name in ("personal", "sigmoid"):
        recogniser.undo_teaching()
        assert recogniser.name == name
    assert len(user.shelf.names()) == 4


def test_undoing_a_fine_tune_of_the_shipped_model_leaves_no_copy(
    launch, user, shipped, small_model
):
    recogniser = launch(model=user.shelf.add(replace(small_model, base=shipped))).user.recogniser
    recogniser.undo_teaching()
    assert (recogniser.name, user.shelf.names()) == ("shipped", ["shipped", "sigmoid"])


def test_a_harmful_drawing_is_named_and_the_rest_are_learnt(monkeypatch, small_model):

    def refusing_nines(job):
        for row in np.flatnonzero(job.data.labels == 9):
            raise HarmfulLessonError(f"{job.sample_names[row]}: harm", row)
        return run(job)

    monkeypatch.setattr("nn.digits.training.run.run", refusing_nines)
    drawings = {"slip": Drawing(model_digit(0), "9"), "good": Drawing(model_digit(3), "3")}
    *news, last = events(teaching.learn("sigmoid", small_model, drawings))
    assert Notice("Your 9, no. 1: harm.") in news
    assert teaching.learnt_by(last.result) == ["good"]
    del drawings["good"]
    assert list(events(teaching.learn("sigmoid", small_model, drawings)))[-1].result is None
