"""Operations on the shape of ink in a picture: resizing, spreading, finding blobs, thinning."""

from functools import cache

import numpy as np

from ...arrays import Array

PEELING = 1.5  # half widths; less leaves crossings swollen, and more turns a patch into a line


def resize(image: Array, height: int, width: int) -> Array:
    """Each new pixel is a weighted mean of the old ones near it: one matrix for each axis."""

    def blend(old: int, new: int) -> Array:
        places = ((np.arange(new, dtype=np.float32) + 0.5) * old / new - 0.5)[:, None]
        weights = 1 - np.abs(places - np.arange(old, dtype=np.float32)) / max(old / new, 1)
        weights = weights.clip(0, 1)
        shares: Array = weights / weights.sum(axis=1, keepdims=True)
        return shares

    resized: Array = blend(image.shape[0], height) @ image @ blend(image.shape[1], width).T
    return resized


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


def runs(mask: Array) -> tuple[Array, Array, Array]:
    """The row, the first column and the length of each run of marked cells, in reading order."""
    width = mask.shape[1] + 2
    framed = np.zeros((mask.shape[0], width), bool)
    framed[:, 1:-1] = mask
    cells = framed.ravel()
    edges = np.flatnonzero(cells[1:] != cells[:-1])
    rows, columns = np.divmod(edges[::2], width)
    return rows, columns, edges[1::2] - edges[::2]


def counting_from(firsts: Array, counts: Array) -> Array:
    """range(first, first + count) for each pair, end to end."""
    numbers: Array = np.repeat(firsts - np.cumsum(counts) + counts, counts)
    return numbers + np.arange(len(numbers))


def blobs_of_runs(rows: Array, columns: Array, lengths: Array) -> Array:
    """Numbers the runs from 0, so that those that touch, corners included, share a number."""
    width = int((columns + lengths).max(initial=0)) + 2
    starts = rows * width + columns
    firsts = np.searchsorted(starts + lengths, starts - width)  # of the runs above that it touches
    counts = np.searchsorted(starts, starts + lengths - width, side="right") - firsts
    roots = np.arange(len(starts))
    lower, upper = np.repeat(roots, counts), counting_from(firsts, counts)
    while len(lower):  # hang each root on the earliest that it touches, then flatten the trees
        np.minimum.at(roots, np.maximum(lower, upper), np.minimum(lower, upper))
        while ((further := roots[roots]) != roots).any():
            roots = further
        apart = roots[lower] != roots[upper]
        lower, upper = roots[lower[apart]], roots[upper[apart]]
    numbers: Array = (np.cumsum(roots == np.arange(len(roots))) - 1)[roots]
    return numbers


def blobs(mask: Array) -> Array:
    """Numbers the marked cells so that those that touch, corners included, share a number."""
    rows, columns, lengths = runs(mask)
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = np.repeat(blobs_of_runs(rows, columns, lengths), lengths)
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
    height, width = mask.shape[0] + 2, mask.shape[1] + 2
    framed = np.zeros((height, width), np.uint8)
    framed[1:-1, 1:-1] = mask
    cells = framed.ravel()
    ink = np.flatnonzero(cells)
    # Clockwise from north.
    around = np.array([-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1])
    for _ in range(int(PEELING * half_width(mask)) + 1):
        for can_peel in _peeling_rules():
            neighbours = np.packbits(cells[ink[:, None] + around], bitorder="little")
            peeled = can_peel[neighbours]
            cells[ink[peeled]] = 0
            ink = ink[~peeled]
    return np.stack([ink % width, ink // width], axis=1)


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
