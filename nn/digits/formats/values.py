"""From the numbers in a file to images and labels, whatever the format."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ..dataset import DIGITS, UNLABELLED
from .grids import Grid

MISSING = -math.inf  # stands for a cell that is empty, or `?`
SIDES = range(4, 1025)
LEAST_NEGATIVE = 0.02  # of the pixels; fewer are slips in a file that runs from 0 to 1

Blame = Callable[[str, int], InputError]  # the error for a cause, and a sample's index


def is_square(pixels: int) -> bool:
    return pixels > 0 and math.isqrt(pixels) in SIDES and math.isqrt(pixels) ** 2 == pixels


def is_digit(values: Array) -> Array:
    return np.isin(values, np.arange(len(DIGITS)))


def is_one_hot(columns: Array) -> bool:
    """Ten columns, of which the label's is 1 and the others 0."""
    if columns.shape[1:] != (len(DIGITS),):
        return False
    return bool((np.count_nonzero(columns, axis=1) == 1).all() and (columns.max(axis=1) == 1).all())


def to_labels(values: Array, blame: Blame) -> Array:
    missing = values == MISSING
    for index in np.flatnonzero(~is_digit(values) & ~missing)[:1]:
        raise blame(f"the label is {values[index]:g}, not a digit from 0 to 9", index)
    return np.where(missing, UNLABELLED, values.astype(float)).astype(np.intp)


def to_grids(blocks: Sequence[Array], blame: Blame, transposed: bool = False) -> list[Grid]:
    """From blocks of rows of pixels that all share one scale."""
    floor, ceiling = _scale(blocks)
    done = 0
    for block in blocks:
        if block.dtype != np.uint8:
            for row, column in np.argwhere(~((block >= min(floor, 0)) & (block <= 255)))[:1]:
                value = block[row, column]
                what = "missing" if value == MISSING else f"{value:g}, not a value from 0 to 255"
                raise blame(f"pixel {column + 1} is {what}", done + row)
        done += len(block)
    side = math.isqrt(blocks[0].shape[1])

    def grids(block: Array) -> Array:
        if block.dtype != np.uint8 or ceiling != 255:
            block = np.rint((block - np.float32(floor)) * np.float32(255 / (ceiling - floor)))
        squares = block.astype(np.uint8, copy=False).reshape(-1, side, side)
        return squares.swapaxes(1, 2) if transposed else squares

    is_stretched = 1 < ceiling < 255 and all((block % 1 == 0).all() for block in blocks)
    own_ceiling = ceiling if is_stretched else 255
    return [Grid(levels, own_ceiling) for block in blocks for levels in grids(block)]


def _scale(blocks: Sequence[Array]) -> tuple[float, float]:
    """The values that stand for bare ground and for full ink."""
    low, high = min(float(b.min()) for b in blocks), max(float(b.max()) for b in blocks)
    if not high <= 1:
        return 0, high if high <= 100 else 255  # 0-16 and 0-100 are met, too
    if low < 0 and np.mean(blocks[0] < 0) > LEAST_NEGATIVE:
        return -1, 1  # as in the US Postal Service's digits
    return low if math.isclose(low, 0.01, rel_tol=0.01) else 0, 1
