"""What is stored, and how it is read again."""

import json
import shutil
from itertools import islice

import pytest

from game.services import scores
from game.services.settings import Preferences
from nn import digits
from nn.digits.formats.drawings import Drawing
from nn.digits.synthetic.handwriting import model_digit
from nn.errors import InputError
from tests.game.services.stored import VERSION_1, add_score, contents, read_everything, score


def test_version_1_opens_whole(folder, open_user, mnist):
    shutil.copytree(VERSION_1, folder)
    user = open_user()
    settings, runs, taught, models = read_everything(user)
    assert settings == Preferences("old", False, True, True, True, True)
    assert runs == [score(230)._replace(name="run")]
    assert user.scores.rounds(runs[0]) == ((7, 1.5, 230),)
    assert taught["seven"].label == "7"
    assert taught["seven"].strokes[0].tolist() == [[0.3, 0.2], [0.7, 0.2], [0.45, 0.85]]
    old, test = models["old"], mnist.test
    for model in (old, old.base):
        accuracy = digits.evaluate(model, test).accuracy
        assert accuracy == pytest.approx(model.card.mnist_accuracy, abs=3e-4)
        assert accuracy > 0.9
    assert user.store.notices == []


def test_the_top_ten_is_the_best_of_the_ranked(user):
    for points in range(13):
        add_score(user, points, "untimed" * (points == 12))
    top = user.scores.history().top("classic", "normal")
    assert [run.points for run in top] == list(range(11, 1, -1))


@pytest.mark.parametrize(
    "name", ["../x", "/tmp/x", "a\\b", "C:x", "..", "", "nul", "a\0", "shipped", "sigmoid-2"]
)
def test_a_name_cannot_leave_the_shelf_or_take_anothers(user, folder, small_model, name):
    user.shelf.add(small_model)
    user.shelf.add(small_model)
    before = contents(folder.parent)
    with pytest.raises(InputError):
        user.shelf.rename("sigmoid", name)
    assert contents(folder.parent) == before


def test_a_chosen_model_outside_the_shelf_is_not_opened(user, folder, small_model):
    user.shelf.path(user.shelf.add(small_model)).rename(folder / "outside.npz")
    user.settings.change(model="../outside")
    assert user.shelf.in_use()[0] == "shipped"


def test_a_medal_won_with_version_1_is_kept(user, folder):
    record = json.loads((VERSION_1 / "scores" / "run.json").read_text()) | {"points": 4300}
    (folder / "scores").mkdir(parents=True)
    (folder / "scores" / "run.json").write_text(json.dumps(record))
    assert user.scores.history().best_medal("classic", "normal") == "gold"


def test_a_name_can_change_its_capitals(user, small_model):
    user.shelf.rename(user.shelf.add(small_model), "Sigmoid")
    assert user.shelf.names() == ["shipped", "Sigmoid"]


def test_a_lesson_removed_in_one_copy_is_gone_in_the_other(open_user):
    one, other = open_user(), open_user()
    name = one.taught.add(Drawing(model_digit(3), "3"), one.now())
    assert list(one.taught.all()) == list(other.taught.all()) == [name]
    other.taught.remove(name)
    assert one.taught.all() == {}


def test_a_users_own_drawings_file_can_be_taught_and_edited(user, folder):
    records = [Drawing(model_digit(2), label).to_json() for label in ("2", "A", "3", None, "4")]
    path = folder / "taught" / "mine.jsonl"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"\xef\xbb\xbf" + "\r\n".join(map(json.dumps, records)).encode())
    names = {drawing.label: name for name, drawing in user.taught.all().items()}
    assert sorted(names) == ["2", "3", "4"]
    assert ["2 that cannot be taught" in notice for notice in user.store.notices] == [True]
    user.taught.remove(names.pop("3"))
    assert set(user.taught.all()) == set(names.values())
    assert list(map(json.loads, path.read_text().splitlines())) == records[:2] + records[3:]


@pytest.fixture
def indexed(open_user, folder, monkeypatch):
    """The files of three scores, which the index holds."""
    monkeypatch.setattr(scores, "MOST_UNINDEXED", 2)
    user = open_user()
    for points in range(3):
        add_score(user, points)
    user.scores.history()
    return sorted(folder.glob("scores/*.json"))


def points_of(user):
    return [run.points for run in user.scores.history().scores]


def test_an_indexed_score_is_not_read_again(indexed, open_user, monkeypatch):
    monkeypatch.delattr(scores, "_parse")
    assert points_of(open_user()) == [0, 1, 2]


def test_the_files_overrule_the_index(indexed, open_user):
    indexed[0].unlink()
    indexed[1].write_text(indexed[1].read_text().replace('"points": 1', '"points": 100'))
    indexed[2].write_text("")
    add_score(open_user(), 7)
    user = open_user()
    assert points_of(user) == [100, 7]
    assert ["damaged" in notice for notice in user.store.notices] == [True]


@pytest.mark.parametrize("kept", [0, 9, -1])
def test_a_damaged_index_is_made_again_without_a_word(indexed, open_user, folder, kept):
    index = folder / "scores" / scores.INDEX
    whole = index.read_bytes()
    index.write_bytes(whole[:kept])
    user = open_user()
    assert (points_of(user), user.store.notices, index.read_bytes()) == ([0, 1, 2], [], whole)


def test_a_reading_that_is_dropped_half_way_loses_no_score(indexed, open_user):
    for steps in range(4):
        user = open_user()
        list(islice(user.scores.read(), steps))
        assert points_of(user) == [0, 1, 2]
