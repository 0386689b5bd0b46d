"""From a picture file to upright 8-bit pixels of a workable size."""

import math
import struct
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec
from typing import IO, NamedTuple

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from ..formats.source import MOST_PIXELS, TOO_MANY_PIXELS, FileError, Source

# Pillow decodes these itself. For some others, such as EPS, it would run an outside program.
FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "PPM", "TIFF", "AVIF")
DAMAGE = (OSError, SyntaxError, ValueError, TypeError, LookupError, EOFError, struct.error)
BRAND_BYTES = 40  # an AVIF or HEIC file opens with a list of the standards that it follows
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
SCREEN_SIDE = 2048  # larger pictures are shrunk to about this; less loses a one-pixel pen


class Decoded(NamedTuple):
    picture: Image.Image
    full_side: int  # the longer one, before any shrinking


def decode(source: Source, side: int = SCREEN_SIDE) -> Decoded:
    source.check_size(source.size)
    # Pillow warns of odd metadata, and of sizes that are under our limit.
    with source.open() as file, warnings.catch_warnings(action="ignore", category=UserWarning):
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        try:
            picture = _open(file, source)
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            full_side = max(picture.size)
            factor = math.ceil(full_side / side)  # a JPEG can be decoded at down to an eighth
            picture.draft(None, (max(picture.width // factor, 1), max(picture.height // factor, 1)))
            picture.load()
            small = shrunk(_eight_bit(picture), side)
            turn = TURNS.get(picture.getexif().get(ExifTags.Base.Orientation))
            upright = small if turn is None else small.transpose(Image.Transpose[turn])
            return Decoded(upright, full_side)
        except FileError:
            raise
        except Image.DecompressionBombError as error:
            raise source.error(f"it has {TOO_MANY_PIXELS}") from error
        except UnidentifiedImageError as error:
            raise source.error("the picture is damaged, or of a rare kind") from error
        except DAMAGE as error:
            raise source.error(f"the picture is damaged ({error})") from error


def _open(file: IO[bytes], source: Source) -> Image.Image:
    brands = file.read(BRAND_BYTES)
    file.seek(0)
    if brands[4:8] != b"ftyp" or b"avi" in brands:
        return Image.open(file, formats=FORMATS)
    if not find_spec("pillow_heif"):
        python = sys.executable if " " not in sys.executable else f'"{sys.executable}"'
        raise source.error(
            f"HEIC needs the extra digit-dash[heic]; run: {python} -m pip install pillow-heif"
        )
    picture: Image.Image = import_module("pillow_heif").HeifImageFile(file)
    return picture


def _eight_bit(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith(("I", "F")):  # deep grey, which `convert` would clip
        levels = np.nan_to_num(np.asarray(picture, np.float32))
        low, high = min(levels.min(), 0), levels.max()
        top = 1 if high <= 1 else max(high, 255)  # a scanner may use only 10 or 12 of 16 bits
        return Image.fromarray(((levels - low) * (255 / (top - low))).astype(np.uint8))
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    if picture.mode in ("L", "RGB"):
        return picture
    return picture.convert("L" if picture.mode == "1" else "RGB")


def shrunk(picture: Image.Image, side: int) -> Image.Image:
    factor = round(max(picture.size) / side)
    return picture.reduce(factor) if factor > 1 else picture
