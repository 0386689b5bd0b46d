"""Finds the ink in a picture made on a screen, in any colours, and tells one from a photo."""

from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageStat

from ...arrays import Array
from ..ink.morphology import spread
from .paper import Ink, ink_on_paper

LEAST_CONTRAST = 20  # of 255; anything fainter is a blank
RINGING = 10  # under one part in this many of the strongest ink is what compression leaves
SAMPLES = 32  # along each side, to find the ground by
BORDER = np.r_[:SAMPLES, -SAMPLES:0, : SAMPLES**2 : SAMPLES, SAMPLES - 1 : SAMPLES**2 : SAMPLES]
CORNERS = np.array([0, SAMPLES - 1, -SAMPLES, -1])  # like BORDER: among the samples, row by row
SAME, SIMILAR = 3, 40  # of 255: a flat colour as compression leaves it, and paper as light does
MOSTLY = 0.7  # of a flat ground is the same; less takes smooth paper for one, more misses a JPEG's
CROPPED = 0.5  # the same, for the little ground around a digit cropped to its ink
CARD_FILL = 0.88  # of its outline; a thick 8 fills less, and a sheet with writing on it more
CARD_SHARE = 0.1  # of the picture; a smaller patch is a thick stroke
CARD_SHAPE = 0.38  # its width over its height; less takes a fat 1 for one, and more misses A4
CARD_REACH = 3  # samples from its middle to its edge; less takes a brush's stroke for one
LIGHT = 200  # of 255; lighter ink on a transparent ground is shown on black, and darker on white


def find_ink(picture: Image.Image) -> Ink:
    if picture.mode == "RGBA":
        picture = _flatten(picture)
    sample = np.asarray(picture.resize((SAMPLES, SAMPLES), Image.Resampling.NEAREST), np.int16)
    sample = sample.reshape(SAMPLES, SAMPLES, -1)
    ground, lightest = _flat_ground(sample), reduce(np.maximum, sample.T).T
    if ground is None or _is_sheet(lightest > ground.max() + SIMILAR, picture.size):
        return _unless_faint(ink_on_paper(picture))
    flat = Image.new(picture.mode, picture.size, tuple(ground.tolist()))
    difference = ImageChops.difference(picture, flat)
    # The colour channel that differs most decides, so that yellow on white is as good as black.
    levels = reduce(np.maximum, map(np.asarray, difference.split()))
    return _unless_faint(Ink(levels, int(levels.max()) // RINGING))


def _unless_faint(ink: Ink) -> Ink:
    return ink if ink.levels.max() >= LEAST_CONTRAST else Ink(np.zeros_like(ink.levels))


def _flat_ground(sample: Array) -> Array | None:
    """The one colour behind a picture made on a screen. Paper has many shades, and gives None."""
    colours = sample.reshape(SAMPLES**2, -1).T.copy()  # (channels, samples)
    for places, least in ((slice(None), MOSTLY), (BORDER, MOSTLY), (CORNERS, CROPPED)):
        pixels = np.sort(colours[:, places])
        ground: Array = pixels[:, pixels.shape[1] // 2]
        distance = np.abs(colours - ground[:, None]).max(axis=0)
        is_same, similar = distance <= SAME, np.count_nonzero(distance <= SIMILAR)
        is_usual = np.count_nonzero(is_same[places]) > MOSTLY * pixels.shape[1]
        if is_usual and np.count_nonzero(is_same) > least * similar:
            return ground
    return None


def _is_sheet(lighter: Array, size: tuple[int, int]) -> bool:
    """Whether what is lighter than the ground is one large patch, like paper on a black table."""
    if np.count_nonzero(lighter) < CARD_SHARE * lighter.size:
        return False
    width, height = (lighter.any(axis=axis).mean() * size[axis] for axis in (0, 1))
    is_cropped = min(width / size[0], height / size[1]) > CARD_FILL and lighter.mean() < MOSTLY
    if is_cropped or width < CARD_SHAPE * height:
        return False
    outline = [np.maximum.accumulate(np.rot90(lighter, turns), axis=1) for turns in range(4)]
    left, top, right, bottom = (np.rot90(side, -turns) for turns, side in enumerate(outline))
    within = (left & right) | (top & bottom)
    is_broad = spread(within, CARD_REACH, CARD_REACH, np.minimum).any()
    return bool(is_broad and lighter.sum() > CARD_FILL * within.sum())


def _flatten(picture: Image.Image) -> Image.Image:
    """What is opaque is the ink, unless it is a whole card with something drawn on it."""
    alpha = picture.getchannel("A")
    box = alpha.getbbox()
    opaque = np.asarray(alpha.crop(box)) > 127
    card = picture.crop(box).convert("RGB")
    if opaque.mean() < CARD_FILL or np.ptp(np.asarray(card.convert("L"))[opaque]) < LEAST_CONTRAST:
        return alpha
    colours = np.asarray(card)[opaque]
    colour = np.median(colours[:: len(colours) // SAMPLES**2 + 1], axis=0).astype(int)
    return _over(picture, tuple(colour.tolist()))


def on_a_ground(picture: Image.Image) -> Image.Image:
    """In RGB, with what was transparent in whichever of black and white shows the rest."""
    if picture.mode != "RGBA":
        return picture.convert("RGB")
    shown = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    return _over(picture, (0, 0, 0) if shown.sum[0] > LIGHT * shown.count[0] else (255, 255, 255))


def _over(picture: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, colour), picture).convert("RGB")
