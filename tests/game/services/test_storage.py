"""Nothing that a user has stored is ever lost."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from game.services.places import ROOT
from game.services.scores import Score
from game.services.settings import Choices
from nn.digits.formats.drawings import Drawing
from nn.digits.reading import read
from nn.digits.synthetic.handwriting import model_digit
from nn.errors import InputError

VERSION_1 = ROOT / "tests" / "version1"
STORED = ["settings.json", "scores/run.json", "taught/seven.jsonl", "models/old.npz"]


def score(points, unranked=""):
    return Score("classic", points, "2027-03-04T10:00:00", "shipped", unranked, ((7, 1.5, points),))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def read_everything(home):
    return home.settings.now, home.scores.all(), home.taught.all(), home.shelf.all()


def write_everything(home, model):
    home.settings.change(sound=True)
    home.scores.add(score(5), home.now())
    home.taught.add(Drawing(model_digit(3), 3), home.now())
    home.shelf.replace_personal(model)
    return home.shelf.add(model)


@pytest.fixture
def stored(folder):
    shutil.copytree(VERSION_1, folder)


def test_version_1_opens_whole(stored, open_home, mnist):
    home = open_home()
    settings, scores, taught, models = read_everything(home)
    assert settings == Choices("old", False, True, True, True, True)
    assert scores == [score(230)]
    assert taught["seven"].label == 7
    assert taught["seven"].strokes[0].tolist() == [[0.3, 0.2], [0.7, 0.2], [0.45, 0.85]]
    old, test = models["old"], mnist.test
    for model in (old, old.base):
        accuracy = read(model, test.images).accuracy(test.labels)
        assert accuracy == pytest.approx(model.card.mnist_accuracy, abs=3e-4)
        assert accuracy > 0.9
    assert home.store.notices == []


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[1]", b'{"version": 1, "model": 3}'])
def test_a_damaged_file_is_set_aside_and_named(
    stored, open_home, folder, small_model, name, damage
):
    for _ in range(2):
        (folder / name).write_bytes(damage)
        home = open_home()
        read_everything(home)
        write_everything(home, small_model)
        assert [n for n in home.store.notices if "damaged" in n and (folder / name).name in n]
    for number in (1, 2):
        assert (folder / f"{name}.damaged-{number}").read_bytes() == damage


@pytest.mark.parametrize("name", STORED[:3])
def test_a_newer_file_is_left_untouched(stored, open_home, folder, small_model, name):
    (folder / name).write_text('{"version": 2}')
    home = open_home()
    read_everything(home)
    write_everything(home, small_model)
    assert (folder / name).read_text() == '{"version": 2}'
    assert ["newer release" in notice for notice in home.store.notices] == [True]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_or_read_only_disk_loses_nothing_and_says_so_once(
    stored, open_home, folder, small_model, monkeypatch, call, code
):
    def refuse(*arguments):
        raise OSError(code, os.strerror(code))

    before, home = contents(folder), open_home()
    monkeypatch.setattr(os if call == "fsync" else type(folder), call, refuse)
    name = write_everything(home, small_model)
    assert contents(folder) == before
    assert not list(folder.rglob(".*"))
    assert ["Cannot save" in notice for notice in home.store.notices] == [True]
    assert home.shelf.get(name) is small_model
    assert len(home.scores.all()) == len(home.taught.all()) == 2


def test_teaching_leaves_a_newer_personal_model_alone(stored, open_home, folder, small_model):
    path = folder / "models" / "my handwriting.npz"
    np.savez(path, header='{"version": 2}')
    before = path.read_bytes()
    open_home().shelf.delete("my handwriting")
    open_home().shelf.replace_personal(small_model)
    assert path.read_bytes() == before


def test_being_killed_in_a_save_loses_nothing(stored, open_home, folder):
    before = contents(folder)
    program = (
        "import os; from game.services.home import Home; from game.services import places;"
        "os.fsync = lambda file: os._exit(9);"
        "Home(places.user_folder()).settings.change(sound=True)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 9
    home = open_home()
    read_everything(home)
    assert contents(folder) == before
    assert home.store.notices == []


def test_two_copies_at_once_lose_nothing(open_home, small_model):
    def play(home):
        for points in range(8):
            home.scores.add(score(points), home.now())
            home.shelf.add(small_model)

    one, other = open_home(), open_home()
    with ThreadPoolExecutor() as pool:
        list(pool.map(play, (one, other)))
    one.settings.change(untimed=True)
    other.settings.change(sound=False)
    later = open_home()
    assert len(later.scores.all()) == len(one.scores.all()) == 16
    assert len(later.shelf.names()) == 17
    assert later.settings.now == Choices(untimed=True, sound=False)


def test_the_top_ten_is_the_best_of_the_ranked(home):
    for run in [*map(score, range(12)), score(99, "untimed")]:
        home.scores.add(run, home.now())
    assert [run.points for run in home.scores.top("classic")] == list(range(11, 1, -1))


@pytest.mark.parametrize(
    "name", ["../x", "/tmp/x", "a\\b", "C:x", "..", "", "nul", "a\0", "shipped", "sigmoid-2"]
)
def test_a_name_cannot_leave_the_shelf_or_take_anothers(home, folder, small_model, name):
    home.shelf.add(small_model)
    home.shelf.add(small_model)
    before = contents(folder.parent)
    with pytest.raises(InputError):
        home.shelf.rename("sigmoid", name)
    assert contents(folder.parent) == before


def test_a_chosen_model_outside_the_shelf_is_not_opened(home, folder, small_model):
    home.shelf.path(home.shelf.add(small_model)).rename(folder / "outside.npz")
    home.settings.change(model="../outside")
    assert home.shelf.in_use()[0] == "shipped"
