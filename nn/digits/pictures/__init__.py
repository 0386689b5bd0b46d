"""Pictures: decoding them, and finding their ink. Nothing else imports Pillow."""

from ...arrays import Array
from ..formats.source import Source
from ..ink.normalise import from_grids, from_ink
from ..ink.pen import BOX, SIDE
from .decoding import decode
from .paper import find_ink


def read_picture(source: Source) -> Array:
    """The normalised 28x28 image."""
    ink = find_ink(decode(source))
    if ink.shape in ((SIDE, SIDE), (BOX, BOX)):
        image: Array = from_grids(ink[None])[0]
        return image
    return from_ink(ink)
