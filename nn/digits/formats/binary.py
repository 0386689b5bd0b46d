"""Data sets stored as arrays: MNIST's IDX files, and .npz files such as Keras's."""

import math
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ...arrays import Array
from ...cores import slices
from ...errors import InputError
from ..dataset import UNLABELLED, Dataset
from ..model_file import DAMAGE
from .grids import of_grids
from .names import is_emnist
from .source import FileError, Source
from .values import is_one_hot, is_square, to_grids, to_labels

IMAGE_KEYS = ("x", "images", "data", "arr_0")
LABEL_KEYS = ("y", "labels", "target", "targets", "arr_1")
KEY_FORMS = {"train": ("{}_train", "train_{}"), "test": ("{}_test", "test_{}"), "all": ("{}",)}


class NoSamplesError(FileError):
    """A sound .npz file that holds something else, such as a model."""


def load_mnist(folder: str | Path, part: str = "train") -> Dataset:
    """The `train` or `t10k` part, from a folder that holds the four gzipped files."""
    images, labels = (
        _read_idx_array(Source.on_disk(Path(folder, f"{part}-{name}-ubyte.gz")))
        for name in ("images-idx3", "labels-idx1")
    )
    return Dataset(images, labels.astype(np.intp))


def read_idx(images: Source, labels: Source | None) -> Dataset:
    pixels = _read_idx_array(images)
    pixels = pixels.swapaxes(1, 2) if is_emnist(images) else pixels
    return _dataset(images, pixels, _read_idx_array(labels) if labels else None)


def idx_count(source: Source) -> int:
    return int.from_bytes(source.head(8)[4:], "big")


def _read_idx_array(source: Source) -> Array:
    with source.open() as file:
        magic = file.read(4)
        if magic not in (b"\0\0\x08\x01", b"\0\0\x08\x03"):
            raise source.error("this is not an IDX file of images or labels")
        sizes = file.read(4 * magic[3])
        if len(sizes) < 4 * magic[3]:
            raise source.error("its header is cut short")
        shape = struct.unpack(f">{magic[3]}I", sizes)
        source.check_size(math.prod(shape), shape[0])
        data = file.read(math.prod(shape) + 1)
    if len(data) != math.prod(shape):
        amount = "fewer" if len(data) < math.prod(shape) else "more"
        raise source.error(f"its header promises {shape[0]:,} samples, but it holds {amount}")
    return np.frombuffer(data, np.uint8).reshape(shape)


@contextmanager
def _open_npz(source: Source) -> Iterator[Any]:
    with source.open() as file:
        try:
            source.check_size(sum(member.file_size for member in zipfile.ZipFile(file).infolist()))
            file.seek(0)
            yield np.load(file, allow_pickle=False)
        except InputError:
            raise
        except (*DAMAGE, OSError) as error:  # a bad offset in a zip is an OSError
            raise source.error(f"not a usable .npz file ({error})") from error


def npz_parts(source: Source) -> dict[str, tuple[str, str | None]]:
    """The parts that the file holds, each with the keys of its images and labels."""
    with _open_npz(source) as arrays:
        keys = {key.lower(): key for key in arrays.files}

    def find(names: tuple[str, ...], forms: tuple[str, ...]) -> str | None:
        spellings = (form.format(name) for name in names for form in forms)
        return next((keys[key] for key in spellings if key in keys), None)

    parts = {
        part: (images, find(LABEL_KEYS, forms))
        for part, forms in KEY_FORMS.items()
        if (images := find(IMAGE_KEYS, forms))
    }
    if not parts:
        raise NoSamplesError(str(source), "it holds no array named x_train, x_test, x or images")
    return {"all": parts["test"]} if set(parts) == {"test"} else parts


def read_npz(source: Source, images: str, labels: str | None) -> Dataset:
    with _open_npz(source) as arrays:
        pixels, answers = np.asarray(arrays[images]), np.asarray(arrays[labels]) if labels else None
        if answers is not None and answers.dtype.kind == "U":  # as scikit-learn's OpenML gives them
            answers = answers.astype(float)
    return _dataset(source, pixels, answers)


def _dataset(source: Source, pixels: Array, answers: Array | None) -> Dataset:
    def blame(cause: str, index: int) -> InputError:
        return source.error(cause, index + 1)

    sides = [side for side in pixels.shape[1:] if side != 1]
    if not pixels.size:
        raise source.error("it holds no samples")
    if len(sides) > 2 or len(set(sides)) != 1 or not is_square(math.prod(sides)):
        raise source.error(f"an array of shape {pixels.shape} is not a list of square grey images")
    if any(array.dtype.kind not in "biuf" for array in (pixels, answers) if array is not None):
        raise source.error("its arrays do not hold plain numbers")
    count = len(pixels)
    source.check_size(samples=count)
    labels = np.full(count, UNLABELLED)
    if answers is not None:
        if answers.shape[:1] == (count,) and is_one_hot(answers):
            answers = answers.argmax(axis=1)
        if answers.size != count:
            raise source.error(f"there are {count:,} images but {answers.size:,} labels")
        labels = to_labels(answers.ravel(), blame)
    rows = pixels.reshape(count, -1)
    return of_grids(to_grids([rows[part] for part in slices(count, 8192)], blame), labels)
