"""Tables as people really save them."""

import gzip
import os
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nn import digits
from nn.digits import InputError, open_data
from nn.digits.ink.morphology import resize
from tests.nn.digits.files import (
    NAMES,
    assert_same,
    rows_of,
    table,
    text_of,
    write,
    zipped,
)

NUMBERS = {
    "whole": str,
    "point": "{:.1f}".format,
    "scientific": "{:.18e}".format,
}
SCALES = {
    "0-255": None,
    "0-1": lambda value: f"{value / 255:.6f}",
    "0.01-1": lambda value: f"{value / 255 * 0.99 + 0.01:.6f}",
}


@given(
    header=st.sampled_from([None, "named", "upper", "numbered"]),
    label=st.sampled_from(["first", "last", "absent", "?"]),
    delimiter=st.sampled_from(",;\t "),
    number=st.sampled_from(list(NUMBERS)),
    scale=st.sampled_from(list(SCALES)),
    newline=st.sampled_from(["\n", "\r\n", "\r\r\n", "\r"]),
    quirks=st.sets(st.sampled_from(["bom", "quotes", "index", "title", "gaps", "commas", "gz"])),
)
@settings(max_examples=120)
def test_every_kind_of_table_reads_the_same(
    some, tmp_path_factory, header, label, delimiter, number, scale, newline, quirks
):
    def arrange(name, pixels):
        return {"last": [*pixels, name], "absent": pixels}.get(label, [name, *pixels])

    pixel = SCALES[scale] or NUMBERS[number]
    rows = [
        arrange("?" if label == "?" else NUMBERS[number](int(digit)), list(map(pixel, image)))
        for digit, image in zip(some.labels, some.images.reshape(12, -1).tolist(), strict=True)
    ]
    if "commas" in quirks and (delimiter in ";\t" or ("quotes" in quirks and delimiter == ",")):
        rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    names = arrange("label", NAMES)
    names = {
        "upper": [n.upper() for n in names],
        "numbered": list(map(str, range(len(names)))),
    }.get(header, names)
    if "index" in quirks and delimiter != " ":
        rows, names = [[str(i), *row] for i, row in enumerate(rows)], ["", *names]
    rows = [names] * bool(header) + rows
    lines = [delimiter.join(f'"{c}"' if "quotes" in quirks else c for c in row) for row in rows]
    if "gaps" in quirks:
        lines[3:3] = ["", delimiter * 784]
    lines[:0] = ["My digits, 2027" + delimiter * 784] * ("title" in quirks)
    data = newline.join(lines).encode("utf-8-sig" if "bom" in quirks else "utf-8")
    path = tmp_path_factory.mktemp("table") / ("A.CSV.GZ" if "gz" in quirks else "a.csv")
    path.write_bytes(gzip.compress(data) if "gz" in quirks else data)
    found = open_data(path)
    assert np.array_equal(found.images, some.images)
    assert found.labels.tolist() == (
        some.labels.tolist() if label in ("first", "last") else [-1] * 12
    )


@pytest.mark.parametrize("label_last", [False, True])
def test_a_table_of_nothing_but_zeros_is_not_shifted(mnist, tmp_path, label_last):
    zeros = mnist.test[np.flatnonzero(mnist.test.labels == 0)[:5]]
    rows = [row[label_last:] + row[:label_last] for row in rows_of(zeros)]
    (tmp_path / "a.csv").write_text(text_of(rows))
    assert_same(open_data(tmp_path / "a.csv"), zeros)


@pytest.mark.parametrize("side", [14, 20, 56])
def test_any_square_size_is_read(mnist, shipped, tmp_path, side):
    data = mnist.test[:40]
    images = [i[4:24, 4:24] if side == 20 else resize(i, side, side) for i in data.images]
    np.savetxt(
        tmp_path / "a.txt", np.column_stack([data.labels, np.reshape(images, (40, -1)).round()])
    )
    found = open_data(tmp_path / "a.txt")
    assert digits.evaluate(shipped, found).accuracy >= 0.9


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        (0, "12", "row 5: the label is 12"),
        (0, "7.5", "row 5: the label is 7.5"),
        (0, "seven", "row 5: cell 1 is 'seven'"),
        (0, "#N/A", "row 5: cell 1 is '#N/A'"),
        (9, "NaN", "row 5: pixel 9 is nan"),
        (9, "300", "row 5: pixel 9 is 300"),
        (9, "-1", "row 5: pixel 9 is -1"),
        (9, "1_0", "row 5: cell 10 is '1_0'"),
        (9, "", "row 5: cell 10 is empty"),
        (9, None, "row 5: it has 784 cells, not 785"),
        (9, "0,0", "row 5: it has 786 cells, not 785"),
    ],
)
def test_a_broken_row_is_named(some, tmp_path, column, cell, message):
    rows = [["label", *NAMES], *rows_of(some)]
    rows[4][column : column + 1] = [] if cell is None else [cell]
    (tmp_path / "a.csv").write_text(text_of(rows))
    with pytest.raises(InputError, match=f"a.csv: {message}"):
        open_data(tmp_path / "a.csv")


