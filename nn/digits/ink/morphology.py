"""Operations on the shape of ink in a picture: resizing, spreading, finding blobs, thinning."""

from functools import cache

import numpy as np

from ...arrays import Array

PEELING = 1.5  # half widths; less leaves crossings swollen, and more turns a patch into a line


def resize(image: Array, height: int, width: int) -> Array:
    """Each new pixel is a weighted mean of the old ones near it: one matrix for each axis."""
    resized: Array = _blend(image.shape[0], height) @ image @ _blend(image.shape[1], width).T
    return resized


def _blend(old: int, new: int) -> Array:
    places = (np.arange(0.5, new, dtype=np.float32) * old / new - 0.5)[:, None]
    distances = np.abs(places - np.arange(old, dtype=np.float32))
    weights: Array = (1 - distances / max(old / new, 1)).clip(0, 1)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def spread(image: Array, down: int, across: int, extreme: np.ufunc = np.maximum) -> Array:
    """Each cell becomes the greatest, or with np.minimum the least, of those within that reach."""
    for reach in (down, across):
        done = 0
        while done < reach:  # each step more than doubles the reach so far
            step, before = min(done + 1, reach - done), image
            image = before.copy(order="K")
            extreme(image[step:], before[:-step], out=image[step:])
            extreme(image[:-step], before[step:], out=image[:-step])
            done += step
        image = image.swapaxes(0, 1)
    return image


def framed(mask: Array, depth: int = 1) -> Array:
    """With clear cells all round it. For a digit, `np.pad` takes ten times as long."""
    larger = np.zeros((mask.shape[0] + 2 * depth, mask.shape[1] + 2 * depth), bool)
    larger[depth:-depth, depth:-depth] = mask
    return larger


def runs(mask: Array) -> tuple[Array, Array, Array]:
    """The row, the first column and the length of each run of marked cells, in reading order."""
    width = mask.shape[1] + 2
    cells = framed(mask).ravel()[width:]
    (edges,) = (cells[1:] != cells[:-1]).nonzero()
    rows, columns = np.divmod(edges[::2], width)
    return rows, columns, edges[1::2] - edges[::2]


def counting_from(firsts: Array, counts: Array) -> Array:
    """range(first, first + count) for each pair, end to end."""
    numbers: Array = (firsts - counts.cumsum() + counts).repeat(counts)
    return numbers + np.arange(len(numbers))


def blobs_of_runs(rows: Array, columns: Array, lengths: Array) -> Array:
    """Numbers the runs from 0, so that those that touch, corners included, share a number."""
    width = int((columns + lengths).max(initial=0)) + 2
    starts = rows * width + columns
    ends = starts + lengths
    firsts = ends.searchsorted(starts - width)  # of the runs above that it touches
    counts = starts.searchsorted(ends - width, side="right") - firsts
    every = np.arange(len(starts))
    roots = np.where(counts, firsts, every)
    lower, upper = every.repeat(counts), counting_from(firsts, counts)
    while True:  # flatten the trees, then hang each root on the earliest that it touches
        for _ in range(len(roots).bit_length()):
            roots = roots[roots]
        lower, upper = roots[lower], roots[upper]
        if not np.count_nonzero(apart := lower != upper):
            numbers: Array = ((roots == every).cumsum() - 1)[roots]
            return numbers
        lower, upper = lower[apart], upper[apart]
        np.minimum.at(roots, np.maximum(lower, upper), np.minimum(lower, upper))


def blobs(mask: Array) -> Array:
    """Numbers the marked cells so that those that touch, corners included, share a number."""
    rows, columns, lengths = runs(mask)
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = blobs_of_runs(rows, columns, lengths).repeat(lengths)
    return labels


def half_width(mask: Array) -> float:
    """Of its usual line: its area over its outline."""
    across, down = mask[:, 1:] & mask[:, :-1], mask[1:] & mask[:-1]
    area = np.count_nonzero(mask)
    return float(area / (4 * area - 2 * np.count_nonzero(across) - 2 * np.count_nonzero(down)))


def centre_lines(mask: Array) -> Array:
    """The points (x, y) that are left when ink is peeled by half of its usual width.

    Lines shrink to their middles and never break; a filled patch stays a patch.
    """
    cells, width = framed(mask).ravel(), mask.shape[1] + 2
    (ink,) = cells.nonzero()
    # Clockwise from north.
    around = np.array([-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1])
    for _ in range(int(PEELING * half_width(mask)) + 1):
        for can_peel in _peeling_rules():
            neighbours = np.packbits(cells.take(ink[:, None] + around), bitorder="little")
            peeled = can_peel.take(neighbours)
            cells[ink[peeled]] = 0
            ink = ink[~peeled]
    return np.array(np.divmod(ink, width)[::-1]).T


@cache
def _peeling_rules() -> tuple[Array, Array]:
    """Guo and Hall's rules: for each of the 256 neighbourhoods, may the middle cell go?"""
    n, ne, e, se, s, sw, w, nw = ((np.arange(256) >> bit) & 1 for bit in range(8))
    pieces = sum((1 - a) & (b | c) for a, b, c in ((n, ne, e), (e, se, s), (s, sw, w), (w, nw, n)))
    sides = np.minimum(
        (nw | n) + (ne | e) + (se | s) + (sw | w), (n | ne) + (e | se) + (s | sw) + (w | nw)
    )
    spare = (pieces == 1) & (sides >= 2) & (sides <= 3)
    return spare & ((s | sw | 1 - nw) & w == 0), spare & ((n | ne | 1 - se) & e == 0)
