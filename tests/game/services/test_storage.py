"""Nothing that a user has stored is ever lost."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from game.services.history import Score
from game.services.places import ROOT
from game.services.settings import Preferences
from nn import digits
from nn.digits.formats.drawings import Drawing
from nn.digits.synthetic.handwriting import model_digit
from nn.errors import InputError

VERSION_1 = ROOT / "tests" / "version1"
STORED = [
    "settings.json",
    "scores/run.json",
    "taught/seven.jsonl",
    "storm.json",
    "practice.json",
    "player.json",
    "players.json",
    "models/old.npz",
]


def score(points, unranked=""):
    return Score("classic", points, "2027-03-04T10:00:00", "shipped", unranked)


def add_score(user, points, unranked=""):
    return user.scores.add(score(points, unranked), ((7, 1.5, points),), user.now())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def read_everything(user):
    user.players.all()
    return user.settings.now, user.scores.history().scores, user.taught.all(), user.shelf.all()


def write_everything(user, model):
    user.settings.change(sound=True)
    user.practice.note("Add to 5", "2 + 2", 1, 740_000)
    user.storm.award("normal", "Dusk Meadow", 2)
    add_score(user, 5)
    user.taught.add(Drawing(model_digit(3), "3"), user.now())
    user.shelf.replace_personal(model)
    return user.shelf.add(model)


@pytest.fixture
def stored(folder):
    shutil.copytree(VERSION_1, folder)


def test_version_1_opens_whole(stored, open_user, mnist):
    user = open_user()
    settings, scores, taught, models = read_everything(user)
    assert settings == Preferences("old", False, True, True, True, True)
    assert scores == [score(230)._replace(name="run")]
    assert user.scores.rounds(scores[0]) == ((7, 1.5, 230),)
    assert taught["seven"].label == "7"
    assert taught["seven"].strokes[0].tolist() == [[0.3, 0.2], [0.7, 0.2], [0.45, 0.85]]
    old, test = models["old"], mnist.test
    for model in (old, old.base):
        accuracy = digits.evaluate(model, test).accuracy
        assert accuracy == pytest.approx(model.card.mnist_accuracy, abs=3e-4)
        assert accuracy > 0.9
    assert user.store.notices == []


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[1]", b'{"version": 1, "model": 3}'])
def test_a_damaged_file_is_set_aside_and_named(
    stored, open_user, folder, small_model, name, damage
):
    for _ in range(2):
        (folder / name).write_bytes(damage)
        user = open_user()
        read_everything(user)
        write_everything(user, small_model)
        assert [n for n in user.store.notices if "damaged" in n and (folder / name).name in n]
    for number in (1, 2):
        assert (folder / f"{name}.damaged-{number}").read_bytes() == damage


@pytest.mark.parametrize("name", STORED[:-1])
def test_a_newer_file_is_left_untouched(stored, open_user, folder, small_model, name):
    (folder / name).write_text('{"version": 99}')
    user = open_user()
    read_everything(user)
    write_everything(user, small_model)
    assert (folder / name).read_text() == '{"version": 99}'
    assert ["newer release" in notice for notice in user.store.notices] == [True]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_a_full_or_read_only_disk_loses_nothing_and_says_so_once(
    stored, open_user, folder, small_model, monkeypatch, call, code
):
    real_open = type(folder).open

    def refuse(subject, mode="r", *arguments, **options):
        if call == "open" and "r" in mode:
            return real_open(subject, mode, *arguments, **options)
        raise OSError(code, os.strerror(code))

    before, user = contents(folder), open_user()
    monkeypatch.setattr(os if call == "fsync" else type(folder), call, refuse)
    name = write_everything(user, small_model)
    assert contents(folder) == before
    assert not list(folder.rglob(".*"))
    assert ["Cannot save" in notice for notice in user.store.notices] == [True]
    assert user.shelf.get(name) is small_model
    assert len(user.scores.history().scores) == len(user.taught.all()) == 2


def test_teaching_leaves_a_newer_personal_model_alone(stored, open_user, folder, small_model):
    path = folder / "models" / "my handwriting.npz"
    np.savez(path, header='{"version": 99}')
    before = path.read_bytes()
    open_user().shelf.delete("my handwriting")
    open_user().shelf.replace_personal(small_model)
    assert path.read_bytes() == before


def test_being_killed_in_a_save_loses_nothing(stored, open_user, folder):
    before = contents(folder)
    program = (
        "import os; from game.services.user_folder import UserFolder;"
        "from game.services import places;"
        "os.fsync = lambda file: os._exit(9);"
        "UserFolder(places.user_path()).settings.change(sound=True)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 9
    (folder / "models" / ".quick.claim").touch()  # as the first release left them
    user = open_user()
    read_everything(user)
    assert contents(folder) == before
    assert user.store.notices == []
    leftovers = list(folder.rglob(".*"))
    assert len(leftovers) == 3  # for all that it knows, another copy is still writing them
    for path in leftovers:
        os.utime(path, (1e9, 1e9))
    open_user()
    assert not list(folder.rglob(".*"))


def test_two_copies_at_once_lose_nothing(open_user, small_model):
    def play(user):
        for points in range(8):
            add_score(user, points)
            user.shelf.add(small_model)

    one, other = open_user(), open_user()
    with ThreadPoolExecutor() as pool:
        list(pool.map(play, (one, other)))
    one.settings.change(untimed=True)
    other.settings.change(sound=False)
    later = open_user()
    assert len(later.scores.history().scores) == len(one.scores.history().scores) == 16
    assert len(later.shelf.names()) == 17
    assert later.settings.now == Preferences(untimed=True, sound=False)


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
