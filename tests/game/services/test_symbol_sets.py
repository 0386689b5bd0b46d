import errno
import os
from contextlib import contextmanager
from itertools import count

import numpy as np
import pytest

from game.services import store, symbol_files
from game.services.symbol_examples import new_example
from game.services.symbol_work import examples_at
from nn import digits
from nn.digits.training import symbol_classes
from nn.errors import InputError
from nn.work import finish


def add(symbols, *names):
    stroke = np.array([[0.2, 0.2], [0.8, 0.7]])
    examples = {text: name for name in names for text in new_example([stroke], name)}
    return finish(symbols.add(examples))


def opened(user):
    finish(user.symbols.current.open())
    return user.symbols.current


def labels(user):
    return "".join(sorted(opened(user).examples.values()))


@pytest.fixture
def symbols(user):
    return opened(user)


@pytest.fixture
def small_files(monkeypatch):
    """Three examples fill one."""
    monkeypatch.setattr(symbol_files, "FULL_BYTES", 200)


@pytest.fixture
def full_disk(monkeypatch):
    @contextmanager
    def full_disk(room=0):
        """It takes `room` more files."""
        write, tries = store.atomic_write, count()

        def refusing(*arguments, **options):
            if next(tries) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            return write(*arguments, **options)

        with monkeypatch.context() as patch:
            patch.setattr(store, "atomic_write", refusing)
            yield

    return full_disk


def test_a_set_is_one_drawings_file_and_names_are_never_paths(user, symbols, open_user):
    for label in ("../up", "con", "con"):
        add(symbols, label)
    (path,) = user.store.folder.parent.rglob("*.jsonl")
    assert path.parent == symbols.folder
    assert len(digits.open_data(path)) == 3
    finish(symbols.rename("con", "a/b"))
    assert labels(open_user()) == "../upa/ba/b"


def test_a_change_to_a_large_set_rewrites_only_part_of_it(symbols, open_user, small_files):
    add(symbols, *"aaabbbcccd")
    before, order = set(symbols.folder.iterdir()), list(symbols.examples)
    add(symbols, "e")
    assert len(before) == 4 and len(before - set(symbols.folder.iterdir())) == 1
    finish(symbols.remove(order.pop(0)))
    assert len(before - set(symbols.folder.iterdir())) == 2
    assert list(symbols.examples)[:-1] == order
    assert labels(open_user()) == "aabbbcccde" and len(digits.open_data(symbols.folder)) == 10


def test_two_copies_that_save_at_once_lose_nothing(user, symbols, open_user, monkeypatch):
    add(symbols, "a")
    other, save = opened(open_user()), user.store.save_lines

    def overtaken(path, lines):
        add(other, "b")
        return save(path, lines)

    with monkeypatch.context() as patch:
        patch.setattr(user.store, "save_lines", overtaken)
        add(symbols, "c")
    assert labels(open_user()) == "abc"
    add(other, "d")
    assert len(list(other.folder.iterdir())) == 1


def test_what_two_copies_both_wrote_is_kept_once(symbols, open_user, small_files):
    add(symbols, *"abcd")
    full = min(symbols.folder.iterdir())
    full.with_stem(f"{full.stem}0").write_bytes(full.read_bytes())
    assert labels(open_user()) == "abcd" and len(digits.open_data(symbols.folder)) == 4


@pytest.mark.parametrize("moment", range(5))
def test_a_game_that_is_killed_while_it_renames_loses_nothing(
    symbols, open_user, small_files, monkeypatch, moment
):
    add(symbols, *"abcabcab")
    calls, replace = count(), os.replace

    def killed(*paths):
        if next(calls) == moment:
            raise SystemExit
        replace(*paths)
        return True

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(os, "replace", killed)
        patch.setattr(store.Store, "remove", lambda _, path: killed(path, path.parent / ".gone"))
        finish(symbols.rename("a", "z"))
    again = opened(open_user())
    finish(again.rename("a", "z"))
    assert labels(open_user()) == "bbbcczzz"


@pytest.mark.parametrize("room", [0, 1])
def test_what_a_full_disk_refused_is_saved_later(
    user, symbols, open_user, small_files, full_disk, room
):
    add(symbols, "a", "x")
    with full_disk(room):
        add(symbols, *"bcde")
        finish(symbols.remove(symbols.of("x")[0]))
        assert labels(user) == "abcde" and not symbols.is_saved
    assert labels(open_user()) == ["ax", "abx"][room]
    assert "Cannot save" in user.store.notices[0]
    add(symbols, "f")
    assert symbols.is_saved
    assert labels(open_user()) == "abcdef" and len(digits.open_data(symbols.folder)) == 6


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[" * 9999, b'{"strokes": 1}'], ids=len)
def test_a_damaged_file_is_set_aside_once_its_sound_lines_are_safe(
    symbols, open_user, full_disk, damage
):
    add(symbols, *"abc")
    (path,) = symbols.folder.iterdir()
    damaged = path.read_bytes()[:-20] + b"\n" + damage
    path.write_bytes(damaged)
    with full_disk():
        assert labels(open_user()) == "ab" and path.exists()
    user = open_user()
    assert labels(user) == labels(open_user()) == "ab"
    assert "is damaged" in user.store.notices[0]
    assert [p.read_bytes() for p in symbols.folder.parent.glob("*.damaged-1")] == [damaged]
    assert len(digits.open_data(symbols.folder)) == 2


@pytest.mark.parametrize("fault", ["newer", "huge"])
def test_a_file_that_is_not_ours_to_read_is_left_alone(user, symbols, monkeypatch, fault):
    add(symbols, "a", "a")
    (path,) = symbols.folder.iterdir()
    path.write_text(
        path.read_text().replace('"version": 1', '"version": 22', fault == "newer") + " "
    )
    if fault == "huge":
        monkeypatch.setattr(store, "LARGEST_MB", 0)
    add(symbols, "b")
    assert path.exists() and labels(user) == "b"
    assert "left as it is" in user.store.notices[0]


def test_pooled_drawings_count_once_and_there_are_limits(user, symbols, monkeypatch):
    theirs = user.symbols.new()
    add(theirs, "a", "b")
    assert [finish(symbols.add(finish(examples_at(theirs.folder)))) for _ in "12"] == [2, 0]
    with pytest.raises(InputError, match="40 symbols"):
        add(symbols, *(f"c{number}" for number in range(39)))
    with pytest.raises(InputError, match="1 MB at most"):
        finish(symbols.add(new_example([np.zeros((100_001, 2))], "long")))
    monkeypatch.setattr(symbol_classes, "MOST_EXAMPLES", 2)
    with pytest.raises(InputError, match="2 examples at most"):
        add(symbols, "c")
    (theirs.folder / "more.jsonl").write_text('{"strokes": "never parsed"}')
    with pytest.raises(InputError, match="2 examples at most"):
        finish(examples_at(theirs.folder))
    assert labels(user) == "ab" and symbols.classes == ["a", "b"]
