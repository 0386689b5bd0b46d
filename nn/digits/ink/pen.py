"""The standard pen: any set of paths, redrawn the way MNIST's digits are laid out.

The paths are scaled to fill a 20x20 box, traced at one width on a finer grid, shrunk to grey
pixels, and centred by their mass in 28x28. All of it works on many drawings at once.
"""

import math
from collections.abc import Sequence

import numpy as np

from ...arrays import Array

SIDE = 28
BOX = 20
FINE = 4  # fine cells along the side of a pixel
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
    starts = np.cumsum(counts) - counts
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    size = BOX * FINE
    scale = (size - 1 - 2 * int(radius)) / np.maximum((high - low).max(axis=1), smallest)
    points = points - np.repeat((low + high) / 2, counts, axis=0)
    points = points * np.repeat(scale, counts)[:, None] + size / 2
    x, y, source = fill_in(points.astype(np.float32), joined)
    drawing = np.repeat(np.arange(len(counts)), counts)[source]
    lines = np.zeros((len(counts), size, size), bool)
    lines[drawing, y.astype(np.intp), x.astype(np.intp)] = True
    return centre(_shrink(_thicken(lines, radius)))


def end_to_end(strokes: Sequence[Array]) -> tuple[Array, Array]:
    """All the strokes' points in one array, and which of them are joined to the one before."""
    points, counts = np.concatenate(strokes), [len(stroke) for stroke in strokes]
    joined = np.ones(len(points), bool)
    joined[np.cumsum(counts) - counts] = False
    return points, joined


def fill_in(points: Array, joined: Array) -> tuple[Array, Array, Array]:
    """x and y every unit or so along the paths, and the number of the point that each leads to."""
    x, y = points.T
    dx, dy = np.diff(x, prepend=x[0]) * joined, np.diff(y, prepend=y[0]) * joined
    steps = np.maximum(np.abs(dx), np.abs(dy)).astype(np.intp) + 1
    source = np.repeat(np.arange(len(points)), steps)
    back = (np.cumsum(steps)[source] - np.arange(1, len(source) + 1)).astype(np.float32)
    back /= steps[source]
    return x[source] - back * dx[source], y[source] - back * dy[source], source


def _thicken(lines: Array, radius: float) -> Array:
    """Stamps a disc on every marked cell. The cells within `radius` of an edge must be clear."""
    width = lines.shape[-1]
    bar = lines.ravel().copy()  # the disc's current row; it widens towards the middle one
    ink = np.zeros_like(bar)
    reach = 0
    for rise in range(int(radius), -1, -1):
        while reach < int(math.sqrt(radius**2 - rise**2)):
            reach += 1
            bar[reach:] |= lines.ravel()[:-reach]
            bar[:-reach] |= lines.ravel()[reach:]
        shift = rise * width
        ink[shift:] |= bar[: len(bar) - shift]
        ink[: len(bar) - shift] |= bar[shift:]
    return ink.reshape(lines.shape)


def _shrink(ink: Array) -> Array:
    """Each pixel's grey level is the share of its fine cells that hold ink."""
    cells = ink.view(np.uint8)
    rows = sum(cells[:, i::FINE] for i in range(FINE))
    covered = sum(np.asarray(rows)[:, :, i::FINE] for i in range(FINE))
    return (np.asarray(covered, np.uint16) * 255 // FINE**2).astype(np.uint8)


def centres_of_mass(images: Array) -> Array:
    """(images, 2): the row and the column on which each image would balance."""
    rows, columns = images.sum(axis=2, dtype=np.int32), images.sum(axis=1, dtype=np.int32)
    places = np.arange(images.shape[1])
    moments = np.stack([rows @ places, columns @ places], axis=1)
    centres: Array = moments / np.maximum(rows.sum(axis=1), 1)[:, None]
    return centres


def centre(boxes: Array) -> Array:
    """Puts each 20x20 box in 28x28, with its centre of mass as near the middle as it fits."""
    slack = SIDE - BOX
    top, left = np.rint(SIDE / 2 - centres_of_mass(boxes)).clip(0, slack).astype(np.intp).T
    padded = np.zeros((len(boxes), SIDE + slack, SIDE + slack), np.uint8)
    padded[:, slack:SIDE, slack:SIDE] = boxes
    frames = np.lib.stride_tricks.sliding_window_view(padded, (SIDE, SIDE), axis=(1, 2))
    images: Array = frames[np.arange(len(boxes)), slack - top, slack - left]
    return images
