"""IDX and .npz files."""

import gzip

import numpy as np
import pytest

from nn import digits
from nn.digits import InputError, open_data
from nn.digits.formats.finding import find
from nn.digits.formats.opening import read_found
from nn.digits.shipped import DATA_FOLDER
from nn.work import finish
from tests.nn.digits.files import (
    assert_same,
    idx,
    skipped,
    table,
    write,
)


def pair(data, start="t10k", end="-ubyte"):
    return {
        f"{start}-images-idx3{end}": idx(data.images),
        f"{start}-labels-idx1{end}": idx(data.labels),
    }


def test_torchvisions_folder(some, mnist, shipped, tmp_path):
    files = pair(mnist.train[:30], "train") | pair(some)
    files |= {f"{name}.gz": gzip.compress(data) for name, data in files.items()}
    raw = write(tmp_path / "MNIST" / "raw", files)
    for path in (tmp_path, raw / "t10k-images-idx3-ubyte.gz", raw / "t10k-labels-idx1-ubyte"):
        assert_same(digits.evaluate(shipped, path).data, some)
    data = open_data(tmp_path)
    assert_same(data.parts()[0], mnist.train[:30])
    assert sorted(skipped(data)) == sorted(name for name in files if name.endswith(".gz"))
    (raw / "t10k-labels-idx1-ubyte").write_bytes(idx(some.labels[1:]))
    with pytest.raises(InputError, match="12 images but 11 labels"):
        open_data(raw)


def test_our_own_folder_is_mnist_and_says_what_it_left(mnist):
    data = finish(read_found(find(DATA_FOLDER).for_learning().test_part())).data
    assert_same(data, mnist.test)
    assert "IDX files" in skipped(data)["digits_train.csv"]
    assert len(data.skipped) == len(list(DATA_FOLDER.iterdir())) - 2


def test_two_sets_with_one_name_are_not_mixed(some, tmp_path):
    write(tmp_path / "MNIST", pair(some[:4]))
    write(tmp_path / "Fashion", pair(some[4:]))
    with pytest.raises(InputError, match="same name but other digits"):
        open_data(tmp_path)


def test_the_parts_may_have_one_name_in_two_folders(some, tmp_path):
    write(tmp_path / "train", pair(some[4:], "my"))
    write(tmp_path / "test", pair(some[:4], "my"))
    train, test = open_data(tmp_path).parts()
    assert_same(train, some[4:])
    assert_same(test, some[:4])


def test_a_pair_is_found_whatever_it_is_called(some, tmp_path):
    write(tmp_path, {"download": gzip.compress(idx(some.images)), "download (1)": idx(some.labels)})
    for path in (tmp_path, *tmp_path.iterdir()):
        assert_same(open_data(path), some)


def test_a_macs_notes_are_not_taken_for_the_labels(some, tmp_path):
    notes = {f"._{name}": b"\0\x05\x16\x07" + bytes(100) for name in pair(some)}
    write(tmp_path, pair(some) | notes)
    assert_same(open_data(tmp_path / "t10k-images-idx3-ubyte"), some)
    assert_same(open_data(tmp_path), some)
    assert skipped(open_data(tmp_path)).keys() == notes.keys()


def test_emnist_is_turned_upright(some, tmp_path):
    sideways = digits.Dataset(some.images.swapaxes(1, 2), some.labels)
    assert_same(open_data(write(tmp_path, pair(sideways, "emnist-digits-test"))), some)


def test_labels_without_their_images_are_named(some, tmp_path):
    write(tmp_path, {"labels": idx(some.labels), "a.csv": table(some)})
    assert "no images file" in skipped(open_data(tmp_path))["labels"]
    with pytest.raises(InputError, match="no images file"):
        open_data(tmp_path / "labels")


def test_keras_npz(some, mnist, shipped, tmp_path):
    train = mnist.train[:30]
    images, labels = some.images[..., None] / 255, np.eye(10)[some.labels]
    np.savez(
        tmp_path / "a.npz", x_train=train.images, y_train=train.labels, x_test=images, y_test=labels
    )
    assert_same(digits.evaluate(shipped, tmp_path / "a.npz").data, some)
    assert_same(open_data(tmp_path / "a.npz").parts()[0], train)


@pytest.mark.parametrize("kind", [np.uint8, np.int64, np.float32, str])
def test_labels_may_be_of_any_type(some, tmp_path, kind):
    np.savez(tmp_path / "a.npz", x=some.images, y=some.labels.astype(kind))
    assert_same(open_data(tmp_path / "a.npz"), some)


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        (np.zeros((2, 28, 28, 3)), [0, 1], r"shape \(2, 28, 28, 3\)"),
        (np.zeros((2, 28, 28)), [0, 1, 2], "2 images but 3 labels"),
        (np.zeros((2, 28, 28)), [0, 10], "row 2: the label is 10"),
        (np.zeros((0, 28, 28)), [], "no samples"),
    ],
)
def test_arrays_that_do_not_fit_are_named(tmp_path, x, y, message):
    np.savez(tmp_path / "a.npz", x=x, y=y)
    with pytest.raises(InputError, match=message):
        open_data(tmp_path / "a.npz")
