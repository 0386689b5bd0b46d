"""From the numbers in a file to images and labels, whatever the format."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ..dataset import UNLABELLED
from ..ink.normalise import from_grids

MISSING = -math.inf  # stands for a cell that is empty, or `?`
SIDES = range(4, 1025)

Blame = Callable[[str, int], InputError]  # the error for a cause, and a sample's index


def is_square(pixels: int) -> bool:
    return pixels > 0 and math.isqrt(pixels) in SIDES and math.isqrt(pixels) ** 2 == pixels


def is_digit(values: Array) -> Array:
    return np.isin(values, np.arange(10))


def to_labels(values: Array, blame: Blame) -> Array:
    missing = values == MISSING
    for index in np.flatnonzero(~is_digit(values) & ~missing)[:1]:
        raise blame(f"the label is {values[index]:g}, not a digit from 0 to 9", index)
    return np.where(missing, UNLABELLED, values.astype(float)).astype(np.intp)


def to_images(blocks: Sequence[Array], blame: Blame) -> Array:
    """Normalised images, from blocks of rows of pixels that all share one scale."""
    done = 0
    for block in blocks:
        if block.dtype != np.uint8:
            for row, column in np.argwhere(~((block >= 0) & (block <= 255)))[:1]:
                value = block[row, column]
                what = "missing" if value == MISSING else f"{value:g}, not a value from 0 to 255"
                raise blame(f"pixel {column + 1} is {what}", done + row)
        done += len(block)
    low, high = min(float(b.min()) for b in blocks), max(float(b.max()) for b in blocks)
    floor = low if high <= 1 and math.isclose(low, 0.01, rel_tol=0.01) else 0
    ceiling = 1 if high <= 1 else high if high <= 100 else 255  # 0-16 and 0-100 are met, too
    side = math.isqrt(blocks[0].shape[1])

    def grids(block: Array) -> Array:
        if block.dtype != np.uint8 or ceiling != 255:
            block = np.rint((block - np.float32(floor)) * np.float32(255 / (ceiling - floor)))
        return block.astype(np.uint8, copy=False).reshape(-1, side, side)

    return np.concatenate([from_grids(grids(block)) for block in blocks])
