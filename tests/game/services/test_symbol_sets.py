import errno

import numpy as np
import pytest

from game.services import store
from game.services.symbol_examples import examples_at, new_example
from nn import digits
from nn.errors import InputError


def example(label):
    return new_example([np.array([[0.2, 0.2], [0.8, 0.7]])], label)


def labels(user):
    return sorted(each.label for each in user.symbols.current.examples.values())


def test_a_set_is_one_drawings_file_and_names_are_never_paths(user, open_user):
    for label in ("../up", "con", "con"):
        user.symbols.current.add([example(label)])
    (path,) = user.store.folder.parent.rglob("*.jsonl")
    assert path.parent == user.symbols.current.folder
    assert len(digits.open_data(path)) == 3
    user.symbols.current.rename("con", "a/b")
    assert labels(open_user()) == ["../up", "a/b", "a/b"]


def test_two_copies_that_save_at_the_same_moment_lose_nothing(user, open_user, monkeypatch):
    user.symbols.current.add([example("a")])
    other, save = open_user().symbols.current, user.store.save_lines

    def overtaken(path, lines):
        other.add([example("b")])
        return save(path, lines)

    with monkeypatch.context() as patch:
        patch.setattr(user.store, "save_lines", overtaken)
        user.symbols.current.add([example("c")])
    assert labels(open_user()) == ["a", "b", "c"]
    other.add([example("d")])
    assert len(list(other.folder.iterdir())) == 1


def test_what_a_full_disk_refused_is_saved_later(user, open_user, monkeypatch):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    user.symbols.current.add([example("a")])
    with monkeypatch.context() as patch:
        patch.setattr(store, "atomic_write", full)
        user.symbols.current.add([example("b")])
    assert (labels(user), labels(open_user())) == (["a", "b"], ["a"])
    assert "Cannot save" in user.store.notices[0]
    user.symbols.current.add([example("c")])
    assert labels(open_user()) == ["a", "b", "c"]


def test_a_damaged_file_is_set_aside_and_its_sound_lines_are_kept(user, open_user):
    user.symbols.current.add([example("a"), example("b"), example("c")])
    (path,) = user.symbols.current.folder.iterdir()
    path.write_bytes(path.read_bytes()[:-20])
    assert labels(open_user()) == labels(open_user()) == ["a", "b"]
    assert path.with_suffix(".jsonl.damaged-1").exists()


def test_a_newer_file_is_left_alone(user):
    symbols = user.symbols.current
    symbols.add([example("a")])
    (path,) = symbols.folder.iterdir()
    path.write_text(path.read_text().replace('"version": 1', '"version": 2'))
    symbols.add([example("b")])
    assert path.exists() and labels(user) == ["b"]


def test_pooled_drawings_count_once_and_there_is_a_limit(user):
    mine, theirs = user.symbols.current, user.symbols.new()
    theirs.add([example("a"), example("b")])
    for _ in range(2):
        mine.add(examples_at(theirs.folder))
    assert labels(user) == ["a", "b"]
    with pytest.raises(InputError, match="40 symbols"):
        mine.add([example(f"c{number}") for number in range(39)])
