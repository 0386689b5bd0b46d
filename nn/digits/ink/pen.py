"""The standard pen: any set of paths, redrawn the way MNIST's digits are laid out.

The paths are scaled to fill a 20x20 box, traced at one width on a finer grid, shrunk to grey
pixels, and centred by their mass in 28x28. All of it works on many drawings at once.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np

from ...arrays import Array

SIDE = 28
BOX = 20
FINE = 4  # fine cells along the side of a pixel; `_shrink` counts on there being four
PEN_RADIUS = 3.7  # in fine cells: a line of just under 2 pixels, which leaves small loops open
DRAWINGS_AT_ONCE = 128  # more outgrow the processor's cache, and fewer pay for more calls


def redraw(
    points: Array, joined: Array, counts: Array, smallest: float = 1e-6, radius: float = PEN_RADIUS
) -> Array:
    """Images (drawings, 28, 28) of paths that are given end to end.

    `points` is (N, 2), as x and y, and `counts` says how many belong to each drawing. `joined`
    marks the points that the pen reached without lifting. A drawing is enlarged no more than one
    of size `smallest` would be, so that a dot stays a dot.
    """
    low, high = corners(points, counts)
    size = BOX * FINE
    scale = (size - 1 - 2 * int(radius)) / np.maximum((high - low).max(axis=0), smallest)
    places = np.ascontiguousarray(points.T) - ((low + high) / 2).repeat(counts, axis=1)  # (2, N)
    places = places * scale.repeat(counts) + size / 2
    x, y, source = fill_in(places.astype(np.float32).T, joined)
    top_rows = np.arange(0, len(counts) * size, size).repeat(counts)[source]
    lines = np.zeros((len(counts), size, size), bool)
    lines.ravel()[(top_rows + y.astype(np.intp)) * size + x.astype(np.intp)] = True
    return centre(_shrink(_thicken(lines, radius)))


def end_to_end(strokes: Sequence[Array]) -> tuple[Array, Array]:
    """All the strokes' points in one array, and which of them are joined to the one before."""
    points = np.concatenate(strokes)
    joined = np.ones(len(points), bool)
    joined[[0, *accumulate(map(len, strokes[:-1]))]] = False
    return points, joined


def corners(points: Array, counts: Array) -> tuple[Array, Array]:
    """The least x and y, and the greatest, of each run of `counts` points. Each is (2, runs)."""
    starts = counts.cumsum() - counts
    places = np.ascontiguousarray(points.T)  # numpy is many times quicker along long rows
    return np.minimum.reduceat(places, starts, axis=1), np.maximum.reduceat(places, starts, axis=1)


def fill_in(points: Array, joined: Array) -> tuple[Array, Array, Array]:
    """x and y every unit or so along the paths, and the number of the point that each leads to."""
    places = np.ascontiguousarray(points.T)
    moves = np.zeros_like(places)
    moves[:, 1:] = (places[:, 1:] - places[:, :-1]) * joined[1:]
    steps = np.maximum(*np.abs(moves)).astype(np.intp) + 1
    source = np.arange(len(points)).repeat(steps)
    back = (steps.cumsum()[source] - np.arange(1, len(source) + 1)).astype(np.float32)
    back /= steps[source]
    x, y = places.take(source, axis=1) - back * moves.take(source, axis=1)
    return x, y, source


def _thicken(lines: Array, radius: float) -> Array:
    """Stamps a disc on every marked cell. The cells within `radius` of an edge must be clear."""
    width, marked = lines.shape[-1], lines.ravel()
    bar = marked.copy()  # the disc's current row; it widens towards the middle one
    ink = np.zeros_like(bar)
    reach = 0
    for rise in range(int(radius), -1, -1):
        while reach < int(math.sqrt(radius**2 - rise**2)):
            reach += 1
            bar[reach:] |= marked[:-reach]
            bar[:-reach] |= marked[reach:]
        shift = rise * width
        ink[shift:] |= bar[: len(bar) - shift]
        ink[: len(bar) - shift] |= bar[shift:]
    return ink.reshape(lines.shape)


def _shrink(ink: Array) -> Array:
    """Each pixel's grey level is the share of its fine cells that hold ink."""
    words = ink.view(np.uint32)  # each holds FINE cells that lie side by side, a byte each
    rows = words[:, ::FINE].copy()
    for row in range(1, FINE):
        rows += words[:, row::FINE]
    covered = rows * 0x01010101 >> 24  # the product's top byte is the sum of all four
    return (covered * 255 // FINE**2).astype(np.uint8)


def centres_of_mass(images: Array) -> Array:
    """(images, 2): the row and the column on which each square image would balance."""
    side = images.shape[1]
    sums = (images.reshape(-1, side * side) @ _levers(side)).astype(float)
    centres: Array = sums[:, :2] / np.maximum(sums[:, 2:], 1)
    return centres


@cache
def _levers(side: int) -> Array:
    """(pixels, 3): each pixel's row, its column, and 1."""
    return np.array([(*pixel, 1) for pixel in np.ndindex(side, side)], np.float32)


def centre(boxes: Array) -> Array:
    """Puts each 20x20 box in 28x28, with its centre of mass as near the middle as it fits."""
    places = np.rint(SIDE / 2 - centres_of_mass(boxes)).clip(0, SIDE - BOX).astype(np.intp)
    images = np.zeros((len(boxes), SIDE, SIDE), np.uint8)
    for image, box, (top, left) in zip(images, boxes, places.tolist(), strict=True):
        image[top : top + BOX, left : left + BOX] = box
    return images
