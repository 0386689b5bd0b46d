"""Finds the ink in a user's picture: any colours, on a screen or in a photo of paper."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from ...arrays import Array
from .decoding import shrunk

PHOTO_SIDE = 640
LEAST_CONTRAST = 20  # of 255; anything fainter is a blank


def find_ink(picture: Image.Image) -> Array:
    """How far each pixel is from the ground behind it, from 0 to 255."""
    if picture.mode == "RGBA":
        picture = _flatten(picture)
    ground = _flat_ground(picture)
    if ground is None:
        ink = _ink_in_photo(picture)
    else:
        flat = Image.new(picture.mode, picture.size, ground)
        ink = _strongest(ImageChops.difference(picture, flat))
    return ink if ink.max() >= LEAST_CONTRAST else np.zeros_like(ink)


def _flat_ground(picture: Image.Image) -> tuple[int, ...] | None:
    """The one colour behind a picture made on a screen. Paper has many shades, and gives None."""
    sample = np.asarray(picture.resize((32, 32), Image.Resampling.NEAREST), np.int16)
    sample = sample.reshape(32, 32, -1)
    border = np.concatenate([sample[0], sample[-1], sample[:, 0], sample[:, -1]])
    corners = sample[::31, ::31].reshape(4, -1)  # all that a digit cropped to its ink leaves bare
    for pixels in (sample.reshape(32 * 32, -1), border, corners):
        ground = np.sort(pixels, axis=0)[len(pixels) // 2]
        distance = np.abs(sample - ground).max(axis=2)
        same, similar = np.mean(distance <= 3), np.mean(distance <= 40)
        is_usual = np.mean(np.abs(pixels - ground).max(axis=1) <= 3) > 0.7
        if is_usual and same > (0.5 if pixels is corners else 0.7) * similar:
            return tuple(ground.tolist())
    return None


def _flatten(picture: Image.Image) -> Image.Image:
    """What is opaque is the ink, unless it is a whole card with something drawn on it."""
    alpha = picture.getchannel("A")
    box = alpha.getbbox()
    opaque = np.asarray(alpha.crop(box)) > 127
    card = picture.crop(box).convert("RGB")
    if opaque.mean() < 0.8 or np.ptp(np.asarray(card.convert("L"))[opaque]) < LEAST_CONTRAST:
        return alpha
    colour = np.median(np.asarray(card)[opaque][::7], axis=0).astype(int)
    ground = Image.new("RGBA", picture.size, tuple(colour.tolist()))
    return Image.alpha_composite(ground, picture).convert("RGB")


def _strongest(difference: Image.Image) -> Array:
    """The colour channel that differs most decides, so that yellow on white is as good as black."""
    ink: Array = np.maximum.reduce([np.asarray(channel) for channel in difference.split()])
    return ink


def _ink_in_photo(picture: Image.Image) -> Array:
    """Ink is what is darker than the paper around it, as a share of that paper's light."""
    picture = shrunk(picture, PHOTO_SIDE)
    picture = picture.filter(ImageFilter.GaussianBlur(max(picture.size) / PHOTO_SIDE + 0.3))
    grey = picture.convert("L")
    surround = grey.filter(ImageFilter.BoxBlur(max(grey.size) / 6))
    detail = np.asarray(grey, np.float32) - np.asarray(surround)
    if (detail * detail * detail).sum() > 0:  # the rare strong marks are light ones: chalk
        picture = ImageOps.invert(picture)
    paper = _paper(picture)
    ink = _strongest(ImageChops.subtract(paper, picture)).astype(np.float32)
    ink -= np.median(ink[::3, ::3])
    noise = 1.5 * np.median(np.abs(ink[::3, ::3]))
    ink *= ink > 5 * noise + 2
    light = np.asarray(paper.convert("L"), np.float32) + 20
    evened: Array = (ink * light.mean() / light).clip(0, 255).astype(np.uint8)
    return evened


def _paper(picture: Image.Image) -> Image.Image:
    """The picture with its dark lines closed over. Gradients and the edges of shadows remain."""
    side, reach = 96, 14
    small = np.asarray(picture.resize((side, side), Image.Resampling.BOX)).reshape(side, side, -1)
    small = np.pad(small, ((2 * reach,) * 2, (2 * reach,) * 2, (0, 0)), mode="edge")
    for extreme in (np.maximum, np.minimum):
        for _ in range(2):  # down, then across
            length = len(small) - 2 * reach
            shifts = [small[shift : shift + length] for shift in range(2 * reach + 1)]
            small = extreme.reduce(shifts).swapaxes(0, 1)
    return Image.fromarray(small.squeeze()).resize(picture.size, Image.Resampling.BILINEAR)
