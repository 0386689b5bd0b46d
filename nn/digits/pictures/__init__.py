"""Pictures: decoding them, and finding their ink. Nothing else imports Pillow."""

from PIL import Image

from ...arrays import Array
from ..formats.source import Source
from ..ink.normalise import from_grids, from_ink
from ..ink.pen import BOX, SIDE
from .decoding import SCREEN_SIDE, decode, shrunk
from .paper import find_ink


def read_picture(source: Source) -> Array:
    """The normalised 28x28 image."""
    return _normalised(decode(source))


def read_pixels(pixels: Array) -> Array:
    """The same, for an 8-bit array."""
    return _normalised(shrunk(Image.fromarray(pixels), SCREEN_SIDE))


def _normalised(picture: Image.Image) -> Array:
    ink = find_ink(picture)
    if ink.shape in ((SIDE, SIDE), (BOX, BOX)):
        image: Array = from_grids(ink[None])[0]
        return image
    return from_ink(ink)
