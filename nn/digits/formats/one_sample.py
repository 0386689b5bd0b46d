"""One sample from whatever a program has in hand: a path, strokes, or an array of pixels."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ...work import finish
from ..dataset import INK, PIXELS, UNLABELLED, Dataset, from_texts
from ..ink.pen import SIDE
from .drawings import Drawing, to_dataset
from .grids import of_grids, of_picture
from .source import MOST_PIXELS, TOO_MANY_PIXELS


def one_sample(source: Any, form: str = INK) -> Dataset:
    if isinstance(source, str | PathLike):
        from .finding import find  # strokes need none of the formats
        from .opening import read_found

        data = finish(read_found(find(Path(source)), form=form)).data
        if len(data) != 1:
            raise InputError(f"{source}: it holds {len(data):,} samples; open it with open_data")
        return data
    if isinstance(source, list | tuple):
        return _from_strokes(source)
    array = np.asarray(source)
    if array.ndim in (2, 3) and array.shape[-1] == 2:  # no picture is two pixels wide
        return _from_strokes(array if array.ndim == 3 else [array])
    if hasattr(source, "convert"):  # one of Pillow's pictures, whose numbers may index a palette
        array = np.asarray(source.convert("RGBA"))
    return _from_pixels(array, form)


def _from_strokes(strokes: Any) -> Dataset:
    try:
        return to_dataset([Drawing.from_json({"strokes": list(strokes)})])
    except ValueError as error:
        hint = "; give pixels as a numpy array" * ("limit" not in str(error))
        raise InputError(f"{error}{hint}") from error


def _from_pixels(array: Array, form: str) -> Dataset:
    pixels = array.reshape(SIDE, SIDE) if array.size == SIDE * SIDE == max(array.shape) else array
    pixels = pixels.squeeze()
    if (
        pixels.dtype.kind not in "biuf"
        or pixels.ndim < 2
        or pixels.shape[2:] not in ((), (3,), (4,))
    ):
        raise InputError(
            f"an array of shape {array.shape} and type {array.dtype} is not one picture;"
            " it should be numbers in (height, width) or (height, width, 3 or 4)"
        )
    if pixels.shape[0] * pixels.shape[1] > MOST_PIXELS:
        raise InputError(f"the array has {TOO_MANY_PIXELS}")
    if not pixels.size or not 0 <= pixels.min() <= (top := pixels.max()) <= 255:
        raise InputError("pixels must run from 0 to 255, or from 0 to 1")
    scaled = pixels * np.int16(255) if top <= 1 else pixels  # a photo is too large for floats
    levels = (np.rint(scaled) if scaled.dtype.kind == "f" else scaled).astype(np.uint8, copy=False)
    if levels.shape == (SIDE, SIDE) or form == PIXELS:
        return of_grids([of_picture(levels)], np.array([UNLABELLED]), form)
    from ..pictures import read_pixels

    image, writing = read_pixels(levels)
    return from_texts(image[None], [None], [writing])
