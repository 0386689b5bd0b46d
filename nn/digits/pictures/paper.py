"""Finds the ink in a photo: what is darker than the paper around it, as a share of its light.

The paper is the picture with its dark lines closed over, so gradients and broad shadows are part
of it. The narrower the lines that are closed, the fewer shadows pass for ink.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from ...arrays import Array
from .decoding import shrunk
from .sheet import CELLS, closed, is_chalk, off_the_sheet

PHOTO_SIDE = 1280  # less loses a page of small pencil digits, and more is only slower
SKETCH_SIDE = 256  # the paper is worked out at this size
REACHES = (2, 3, 5, 9, 16, 28, 50)  # in the sketch: half the widths of line that are tried
SHARP_SHARE = 0.8  # of all sharp edges, at the pen's width; less hollows it, more lets shadows in
GRAIN = 2  # of 255, is taken off each slope; less counts noise as sharp, and more misses pencil
SPARE = 1.6  # times that reach is closed; less hollows crossings, and more lets shadows in
BETTER_CHANNEL = 1.8  # a colour must show the ink this much better than grey, which is less noisy
BLUR = 0.06  # of the pen's reach; less leaves the paper's grain, and more fills small loops
LEAST_BLUR, MOST_BLUR = 0.6, 2.5  # in pixels
NOISE_DEVIATIONS, LEAST_NOISE = 4.5, 2  # ink stands out by this; less finds grain, more no pencil
LIGHT_PERCENTILE = 7  # noise is measured on the light side of the paper, which has no ink in it
GLOOM = 20  # of 255, added to the light, so that the noise in a dark corner is not enlarged


class Ink(NamedTuple):
    levels: Array  # how far each pixel is from the ground behind it, from 0 to 255
    floor: int = 0  # up to this is not ink
    outside: Array = np.zeros((CELLS, CELLS), bool)  # on a coarse grid: what is not paper


def ink_on_paper(picture: Image.Image) -> Ink:
    picture = shrunk(picture, PHOTO_SIDE)
    small = shrunk(picture, SKETCH_SIDE)
    if is_chalk(np.asarray(small.convert("L"))):
        picture, small = ImageOps.invert(picture), ImageOps.invert(small)
    shows_no_table = min(picture.size) < CELLS
    outside = np.zeros((CELLS, CELLS), bool) if shows_no_table else off_the_sheet(small)
    on_sheet = ~_enlarged(outside, small.size)
    channel = _clearest_channel(small, on_sheet)
    grey, sketch = (p.getchannel(channel) if channel else p.convert("L") for p in (picture, small))
    reach = _pen_reach(np.asarray(sketch), on_sheet)
    blur = np.clip(BLUR * reach * grey.width / sketch.width, LEAST_BLUR, MOST_BLUR)
    grey = grey.filter(ImageFilter.GaussianBlur(float(blur)))
    paper = Image.fromarray(closed(np.asarray(shrunk(grey, SKETCH_SIDE)), int(SPARE * reach)))
    light = np.asarray(paper.resize(grey.size, Image.Resampling.BILINEAR), np.int16)
    darker = (light - np.asarray(grey)).astype(np.float32)
    step = max(grey.size) // SKETCH_SIDE + 1
    inside = ~_enlarged(outside, grey.size)
    usual = darker[::step, ::step][inside[::step, ::step]]
    low, middle = np.percentile(usual, [LIGHT_PERCENTILE, 50]).tolist()
    darker -= middle
    noise = (middle - low) / -NormalDist().inv_cdf(LIGHT_PERCENTILE / 100)  # one deviation
    darker *= inside & (darker > NOISE_DEVIATIONS * noise + LEAST_NOISE)
    darker *= 255 / (light + np.float32(GLOOM))
    return Ink(darker.clip(0, 255).astype(np.uint8), 0, outside)


def _enlarged(cells: Array, size: tuple[int, int]) -> Array:
    return np.asarray(Image.fromarray(cells).resize(size, Image.Resampling.NEAREST))


def _sharpness(sketch: Array, reach: int, on_sheet: Array) -> float:
    """Of the dark lines that this reach closes: the sum of their squared slopes."""
    lines = (closed(sketch, reach) - sketch).astype(np.float32)
    slopes = np.diff(lines, axis=0)[on_sheet[1:]], np.diff(lines)[on_sheet[:, 1:]]
    return float(sum(np.square((np.abs(slope) - GRAIN).clip(0)).sum() for slope in slopes))


def _clearest_channel(small: Image.Image, on_sheet: Array) -> str:
    """Such as "B" for a yellow pen, or "" for grey."""
    if small.mode == "L":
        return ""
    channels = {"": small.convert("L"), **dict(zip("RGB", small.split(), strict=True))}
    scores = {k: _sharpness(np.asarray(v), REACHES[-2], on_sheet) for k, v in channels.items()}
    scores[""] *= BETTER_CHANNEL**2
    return max(scores, key=scores.__getitem__)


def _pen_reach(sketch: Array, on_sheet: Array) -> int:
    """The least that closes most of what is sharp. A shadow's edges are soft, and hardly count."""
    reaches = [max(reach * max(sketch.shape) // SKETCH_SIDE, 2) for reach in REACHES]
    found = [_sharpness(sketch, reach, on_sheet) for reach in reaches]
    return next(r for r, f in zip(reaches, found, strict=True) if f >= SHARP_SHARE * max(found))
