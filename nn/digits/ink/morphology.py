"""Operations on the shape of ink in a picture: resizing, spreading, finding blobs, thinning."""

from functools import cache, lru_cache

import numpy as np

from ...arrays import Array

PEELING = 1.5  # half widths; less leaves crossings swollen, and more turns a patch into a line
LARGEST_KEPT = 160  # pixels; the matrices that resize larger images would take too much room


def resize(image: Array, height: int, width: int) -> Array:
    """Each new pixel is a weighted mean of the old ones near it: one matrix for each axis."""
    blend = _kept_blend if max(*image.shape, height, width) <= LARGEST_KEPT else _blend
    resized: Array = blend(image.shape[0], height) @ image @ blend(image.shape[1], width).T
    return resized


def _blend(old: int, new: int) -> Array:
    places = (np.arange(0.5, new, dtype=np.float32) * old / new - 0.5)[:, None]
    distances = np.abs(places - np.arange(old, dtype=np.float32))
    weights: Array = (1 - distances / max(old / new, 1)).clip(0, 1)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


_kept_blend = lru_cache(256)(_blend)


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
    """The points (x, y) that are left when it is `thinned`, counted from 1."""
    return np.argwhere(thinned(np.pad(mask, 1)[None])[0])[:, ::-1]


def thinned(masks: Array) -> Array:
    """What is left of each of (masks, height, width) when peeled by half of its usual width.

    Lines shrink to their middles and never break; a filled patch stays a patch. The cells along
    the edges must be clear.
    """
    _, height, width = masks.shape
    cells = masks.flatten()
    rounds = np.array([int(PEELING * half_width(mask)) + 1 for mask in masks])
    # Clockwise from north.
    around = np.array([-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1])
    (ink,) = cells.nonzero()
    neighbours = np.zeros(len(cells), np.uint8)  # a bit for each
    for bit, step in enumerate(around):
        neighbours |= np.roll(cells, -step) * np.uint8(1 << bit)
    for done in range(rounds.max()):
        ink = ink[rounds[ink // (height * width)] > done]
        for can_peel in _peeling_rules():
            is_peeled = can_peel.take(neighbours.take(ink))
            peeled, ink = ink[is_peeled], ink[~is_peeled]
            cells[peeled] = False
            for bit, step in enumerate(around):
                neighbours[peeled - step] ^= 1 << bit
    return cells.reshape(masks.shape)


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
