"""Data sets as people really save them."""

import gzip
import json
import struct
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.services.data import pieces_to_test, read_all
from game.services.material import gather
from game.services.places import DATASET, ROOT
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.ink.morphology import resize
from nn.digits.reading import read
from nn.digits.synthetic.handwriting import model_digit
from nn.errors import InputError

NAMES = [f"pixel{index}" for index in range(784)]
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


def load(path):
    return read_all(pieces_to_test(path), lambda text: None)


def assert_same(found, expected):
    assert np.array_equal(found.images, expected.images)
    assert np.array_equal(found.labels, expected.labels)


def rows_of(data):
    return np.column_stack([data.labels, data.images.reshape(len(data), -1)]).astype(str).tolist()


def text_of(rows):
    return "".join(",".join(row) + "\n" for row in rows)


def idx(array):
    sizes = struct.pack(f">{array.ndim}I", *array.shape)
    return bytes([0, 0, 8, array.ndim]) + sizes + array.astype(np.uint8).tobytes()


@pytest.fixture(scope="module")
def some(mnist):
    return mnist.test[:12]


@given(
    header=st.sampled_from([None, "named", "upper", "numbered"]),
    label=st.sampled_from(["first", "last", "absent", "?"]),
    delimiter=st.sampled_from(",;\t "),
    number=st.sampled_from(list(NUMBERS)),
    scale=st.sampled_from(list(SCALES)),
    newline=st.sampled_from(["\n", "\r\n", "\r\r\n", "\r"]),
    quirks=st.sets(st.sampled_from(["bom", "quotes", "index", "title", "gaps", "commas", "gz"])),
)
@settings(max_examples=200)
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
    found = load(path)
    assert np.array_equal(found.images, some.images)
    assert found.labels.tolist() == (
        some.labels.tolist() if label in ("first", "last") else [-1] * 12
    )


@pytest.mark.parametrize("label_last", [False, True])
def test_a_table_of_nothing_but_zeros_is_not_shifted(mnist, tmp_path, label_last):
    zeros = mnist.test[np.flatnonzero(mnist.test.labels == 0)[:5]]
    rows = [row[label_last:] + row[:label_last] for row in rows_of(zeros)]
    (tmp_path / "a.csv").write_text(text_of(rows))
    assert_same(load(tmp_path / "a.csv"), zeros)


@pytest.mark.parametrize("side", [14, 20, 56])
def test_any_square_size_is_read(mnist, shipped, tmp_path, side):
    data = mnist.test[:40]
    images = [i[4:24, 4:24] if side == 20 else resize(i, side, side) for i in data.images]
    np.savetxt(
        tmp_path / "a.txt", np.column_stack([data.labels, np.reshape(images, (40, -1)).round()])
    )
    found = load(tmp_path / "a.txt")
    assert read(shipped, found.images).accuracy(found.labels) >= 0.9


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
        load(tmp_path / "a.csv")


def test_a_header_finds_its_columns_wherever_they_stand(some, tmp_path):
    rows = [["label", *NAMES], *rows_of(some)]
    order = np.argsort(rows[0])[::-1]  # pixel99, pixel98, ..., pixel9, pixel89, ...
    notes = ["note", '"fine, I think"', *[""] * 11]
    rows = [[*np.take(row, order), note] for row, note in zip(rows, notes, strict=True)]
    (tmp_path / "a.csv").write_text(text_of(rows))
    assert_same(load(tmp_path / "a.csv"), some)


def test_a_label_is_not_taken_for_a_missing_pixel(some, tmp_path):
    (tmp_path / "a.csv").write_text(text_of(row[:-1] for row in rows_of(some)))
    with pytest.raises(InputError, match="a label and 783 pixels"):
        load(tmp_path / "a.csv")


def test_two_columns_that_could_be_the_label_are_not_guessed(some, tmp_path):
    (tmp_path / "a.csv").write_text(text_of([*row[:-1], row[0]] for row in rows_of(some)))
    with pytest.raises(InputError, match="first cell or the last"):
        load(tmp_path / "a.csv")


@given(
    st.sampled_from(["a.csv", "a.csv.gz", "a.zip", "a.npz", "a.jsonl", "a.png", "images-ubyte"]),
    st.binary(max_size=60) | st.text('0,;\n"{}[]:e.', max_size=14).map(str.encode),
)
def test_rubbish_gets_a_message_that_names_the_file(tmp_path_factory, name, data):
    path = tmp_path_factory.mktemp("rubbish") / name
    path.write_bytes(data)
    with pytest.raises(InputError, match=name):
        load(path)


