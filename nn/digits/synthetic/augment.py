"""Augmentation: the same digit as another hand might have made it."""

from functools import cache

import numpy as np

from ...arrays import Array
from ..ink.pen import SIDE

BEND_KNOTS = 4  # along each side


@cache
def _fields() -> Array:
    """Every warp is a mix of these fields over the image: 1, x, y, and a grid of smooth bumps."""
    y, x = np.mgrid[:SIDE, :SIDE].reshape(2, -1) - SIDE / 2
    knots = np.linspace(-9, 9, BEND_KNOTS)
    bumps = [np.exp(-((x - i) ** 2 + (y - j) ** 2) / 32) for i in knots for j in knots]
    return np.array([np.ones_like(x), x, y, *bumps], np.float32)


def augment(images: Array, rng: np.random.Generator) -> Array:
    """Shifts, turns, stretches and bends each image, and presses harder or softer on its ink."""
    count = len(images)
    amount = rng.uniform(0.2, 1, (count, 1))
    deviations = [0.9, 0.1, 0.1] + [1.0] * BEND_KNOTS**2
    mix = rng.standard_normal((2, count, len(deviations))) * deviations * amount
    turn = rng.normal(0, 0.12, count) * amount[:, 0]
    mix[0, :, 2] -= turn
    mix[1, :, 1] += turn
    mix[:, :, 0] += SIDE / 2
    mix[0, :, 1] += 1
    mix[1, :, 2] += 1
    x, y = mix.astype(np.float32) @ _fields()  # where each new pixel looks in the old image
    warped = look_up(images, x, y)
    # Raising the floor thins the lines, and lowering the ceiling thickens them.
    floor = (rng.uniform(0, 110, (count, 1)) * amount).astype(np.float32)
    ceiling = (255 - rng.uniform(0, 110, (count, 1)) * amount).astype(np.float32)
    pressed: Array = ((warped - floor) * (255 / (ceiling - floor))).clip(0, 255)
    return pressed.reshape(images.shape)


def look_up(images: Array, x: Array, y: Array) -> Array:
    """Each image's grey levels at its own places (x, y), blended from the four pixels around."""
    x, y = x.clip(0, SIDE - 1.001), y.clip(0, SIDE - 1.001)
    left, top = np.floor(x), np.floor(y)
    across, down = x - left, y - top
    corner = (top * SIDE + left).astype(np.intp) + np.arange(len(images))[:, None] * SIDE**2
    pixels = images.ravel().astype(np.float32)
    a, b, c, d = (pixels[step:].take(corner) for step in (0, 1, SIDE, SIDE + 1))
    upper, lower = a + across * (b - a), c + across * (d - c)
    blended: Array = upper + down * (lower - upper)
    return blended
