"""A data file's images can be given to a network in two forms: as ink, or as the pixels they are.

Ink has been through the normaliser, which suits handwriting and ruins anything else.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Array
from ...cores import slices
from ..dataset import INK, PIXELS, Dataset
from ..ink.morphology import resize
from ..ink.normalise import GRIDS_AT_ONCE, from_grids
from ..ink.pen import BOX, SIDE


class Grid(NamedTuple):
    """One image, at the size that its file gives it."""

    levels: Array  # (height, width) uint8
    ceiling: float = 255  # the file's own value for 255, if its levels were stretched


def of_grids(grids: Sequence[Grid], labels: Array, form: str = PIXELS) -> Dataset:
    return Dataset(_images(grids, form), labels, grids=np.fromiter(grids, object), input=form)


def in_form(data: Dataset, form: str) -> Dataset:
    """Samples that have no grid, such as drawings, stay as they are."""
    if data.input == form or data.grids is None:
        return replace(data, input=form)
    rows = [row for row, grid in enumerate(data.grids) if grid]
    images = data.images.copy()
    images[rows] = _images(data.grids[rows].tolist(), form)
    return replace(data, images=images, input=form)


def of_picture(pixels: Array) -> Grid:
    """(height, width) greys, or (height, width, 3 or 4) colours, as a grey square."""
    grey = pixels if pixels.ndim == 2 else pixels[..., :3].mean(axis=2)
    if grey.shape != (BOX, BOX):
        grey = resize(grey, SIDE, SIDE)
    return Grid(np.rint(grey).astype(np.uint8))


def _images(grids: Sequence[Grid], form: str) -> Array:
    images = np.zeros((len(grids), SIDE, SIDE), np.uint8)
    alike = defaultdict(list)
    for row, (levels, ceiling) in enumerate(grids):
        alike[levels.shape, ceiling].append(row)
    for (_, ceiling), rows in alike.items():
        for part in slices(len(rows), GRIDS_AT_ONCE):
            stack = np.array([grids[row].levels for row in rows[part]])
            images[rows[part]] = from_grids(stack) if form == INK else _as_pixels(stack, ceiling)
    return images


def _as_pixels(stack: Array, ceiling: float) -> Array:
    """A grey must mean the same in every file, however dark the others in that file are."""
    side = stack.shape[1]
    if side == BOX:  # as the middle of MNIST's form, which is all that some networks look at
        stack = np.pad(stack, [(0, 0), *[((SIDE - BOX) // 2,) * 2] * 2])
    elif side != SIDE:
        stack = np.array([resize(levels, SIDE, SIDE) for levels in stack])
    if stack.dtype == np.uint8 and ceiling == 255:
        return stack
    pixels: Array = np.rint(stack * np.float32(ceiling / 255)).astype(np.uint8)
    return pixels
