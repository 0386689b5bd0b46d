"""Damage, a full disk, a kill and a second copy: nothing else is ever lost."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.services import shared_file, store
from game.services.places import ROOT
from game.services.settings import Preferences
from nn import atomic
from nn.errors import InputError
from tests.game.services.stored import (
    VERSION_1,
    add_score,
    contents,
    read_everything,
    write_everything,
)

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
SPOILERS = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "a list": lambda data: b"[1]",
    "wrong types": lambda data: b'{"version": 1, "model": 3, "stars": [], "name": 1, "latest": 1}',
    "nested": lambda data: b"[" * 100_000,
}


@pytest.fixture
def stored(folder, open_user):
    """A file of each kind."""
    shutil.copytree(VERSION_1, folder)
    user = open_user()
    user.practice.note("Add to 5", "1 + 1", 5, 740_000)
    user.storm.award("gentle", "Dusk Meadow", 3)
    user.players.save(user.player._replace(name="Zoë"))
    (folder / "players.json").write_text('{"latest": "", "first_removed": false, "version": 1}')


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_damaged_file_is_set_aside_and_named(stored, open_user, folder, small_model, name, spoil):
    damage, others = spoil((folder / name).read_bytes()), contents(folder)
    del others[folder / name]
    for number in (1, 2):
        (folder / name).write_bytes(damage)
        user = open_user()
        read_everything(user)
        assert number == 2 or others.items() < contents(folder).items()
        write_everything(user, small_model)
        assert [n for n in user.store.notices if "damaged" in n and (folder / name).name in n]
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


@pytest.mark.parametrize("number", ["1" + "0" * 400, "1e999", "NaN"])
@pytest.mark.parametrize(
    ("name", "usual"),
    [("scores/run.json", "230"), ("storm.json", "3"), ("practice.json", r"(?<=\[)5")],
)
def test_a_huge_number_is_damage(stored, open_user, folder, name, usual, number):
    (folder / name).write_text(re.sub(usual, number, (folder / name).read_text()))
    read_everything(open_user())
    assert (folder / f"{name}.damaged-1").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_that_notepad_saved_again_open_whole(stored, open_user, folder, encoding):
    def state(user):
        return user.player, user.storm.now, user.practice.now, *read_everything(user)[:2]

    before = state(open_user())
    for path in folder.rglob("*.json"):
        text = json.dumps(json.loads(path.read_text()), indent=2, ensure_ascii=False)
        path.write_text(text, encoding, newline="\r\n")
    user = open_user()
    assert (state(user), user.store.notices) == (before, [])


@pytest.mark.parametrize("name", STORED[:-1])
def test_a_file_past_the_limit_is_left_unread(stored, open_user, folder, small_model, name):
    os.truncate(folder / name, size := (store.LARGEST_MB << 20) + 1)
    user = open_user()
    read_everything(user)
    write_everything(user, small_model)
    assert (folder / name).stat().st_size == size
    assert ["the limit is" in notice for notice in user.store.notices] == [True]


def test_a_folder_of_newer_scores_makes_only_a_few_notices(stored, open_user, folder):
    for number in range(50):
        (folder / "scores" / f"{number}.json").write_text('{"version": 99}')
    user = open_user()
    assert len(user.scores.history().scores) == 1
    assert len(user.store.notices) == store.MOST_NAMED + 1


def test_progress_that_is_damaged_in_play_is_written_again(stored, open_user, folder):
    user = open_user()
    (folder / "storm.json").write_text("")
    user.storm.award("normal", "Dusk Meadow", 1)
    assert open_user().storm.now == {"gentle": {"Dusk Meadow": 3}, "normal": {"Dusk Meadow": 1}}


def test_what_a_full_disk_refused_outlasts_a_change_of_player(
    user, open_user, small_model, monkeypatch
):
    def refuse(file):
        raise OSError(errno.ENOSPC, "full")

    first, other = user.player, user.players.add("Bo", "owl", user.now())
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        for player in (first, other):
            user.become(player)
            write_everything(user, small_model)
        with pytest.raises(InputError):
            user.players.add("Cy", "owl", user.now())
    user.become(first)
    assert user.shelf.names() == ["shipped", "my handwriting", "sigmoid", "sigmoid-2"]
    assert (user.storm.has_cleared("Dusk Meadow"), len(user.store.notices)) == (True, 1)
    user.practice.note_passed("Add to 5")  # now there is room
    add_score(user, 6)
    later = open_user()
    assert [len(later.scores_of(each).history().scores) for each in later.players.all()] == [2, 1]
    assert (len(later.taught.all()), list(later.practice.now.facts)) == (1, ["2 + 2"])


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(
    stored, open_user, folder, small_model, monkeypatch
):
    """As Windows behaves under a virus scanner: each first try is denied."""
    denied = set()

    def deny_first_try(name):
        real = getattr(Path, name)

        def call(path, *arguments, **options):
            is_new_draft = path.suffix == ".draft" and name == "touch"
            if path.is_relative_to(folder) and not is_new_draft and (name, path) not in denied:
                denied.add((name, path))
                raise PermissionError(errno.EACCES, "Access is denied")
            denied.discard((name, path))
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, name, call)

    monkeypatch.setattr(atomic, "PATIENCE_SECONDS", 5)
    for name in ("replace", "rename", "unlink", "read_bytes", "touch"):
        deny_first_try(name)
    user = open_user()
    user.shelf.rename(write_everything(user, small_model), "kept")
    user.shelf.delete("old")
    user.players.remove(user.players.add("Bo", "owl", user.now()))
    later = open_user()
    assert later.shelf.names() == ["shipped", "kept", "my handwriting"]
    assert [player.name for player in later.players.all()] == ["Zoë"]
    assert len(later.scores.history().scores) == len(later.taught.all()) == 2
    assert user.store.notices == later.store.notices == []
    assert not list(folder.rglob(".*"))


def test_a_folder_of_forbidden_files_is_not_waited_for_file_by_file(user, folder, monkeypatch):
    tries = Counter()

    def deny(path):
        tries[path] += 1
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(atomic, "PATIENCE_SECONDS", 0.05)
    for number in range(50):
        assert user.store.load(folder / "scores" / f"{number}.json", deny) is None
    assert sum(count > 1 for count in tries.values()) <= store.MOST_NAMED + 1


def start_copies(names, rounds):
    command = [sys.executable, "-m", "tests.game.services.busy_copy"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    copies = [subprocess.Popen([*command, name, str(rounds)], cwd=ROOT, **pipes) for name in names]
    assert all(copy.stdout.readline() for copy in copies)
    for copy in copies:
        print(file=copy.stdin)
    return copies


def marks_in(user):
    """Those that every kind of file has."""
    taught = {drawing.extras["mark"] for drawing in user.taught.all().values()}
    scored = {run.model for run in user.scores.history().scores}
    return taught & scored & {*user.practice.now.facts} & {*user.storm.now["normal"]}


def test_two_processes_keep_all_of_each_others_progress(open_user):
    for copy in start_copies("ab", 20):
        copy.communicate()
        assert copy.returncode == 0
    assert marks_in(open_user()) == {f"{name} {number}" for name in "ab" for number in range(20)}


def test_a_kill_at_any_moment_loses_nothing_that_was_saved(open_user, folder):
    rng, saved = Random(0), set()
    for name in "abc":
        (copy,) = start_copies(name, 10_000)
        saved.add(f"{name} {copy.stdout.readline().strip()}")
        time.sleep(rng.uniform(0, 0.1))
        copy.kill()
        saved |= {f"{name} {number}" for number in copy.communicate()[0].split()}
        for lock in folder.glob(".*.lock"):  # so that the next need not wait
            os.utime(lock, (1e9, 1e9))
    user = open_user()
    assert marks_in(user) >= saved
    assert user.shelf.get("my handwriting") and not user.store.notices


def test_a_killed_copys_lock_does_not_stop_a_save(user, open_user, folder, monkeypatch):
    monkeypatch.setattr(shared_file, "STALE_SECONDS", 0.05)
    folder.mkdir()
    (folder / ".storm.json.lock").touch()
    user.storm.award("normal", "Dusk Meadow", 1)
    assert open_user().storm.has_cleared("Dusk Meadow")
