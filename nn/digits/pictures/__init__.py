"""Pictures: decoding them, and finding their ink. Nothing else imports Pillow."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ...arrays import Array
from ..dataset import Dataset
from ..formats.source import Source
from ..ink.pieces import Piece, images_of
from .decoding import SCREEN_SIDE, decode, shrunk
from .marks import Sample, sample_of
from .screen import find_ink, on_a_ground


def read_picture(source: Source) -> Sample:
    """All its writing as one symbol, and as pieces to cut numbers from."""
    picture, full_side = decode(source)
    return sample_of(find_ink(picture), full_side)


def read_pixels(pixels: Array) -> Sample:
    """The same, for an 8-bit array."""
    picture = Image.fromarray(pixels)
    return sample_of(find_ink(shrunk(picture, SCREEN_SIDE)), max(picture.size))


def to_dataset(samples: Sequence[Sample], labels: Array) -> Dataset:
    wholes, writings = zip(*samples, strict=True)
    drawn = iter(images_of([whole for whole in wholes if isinstance(whole, Piece)]))
    images = [next(drawn) if isinstance(whole, Piece) else whole for whole in wholes]
    return Dataset(np.array(images), labels, writings=np.fromiter(writings, object))


def preview(source: Source, side: int) -> tuple[Array, float]:
    """The upright picture as (height, width, 3), at most `side` each way, and its scale.

    A glyph's box times the scale is its place in the array.
    """
    picture, full_side = decode(source, 2 * side)
    picture = on_a_ground(picture)
    picture.thumbnail((side, side))
    return np.array(picture), max(picture.size) / full_side
