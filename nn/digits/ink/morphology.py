"""Operations on the shape of ink in a picture: resizing it, finding its blobs, thinning it."""

from functools import cache

import numpy as np

from ...arrays import Array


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


def blobs(mask: Array) -> Array:
    """Numbers the marked cells so that those that touch, corners included, share a number."""
    width = mask.shape[1] + 2
    flat = np.zeros((mask.shape[0], width), np.int8)
    flat[:, 1:-1] = mask
    edges = np.flatnonzero(np.diff(flat.ravel())) + 1
    starts, ends = edges[::2], edges[1::2]  # the runs of marked cells, row by row
    firsts = np.searchsorted(ends, starts - width).tolist()  # the runs above, that each touches
    lasts = np.searchsorted(starts, ends - width, side="right").tolist()
    parents = list(range(len(starts)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for run, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
        for above in range(first, last):
            parents[root(above)] = root(run)
    _, numbers = np.unique([root(run) for run in range(len(starts))], return_inverse=True)
    labels = np.zeros(mask.shape, np.intp)
    labels[mask] = np.repeat(numbers, ends - starts)
    return labels


def centre_lines(mask: Array) -> Array:
    """The points (x, y) that are left when ink is peeled by half of its usual width.

    Lines shrink to their middles and never break; a filled patch stays a patch.
    """
    height, width = mask.shape[0] + 2, mask.shape[1] + 2
    framed = np.zeros((height, width), np.uint8)
    framed[1:-1, 1:-1] = mask
    cells = framed.ravel()
    outline = np.count_nonzero(cells[1:] != cells[:-1]) + np.count_nonzero(
        framed[1:] != framed[:-1]
    )
    ink = np.flatnonzero(cells)
    # Clockwise from north.
    around = np.array([-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1])
    for _ in range(int(1.5 * len(ink) / outline) + 1):  # area / outline is half the width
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