def test_kaggles_folder_and_zip(mnist, tmp_path):
    train, test = mnist.train[:50], mnist.test[:7]
    files = {
        "train.csv": text_of([["label", *NAMES], *rows_of(train)]),
        "test.csv": text_of([NAMES, *(row[1:] for row in rows_of(test))]),
        "sample_submission.csv": "ImageId,Label\n1,0\n",
        "__MACOSX/._test.csv": "\0\5",
    }
    with zipfile.ZipFile(tmp_path / "digits.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
        archive.extractall(tmp_path / "digits")
    for path in (tmp_path / "digits", tmp_path / "digits.zip"):
        assert np.array_equal(load(path).images, test.images)
        material = gather(path, print)  # the test file has no labels, so a split is held out
        assert (len(material.train), len(material.test)) == (40, 10)
    with pytest.raises(InputError, match=r"test\.csv: there are no labels"):
        gather(tmp_path / "digits" / "test.csv", print)


def test_torchvisions_folder(some, mnist, tmp_path):
    raw = tmp_path / "MNIST" / "raw"
    raw.mkdir(parents=True)
    for part, data in (("train", mnist.train[:30]), ("t10k", some)):
        for name, array in (("images-idx3", data.images), ("labels-idx1", data.labels)):
            (raw / f"{part}-{name}-ubyte").write_bytes(idx(array))
            (raw / f"{part}-{name}-ubyte.gz").write_bytes(gzip.compress(idx(array)))
    for path in (tmp_path, raw / "t10k-images-idx3-ubyte.gz", raw / "t10k-labels-idx1-ubyte"):
        assert_same(load(path), some)
    assert_same(gather(tmp_path, print).train, mnist.train[:30])
    (raw / "t10k-labels-idx1-ubyte").write_bytes(idx(some.labels[1:]))
    with pytest.raises(InputError, match="12 images but 11 labels"):
        load(raw)


def test_our_own_folder_is_mnist_and_says_what_it_left(mnist):
    reports = []
    assert_same(read_all(pieces_to_test(DATASET), reports.append), mnist.test)
    assert "not its 2 other data files" in reports[0]


def test_namesakes_are_all_read_and_only_copies_are_not(some, tmp_path):
    for name, rows in (("a", some[:4]), ("b", some[4:]), ("copy of b", some[4:])):
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w") as archive:
            archive.writestr("digits.csv", text_of(rows_of(rows)))
    assert_same(load(tmp_path), some)
    for name, rows in (("MNIST", some[:4]), ("Fashion", some[4:])):
        (tmp_path / name).mkdir()
        (tmp_path / name / "t10k-images-idx3-ubyte").write_bytes(idx(rows.images))
    with pytest.raises(InputError, match="same name but other digits"):
        load(tmp_path)


def test_labels_by_other_names(some, tmp_path):
    np.savez(tmp_path / "a.npz", X=some.images, labels=some.labels)
    (tmp_path / "unnamed.csv").write_text(text_of([NAMES, *rows_of(some)]))
    noted = [["file", "chiffre", *NAMES], *(["a.png", *row] for row in rows_of(some))]
    (tmp_path / "french.csv").write_text(text_of(noted))
    for path in tmp_path.iterdir():
        assert_same(load(path), some)
    rivals = [["truth", *NAMES, "guess"], *([*row, "1"] for row in rows_of(some))]
    (tmp_path / "rivals.csv").write_text(text_of(rivals))
    with pytest.raises(InputError, match="truth or guess"):
        load(tmp_path / "rivals.csv")


def test_a_short_first_row_is_the_one_named(some, tmp_path):
    first, *rest = rows_of(some)
    (tmp_path / "a.csv").write_text(text_of([first[:500], *rest]))
    with pytest.raises(InputError, match="row 1: it has 500 cells"):
        load(tmp_path / "a.csv")


def test_keras_npz(some, mnist, tmp_path):
    train = mnist.train[:30]
    images, labels = some.images[..., None] / 255, np.eye(10)[some.labels]
    np.savez(
        tmp_path / "a.npz", x_train=train.images, y_train=train.labels, x_test=images, y_test=labels
    )
    assert_same(load(tmp_path / "a.npz"), some)
    assert_same(gather(tmp_path / "a.npz", print).train, train)


def test_drawings(tmp_path):
    drawings = [Drawing([s.round(4) for s in model_digit(d)], d, {"by": "é"}) for d in range(10)]
    drawings.append(Drawing([]))
    lines = [json.dumps(drawing.to_json()) for drawing in drawings]
    (tmp_path / "a.jsonl").write_text("\r\n\r\n".join(lines), encoding="utf-8-sig")
    assert_same(load(tmp_path / "a.jsonl"), to_dataset(drawings))


@pytest.mark.parametrize(
    "line",
    [
        '{"label": 12, "strokes": []}',
        '{"label": true, "strokes": []}',
        '{"strokes": [[[0, NaN]]]}',
        '{"strokes": [[0, 1]]}',
        '{"strokes": [[[0, 1, 2], [3]]]}',
        '{"strokes": [[[0, 1]',
        "[]",
    ],
)
def test_a_broken_drawing_is_named(tmp_path, line):
    (tmp_path / "a.jsonl").write_text('{"strokes": []}\n' + line)
    with pytest.raises(InputError, match=r"a\.jsonl: row 2: "):
        load(tmp_path / "a.jsonl")


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("rows.csv.gz", gzip.compress(b"0,0\n" * 2_000_000) * 1000),
        ("line.csv.gz", gzip.compress(b"0," * 8_000_000) * 500),
        ("images-idx3-ubyte", b"\0\0\x08\x03" + struct.pack(">3I", 2**31, 28, 28)),
    ],
    ids=["rows", "line", "idx"],
)
def test_past_a_limit_the_refusal_needs_little_memory(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    capped = ["sh", "-c", 'ulimit -v 1000000; ulimit -t 20; exec "$@"', "sh", sys.executable]
    command = [*capped, ROOT / "main.py", "evaluate", "--data", tmp_path / name]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "limit" in result.stderr.replace(str(tmp_path), "")
