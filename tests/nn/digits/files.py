"""Writing small data files, for the tests that read them."""

import io
import struct
import zipfile
from pathlib import PurePath

import numpy as np
from PIL import Image

NAMES = [f"pixel{index}" for index in range(784)]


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


def table(data):
    return text_of(rows_of(data)).encode()


def picture(image, kind="PNG"):
    """Dark ink on white, larger than MNIST's."""
    file = io.BytesIO()
    Image.fromarray(255 - image).resize((112, 112), Image.Resampling.BICUBIC).save(file, kind)
    return file.getvalue()


def npz(**arrays):
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)  # with a fixed date
    return file.getvalue()


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def skipped(data):
    """The reasons, by each file's last name."""
    return {PurePath(item.name).name: item.reason for item in data.skipped}
