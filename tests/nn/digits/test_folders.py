"""Everything in a folder or a zip is read, or else named with the reason."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nn import digits
from nn.digits import InputError, open_data
from nn.digits.formats.finding import find
from nn.digits.formats.opening import read_found
from nn.digits.training.job import Job
from nn.digits.training.recipes import CUSTOM
from nn.digits.training.splitting import read_and_split
from nn.work import events, finish
from tests.nn.digits.files import (
    NAMES,
    assert_same,
    npz,
    picture,
    rows_of,
    skipped,
    table,
    text_of,
    write,
    zipped,
)


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=True)
    except OSError:
        pytest.skip("this user may not make links")
    if not path.is_symlink():
        pytest.skip("this system has no links")


@pytest.fixture(params=["folder", "zip"])
def holding(request, tmp_path):
    """Makes a folder, or a zip, of some files."""
    if request.param == "folder":
        return lambda files: write(tmp_path / "data", files)
    return lambda files: write(tmp_path, {"data.zip": zipped(files)}) / "data.zip"


def test_kaggles_downopen_data(mnist, holding):
    train, test = mnist.train[:50], mnist.test[:7]
    path = holding(
        {
            "train.csv": text_of([["label", *NAMES], *rows_of(train)]).encode(),
            "test.csv": text_of([NAMES, *(row[1:] for row in rows_of(test))]).encode(),
            "sample_submission.csv": b"ImageId,Label\n1,0\n",
            "__MACOSX/._test.csv": b"\0\5",
        }
    )
    data = open_data(path)
    assert np.array_equal(data.parts()[1].images, test.images)
    assert skipped(data).keys() == {"sample_submission.csv", "__MACOSX"}
    splits = finish(read_and_split(Job(CUSTOM, path)))  # the test file has no labels
    assert (len(splits.train), len(splits.test)) == (40, 10)


@pytest.mark.parametrize(
    "names",
    [
        ("a.csv", "spelling_test.csv"),
        ("a.csv", "b.txt"),
        ("ann_submission.csv", "bob_submission.csv"),
        ("a/train.csv", "b/test.csv"),
        ("constraints.csv", "test.csv"),
        ("latest.csv", "train.csv"),
    ],
)
def test_no_name_hides_a_file(some, shipped, holding, names):
    path = holding(dict(zip(names, (table(some[:5]), table(some[5:])), strict=True)))
    assert_same(digits.evaluate(shipped, path).data, some)


@pytest.mark.parametrize(
    ("train", "test"),
    [("train.csv", "test.csv"), ("Training/a.csv", "Testing/a.csv"), ("x/myTrain", "x/myTest")],
)
def test_test_beside_train_marks_a_part(some, shipped, holding, train, test):
    path = holding({train: table(some[:5]), test: table(some[5:])})
    tested = digits.evaluate(shipped, path).data
    assert_same(tested, some[5:])
    assert list(skipped(tested).values()) == ["it is not in the test part"]
    assert_same(finish(read_and_split(Job(CUSTOM, path))).train, some[:5])
    assert len(finish(read_found(find(path))).data) == 12  # as classify reads it


def test_a_pictures_own_name_marks_no_part(some, holding):
    path = holding({"7/train.png": picture(some.images[0]), "7/test.png": picture(some.images[0])})
    assert open_data(path).parts()[1] is None


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "a/", "a/b/", ".git/", "test/", "7/"]), st.integers(0, 7)),
        max_size=8,
    ),
    st.booleans(),
)
@settings(max_examples=25)
def test_every_file_is_read_or_counted(some, tmp_path_factory, choices, in_zip):
    png = picture(some.images[0])
    contents = [table(some[:1]), png, png[:80], b"", b"notes", b"%PDF", b"{}", npz(weights=[1])]
    files = {f"{place}file{n}": contents[kind] for n, (place, kind) in enumerate(choices)}
    files["one.csv"] = table(some[1:2])
    data = open_data(
        write(tmp_path_factory.mktemp("mixed"), {"z": zipped(files)} if in_zip else files)
    )
    assert len(data) == 1 + sum(kind < 2 and place != ".git/" for place, kind in choices)
    assert len(data) + sum(item.files for item in data.skipped) == len(files)


def test_one_bad_picture_does_not_stop_the_others(some, holding):
    png = picture(some.images[0])
    path = holding({"7/good.png": png, "7/cut_short.png": png[: len(png) // 2]})
    data = open_data(path)
    assert data.labels.tolist() == [7]
    assert "damaged" in skipped(data)["cut_short.png"]
    assert data.skipped[0] in list(events(read_found(find(path))))


def test_a_damaged_table_stops_everything(some, holding):
    with pytest.raises(InputError, match=r"b\.csv: row 12: "):
        open_data(holding({"a.csv": table(some), "b.csv": table(some)[:-100]}))


def test_a_zip_made_on_windows_has_folders_too(some, tmp_path):
    files = {"7\\": b"", "7\\a.png": picture(some.images[0])}
    data = open_data(write(tmp_path, {"a.zip": zipped(files)}))
    assert (data.labels.tolist(), data.skipped) == ([7], ())


def test_a_folder_with_no_data_says_why(holding):
    with pytest.raises(InputError, match=r"no data files.*a\.xlsx: .*save it as CSV"):
        open_data(holding({"a.xlsx": zipped({"[Content_Types].xml": b"<Types/>"})}))


def test_namesakes_are_all_read_and_only_copies_are_not(some, holding):
    parts = {"a.zip": some[:4], "b.zip": some[4:], "copy of b.zip": some[4:]}
    data = open_data(
        holding({name: zipped({"digits.csv": table(rows)}) for name, rows in parts.items()})
    )
    assert_same(data, some)
    assert "a copy of" in skipped(data)["digits.csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on open files")
def test_there_may_be_more_zips_than_open_files(some, tmp_path):
    import resource

    write(tmp_path, {f"{n}.zip": zipped({f"{n}.csv": table(some[:1])}) for n in range(300)})
    spare = 40 + max(int(path.name) for path in Path("/dev/fd").iterdir())
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (spare, limits[1]))
    try:
        found = find(tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert len(found.files) == 300 > spare


def test_linked_folders_are_followed_once(some, tmp_path):
    write(tmp_path, {"data/z/7/a.png": picture(some.images[0]), "elsewhere/a.csv": table(some[1:])})
    root = tmp_path / "data"
    (root / "a").mkdir()
    link(root / "a" / "shortcut", root / "z" / "7")
    link(root / "a" / "loop", root)
    link(root / "more", tmp_path / "elsewhere")
    link(root / "more again", tmp_path / "elsewhere")
    link(root / "nowhere", tmp_path / "gone")
    data = open_data(root)
    assert_same(data[1:], some[1:])
    assert data.labels[0] == 7  # by its folder's own name
    assert skipped(data).keys() == {"shortcut", "loop", "more again", "nowhere"}


@pytest.mark.parametrize(
    ("owner", "method", "name"), [(os, "scandir", "locked"), (Path, "open", "b.csv")]
)
def test_what_may_not_be_opened_is_named(some, tmp_path, monkeypatch, owner, method, name):
    write(tmp_path, {"a.csv": table(some), "locked/b.csv": table(some)})
    usual = getattr(owner, method)

    def refuse(path, *arguments):  # permissions would not stop an administrator
        if Path(path).name == name:
            raise PermissionError(13, "Permission denied")
        return usual(path, *arguments)

    monkeypatch.setattr(owner, method, refuse)
    data = open_data(tmp_path)
    assert_same(data, some)
    assert skipped(data) == {name: "Permission denied"}


def test_class_folders_are_labels(some, holding):
    names = ["07", "1", "Two", "digit_0", "class 4", "9_nine", "writer_3", "10"]
    data = open_data(holding({f"{name}/a.png": picture(some.images[0]) for name in names}))
    labels = dict(zip(sorted(names), data.labels.tolist(), strict=True))
    assert [labels[name] for name in names] == [7, 1, 2, 0, 4, 9, -1, -1]


def test_without_labels_it_says_where_they_are_looked_for(some, tmp_path):
    unlabelled = text_of(row[1:] for row in rows_of(some)).encode()
    write(tmp_path, {"pictures/a.png": picture(some.images[0]), "test.csv": unlabelled})
    for path in tmp_path.iterdir():
        with pytest.raises(InputError, match=f"{path.name}.*no label.*label column.*digit_7"):
            digits.train("custom", data=path)
