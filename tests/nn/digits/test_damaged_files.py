"""Rubbish, damage, and files past the limits."""

import gzip
import re
import struct
import subprocess
import sys
import tracemalloc
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nn.digits import InputError, open_data
from nn.digits.formats import source, walking
from nn.digits.shipped import ROOT
from tests.nn.digits.files import (
    assert_same,
    idx,
    npz,
    table,
    write,
    zipped,
)


@given(
    st.sampled_from(["a.csv", "a.csv.gz", "a.zip", "a.npz", "a.jsonl", "a.png", "images-ubyte"]),
    st.binary(max_size=60) | st.text('0,;\n"{}[]:e.', max_size=14).map(str.encode),
)
def test_rubbish_gets_a_message_that_names_the_file(tmp_path_factory, name, data):
    path = tmp_path_factory.mktemp("rubbish") / name
    path.write_bytes(data)
    with pytest.raises(InputError, match=name):
        open_data(path)


PACKED = {  # each has a checksum, so damage to its samples cannot pass unseen
    "gzip": lambda data: gzip.compress(table(data), mtime=0),
    "zip": lambda data: zipped({"é.csv": table(data)}),
    "bzip2 zip": lambda data: zipped({"a.csv": table(data)}, zipfile.ZIP_BZIP2),
    "npz in a zip": lambda data: zipped({"a.npz": npz(x=data.images)}, zipfile.ZIP_STORED),
    "zip in a zip": lambda data: zipped({"a.zip": zipped({"a.csv": table(data)})}),
    "npz": lambda data: npz(x=data.images, y=data.labels),
}


def damaged(data):
    """With each byte near either end changed in turn, and cut short at many places."""
    for at in (*range(40), *range(40, len(data) - 80, 97), *range(len(data) - 80, len(data))):
        yield data[:at] + bytes([data[at] ^ 0x81]) + data[at + 1 :]
    yield from (data[:at] for at in range(0, len(data), 61))


@pytest.mark.parametrize("kind", PACKED)
def test_damage_is_named_or_harmless(some, tmp_path, kind):
    for data in damaged(PACKED[kind](some[:1])):
        try:
            found = open_data(write(tmp_path, {"mine": data}) / "mine")
        except InputError as error:
            assert "mine" in str(error)
        else:
            assert np.array_equal(found.images, some.images[:1])


@pytest.mark.parametrize("length", [4, 15, 16, 17, 12 * 784 + 15, 12 * 784 + 17])
def test_an_idx_file_of_the_wrong_length_is_named(some, tmp_path, length):
    write(tmp_path, {"images": (idx(some.images) + b"\0")[:length]})
    with pytest.raises(InputError, match="images: its header"):
        open_data(tmp_path / "images")


def test_a_zip_with_a_password_is_named(some, tmp_path):
    data = bytearray(zipped({"a.csv": table(some)}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1  # the flag that says so
    with pytest.raises(InputError, match=r"a\.csv: .*password"):
        open_data(write(tmp_path, {"a.zip": data}))


def test_a_zip_that_is_cut_short_is_not_taken_for_the_last_zip_in_it(some, tmp_path):
    whole = zipped(dict.fromkeys("abc", zipped({"a.csv": table(some)})), zipfile.ZIP_STORED)
    with pytest.raises(InputError, match=r"class\.zip: .*cut short"):
        open_data(write(tmp_path, {"class.zip": whole[: len(whole) * 3 // 4]}))


def test_zips_lie_only_so_deep(some, tmp_path):
    data = table(some)
    for _ in range(walking.MOST_ZIP_DEPTH):
        data = zipped({"inner": data})
    assert_same(open_data(write(tmp_path, {"a.zip": data})), some)
    with pytest.raises(InputError, match="deep here, which is the limit"):
        open_data(write(tmp_path, {"a.zip": zipped({"inner": data})}))


def test_folders_lie_only_so_deep(some, tmp_path, monkeypatch):
    monkeypatch.setattr(walking, "MOST_FOLDER_DEPTH", 2)
    write(tmp_path, {"a/b/c/d.csv": table(some)})
    assert_same(open_data(tmp_path / "a"), some)
    with pytest.raises(InputError, match="over 2 deep, which is the limit"):
        open_data(tmp_path)


def test_the_limit_holds_for_all_the_zips_in_a_zip_together(some, tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MOST_BYTES", 2 * len(table(some)))
    inner = zipped({"a.csv": table(some)})
    assert_same(open_data(write(tmp_path, {"a.zip": zipped({"1": inner})})), some)
    with pytest.raises(InputError, match="which is the limit"):
        open_data(write(tmp_path, {"a.zip": zipped(dict.fromkeys("123", inner))}))


def test_a_small_zip_needs_little_memory(some, tmp_path):
    write(tmp_path, {"a.zip": zipped({"b.zip": zipped({"a.csv": table(some)})})})
    tracemalloc.start()
    try:
        open_data(tmp_path / "a.zip")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 100 << 20


HUGE = {
    "rows": lambda: gzip.compress(b"0,0\n" * 2_000_000) * 1000,
    "line": lambda: gzip.compress(b"0," * 8_000_000) * 500,
    "idx": lambda: b"\0\0\x08\x03" + struct.pack(">3I", 2**31, 28, 28),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize("kind", HUGE)
def test_past_a_limit_the_refusal_needs_little_memory(tmp_path, kind):
    write(tmp_path, {"huge": HUGE[kind]()})
    capped = ["sh", "-c", 'ulimit -v 1000000; ulimit -t 20; exec "$@"', "sh", sys.executable]
    script = "import sys; from nn import digits; digits.open_data(sys.argv[1])"
    command = [*capped, "-c", script, tmp_path / "huge"]
    errors = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr
    assert re.search("FileError: .*huge: .*limit", errors)
