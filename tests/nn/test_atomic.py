import errno
import os

import pytest

from nn.atomic import atomic_write, check_writable


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(OSError) as failure, atomic_write(tmp_path / "a") as file:
        file.write(b"new")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert (failure.value.errno, failure.value.filename) == (errno.ENOSPC, str(tmp_path / "a"))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("has_links", [True, False])
def test_the_slower_of_two_writers_does_not_replace_the_other(tmp_path, monkeypatch, has_links):
    def refuse(*paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    with pytest.raises(FileExistsError), atomic_write(tmp_path / "a", replace=False) as slow:
        slow.write(b"slow")
        with atomic_write(tmp_path / "a", replace=False) as quick:
            quick.write(b"quick")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"quick"]


def test_only_a_killed_runs_draft_is_cleared_away(tmp_path):
    stale, fresh, mine = (tmp_path / f".{name}.draft" for name in ("a" * 16, "b" * 16, "essay"))
    for path in (stale, fresh, mine):
        path.touch()
    for path in (stale, mine):
        os.utime(path, (1e9, 1e9))
    with atomic_write(tmp_path / "a"):
        pass
    assert set(tmp_path.iterdir()) == {fresh, mine, tmp_path / "a"}


def test_a_folder_is_tried_without_leaving_a_trace(tmp_path):
    check_writable(tmp_path / "new")
    assert not list((tmp_path / "new").iterdir())
    (tmp_path / "file").touch()
    with pytest.raises(OSError):
        check_writable(tmp_path / "file" / "below")
