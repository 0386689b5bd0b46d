"""From a picture file to upright 8-bit pixels of a workable size."""

import struct
import warnings

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from ..formats.source import Source

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")
# By EXIF orientation. Pillow's own exif_transpose rewrites the other tags, and fails on odd ones.
TURNS: dict[object, str] = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
MOST_PIXELS = 120_000_000
SCREEN_SIDE = 2048  # larger pictures are shrunk to about this


def decode(source: Source) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # our own limit is checked below, with a plainer message
    with source.open() as file, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(file, formats=FORMATS)
            if picture.width * picture.height <= MOST_PIXELS:
                factor = -(-max(picture.size) // SCREEN_SIDE)
                picture.draft(None, (picture.width // factor + 1, picture.height // factor + 1))
                small = shrunk(_eight_bit(picture), SCREEN_SIDE)
                turn = TURNS.get(picture.getexif().get(ExifTags.Base.Orientation))
                return small if turn is None else small.transpose(Image.Transpose[turn])
        except UnidentifiedImageError as error:
            raise source.error("this is not a PNG, JPEG, BMP, GIF or WebP picture") from error
        except (OSError, SyntaxError, ValueError, struct.error) as error:
            raise source.error(f"the picture is damaged ({error})") from error
    raise source.error(f"it has over {MOST_PIXELS // 10**6} megapixels, which is the limit")


def _eight_bit(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        levels = np.asarray(picture)
        return Image.fromarray((levels >> 8 if levels.max() > 255 else levels).astype(np.uint8))
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    if picture.mode in ("L", "RGB"):
        return picture
    return picture.convert("L" if picture.mode == "1" else "RGB")


def shrunk(picture: Image.Image, side: int) -> Image.Image:
    return picture.reduce(max(round(max(picture.size) / side), 1))
