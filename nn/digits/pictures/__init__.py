"""Pictures: decoding them, and finding their ink. Nothing else imports Pillow."""

import numpy as np
from PIL import Image

from ...arrays import Array
from ..formats.source import Source
from .decoding import SCREEN_SIDE, decode, shrunk
from .marks import Sample, sample_of
from .screen import find_ink, on_a_ground


def read_picture(source: Source) -> Sample:
    """All its writing as one normalised 28x28 image, and as pieces to cut numbers from."""
    picture, full_side = decode(source)
    return sample_of(find_ink(picture), full_side)


def read_pixels(pixels: Array) -> Sample:
    """The same, for an 8-bit array."""
    picture = Image.fromarray(pixels)
    return sample_of(find_ink(shrunk(picture, SCREEN_SIDE)), max(picture.size))


def preview(source: Source, side: int) -> tuple[Array, float]:
    """The upright picture as (height, width, 3), at most `side` each way, and its scale.

    A glyph's box times the scale is its place in the array.
    """
    picture, full_side = decode(source, 2 * side)
    picture = on_a_ground(picture)
    picture.thumbnail((side, side))
    return np.array(picture), max(picture.size) / full_side
