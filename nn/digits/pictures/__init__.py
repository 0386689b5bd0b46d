"""Pictures: decoding them, and finding their ink. Nothing else imports Pillow."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image

from ...arrays import Array
from ..formats.source import Source
from .decoding import SCREEN_SIDE, Decoded, decode, shrunk
from .marks import Sample, samples_of
from .screen import find_ink, on_a_ground

__all__ = ["decode", "preview", "read_pictures", "read_pixels"]

PIXELS_AT_ONCE = 1_000_000  # small pictures are quicker together, and large ones must not pile up


def read_pictures(pictures: Iterable[Decoded]) -> Iterator[Sample]:
    """For each: all of its writing as one 28x28 image, and as pieces to cut numbers from."""
    for group in _in_groups(pictures):
        yield from samples_of([find_ink(each) for each, _ in group], [side for _, side in group])


def _in_groups(pictures: Iterable[Decoded]) -> Iterator[list[Decoded]]:
    group, pixels = [], 0
    for decoded in pictures:
        group.append(decoded)
        pixels += decoded.picture.width * decoded.picture.height
        if pixels >= PIXELS_AT_ONCE:
            yield group
            group, pixels = [], 0
    yield group


def read_pixels(pixels: Array) -> Sample:
    """The same, for one 8-bit array."""
    picture = Image.fromarray(pixels)
    return next(read_pictures([Decoded(shrunk(picture, SCREEN_SIDE), max(picture.size))]))


def preview(source: Source, side: int) -> tuple[Array, float]:
    """The upright picture as (height, width, 3), at most `side` each way, and its scale.

    A glyph's box times the scale is its place in the array.
    """
    picture, full_side = decode(source, 2 * side)
    picture = on_a_ground(picture)
    picture.thumbnail((side, side))
    return np.array(picture), max(picture.size) / full_side