def test_a_header_finds_its_columns_wherever_they_stand(some, tmp_path):
    rows = [["label", *NAMES], *rows_of(some)]
    order = np.argsort(rows[0])[::-1]  # pixel99, pixel98, ..., pixel9, pixel89, ...
    notes = ["note", '"fine, I think"', *[""] * 11]
    rows = [[*np.take(row, order), note] for row, note in zip(rows, notes, strict=True)]
    (tmp_path / "a.csv").write_text(text_of(rows))
    assert_same(open_data(tmp_path / "a.csv"), some)


def test_a_label_is_not_taken_for_a_missing_pixel(some, tmp_path):
    (tmp_path / "a.csv").write_text(text_of(row[:-1] for row in rows_of(some)))
    with pytest.raises(InputError, match="a label and 783 pixels"):
        open_data(tmp_path / "a.csv")


def test_two_columns_that_could_be_the_label_are_not_guessed(some, tmp_path):
    (tmp_path / "a.csv").write_text(text_of([*row[:-1], row[0]] for row in rows_of(some)))
    with pytest.raises(InputError, match="first cell or the last"):
        open_data(tmp_path / "a.csv")


def test_labels_by_other_names(some, tmp_path):
    np.savez(tmp_path / "a.npz", X=some.images, labels=some.labels)
    (tmp_path / "unnamed.csv").write_text(text_of([NAMES, *rows_of(some)]))
    noted = [["file", "chiffre", *NAMES], *(["a.png", *row] for row in rows_of(some))]
    (tmp_path / "french.csv").write_text(text_of(noted))
    for path in tmp_path.iterdir():
        assert_same(open_data(path), some)
    rivals = [["truth", *NAMES, "guess"], *([*row, "1"] for row in rows_of(some))]
    (tmp_path / "rivals.csv").write_text(text_of(rivals))
    with pytest.raises(InputError, match="truth or guess"):
        open_data(tmp_path / "rivals.csv")


def test_a_short_first_row_is_the_one_named(some, tmp_path):
    first, *rest = rows_of(some)
    (tmp_path / "a.csv").write_text(text_of([first[:500], *rest]))
    with pytest.raises(InputError, match="row 1: it has 500 cells"):
        open_data(tmp_path / "a.csv")


def test_usps_runs_from_minus_one_to_one(some, shipped, tmp_path):
    small = np.array([resize(image[4:24, 4:24], 16, 16) for image in some.images]).reshape(12, -1)
    np.savetxt(tmp_path / "zip.train", np.column_stack([some.labels, small / 127.5 - 1]), "%.4f")
    (tmp_path / "bytes.csv").write_text(
        text_of(np.column_stack([some.labels, small.round()]).astype(str))
    )
    found, expected = open_data(tmp_path / "zip.train"), open_data(tmp_path / "bytes.csv")
    assert found.labels.tolist() == some.labels.tolist()
    assert np.abs(found.images.astype(int) - expected.images).mean() < 1
    assert digits.evaluate(shipped, found).accuracy > 0.9


@pytest.mark.parametrize("labels_first", [False, True])
def test_semeion_has_a_column_for_each_digit(some, shipped, tmp_path, labels_first):
    small = np.array([resize(image[4:24, 4:24], 16, 16) for image in some.images]).reshape(12, -1)
    sides = [small > 100, np.eye(10)[some.labels]]
    np.savetxt(
        tmp_path / "semeion.data",
        np.hstack(sides[::-1] if labels_first else sides),
        "%.4f",
        newline=" \n",
    )
    found = open_data(tmp_path / "semeion.data")
    assert found.labels.tolist() == some.labels.tolist()
    assert digits.evaluate(shipped, found).accuracy > 0.8


def test_emnists_tables_are_turned_upright(some, tmp_path):
    sideways = digits.Dataset(some.images.swapaxes(1, 2), some.labels)
    write(tmp_path, {"emnist-digits-test.csv": table(sideways), "not_emnist.csv": table(some)})
    for path in tmp_path.iterdir():
        assert_same(open_data(path), some)


@pytest.mark.parametrize("name", ["digits", "digits.csv", "digits.png", "digits.zip"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_is_known_by_what_it_holds(some, tmp_path, name, pack):
    assert_same(open_data(write(tmp_path, {name: pack(table(some))}) / name), some)


def test_utf_16_is_named(some, tmp_path):
    (tmp_path / "a.csv").write_text(table(some).decode(), encoding="utf-16")
    with pytest.raises(InputError, match="save it as UTF-8"):
        open_data(tmp_path / "a.csv")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a.csv": data})])
def test_a_pipe_is_read(some, pack):
    reader, writer = os.pipe()
    with os.fdopen(writer, "wb") as file:
        file.write(pack(table(some[:4])))  # little enough for the pipe to hold
    with os.fdopen(reader, "rb"):
        assert_same(open_data(f"/dev/fd/{reader}"), some[:4])
