"""Doodles that look like drawings of something."""

from functools import cache

import numpy as np

from ...arrays import Array
from .composing import LENGTH, one_stroke, sometimes, turned
from .handwriting import Paths, distort, follow, shake
from .shapes import NOT_DIGITS, PARTS
from .splines import Curves, compile_styles


@cache
def _curves() -> tuple[Curves, Curves]:
    return compile_styles(NOT_DIGITS.values()), compile_styles(PARTS.values())


def signs(count: int, rng: np.random.Generator) -> Paths:
    """Letters and everyday shapes."""
    return shake(distort(follow(_curves()[0], count, rng), rng), rng)


def _part(size: Array, place: Array, rng: np.random.Generator) -> Paths:
    """One simple shape a drawing; `size` and `place` are (drawings, 1, 2)."""
    paths = follow(_curves()[1], len(size), rng)
    return Paths((paths.points - 0.5) * size + place, paths.joined)


def heaps(count: int, rng: np.random.Generator) -> Paths:
    """A big shape with smaller ones in and around it, as most drawings of things are."""

    def part(smallest: float, largest: float, scatter: float) -> Paths:
        size = rng.uniform(smallest, largest, (count, 1, 2))
        return _part(size, rng.uniform(-scatter, scatter, (count, 1, 2)), rng)

    heap = part(0.4, 1, 0.1) + part(0.15, 0.8, 0.35) + part(0.1, 0.5, 0.4)
    for _ in range(3):
        heap = sometimes(heap, part(0.05, 0.5, 0.45), 0.3, rng)
    return distort(heap, rng)


def stacks(count: int, rng: np.random.Generator) -> Paths:
    """Shapes of unlike widths, one on top of another: a candle, a tree, a cake."""
    sizes = rng.uniform(0.1, 0.8, (3, count, 1, 2))
    sizes[1, ..., 0] *= 0.5
    places = (sizes.cumsum(axis=0) - sizes / 2) * [0, 1]
    top, middle, bottom = (_part(*part, rng) for part in zip(sizes, places, strict=True))
    return distort(top + middle + bottom, rng)


def vessels(count: int, rng: np.random.Generator) -> Paths:
    """Outlines whose two sides mirror each other, with a rim or a band: a vase, a bell, a cup."""
    y = np.tile(np.linspace(0, 1, LENGTH // 2), (count, 1))
    speed, phase = rng.uniform(3, 11, (2, count, 1))
    swell = np.tanh(np.sin(speed * y + phase) * rng.uniform(1, 5, (count, 1)))
    x = rng.uniform(0.1, 0.35, (count, 1)) * (1 + rng.uniform(0.3, 0.7, (count, 1)) * swell)
    outline = one_stroke(
        np.hstack([x, -x[:, ::-1], x[:, :1]]), np.hstack([y, y[:, ::-1], y[:, :1]])
    )
    size = rng.uniform([0.2, 0.05], [0.6, 0.3], (count, 1, 2))
    band = _part(size, rng.uniform([0, -0.1], [0, 1.1], (count, 1, 2)), rng)
    return distort(sometimes(outline, band, 0.6, rng), rng)


def tubs(count: int, rng: np.random.Generator) -> Paths:
    """A body under a rim of its own width, perhaps with a handle: a bucket, a mug, a bag."""
    angle = np.tile(np.linspace(0, 2 * np.pi, LENGTH // 2), (count, 1))
    width, depth, height, taper = rng.uniform(
        [0.25, 0.04, 0.4, 0.6], [0.6, 0.18, 1, 1.1], (count, 4)
    ).T[..., None]
    rim = one_stroke(width * np.cos(angle), depth * np.sin(angle))
    x = width * np.hstack([np.ones((count, 1)), taper, 0 * taper, -taper, -np.ones((count, 1))])
    body = one_stroke(x, height * [0, 1, 1, 1, 0] + depth * [0, 0, 0.7, 0, 0])
    size = rng.uniform(0.15, 0.5, (count, 1, 2))
    handle = _part(size, rng.uniform([-0.6, -0.3], [0.6, 0.6], (count, 1, 2)), rng)
    return distort(sometimes(rim + body, handle, 0.5, rng), rng)


def creatures(count: int, rng: np.random.Generator) -> Paths:
    """A body with lines that stick out, and perhaps a head: an animal, a sun, a table."""
    size = rng.uniform([0.3, 0.2], [0.9, 0.6], (count, 1, 2))
    creature = _part(size, np.zeros_like(size), rng)
    spread = rng.choice([0.6, 3], (count, 1))  # legs hang down, and rays go all round
    for chance in (1, 1, 1, 0.7, 0.4, 0.4):
        angle = rng.uniform(-1, 1, (count, 1)) * spread
        x, y = np.sin(angle), np.cos(angle)
        reach = rng.uniform(0.15, 0.4, (count, 1)) * [0, 1]
        limb = one_stroke(x * (size[..., 0] / 2 + reach), y * (size[..., 1] / 2 + reach))
        creature = sometimes(creature, limb, chance, rng)
    corner = size * rng.choice([-0.6, 0.6], (count, 1, 1)) * [1, 0] - size * [0, 0.5]
    head = _part(rng.uniform(0.15, 0.35, (count, 1, 2)), corner, rng)
    return distort(sometimes(creature, head, 0.5, rng), rng)


def rounds(count: int, rng: np.random.Generator) -> Paths:
    """A ring with details inside it or on its rim: a clock, an apple, a face."""
    angle = np.tile(np.linspace(0, 2 * np.pi, LENGTH), (count, 1))
    ring = one_stroke(0.55 * np.cos(angle), 0.5 * np.sin(angle))

    def detail() -> Paths:
        size = rng.uniform(0.15, 0.5, (count, 1, 2))
        return _part(size, rng.uniform(-0.5, 0.5, (count, 1, 2)), rng)

    return distort(sometimes(ring + detail() + detail(), detail(), 0.5, rng), rng)


def tools(count: int, rng: np.random.Generator) -> Paths:
    """A long thin outline with something on its end: a spoon, a brush, a lamp."""
    handle, head = (follow(_curves()[1], count, rng) for _ in range(2))
    along = (handle.points - [1, 0.5]) * rng.uniform([0.6, 0.06], [1, 0.25], (count, 1, 2))
    end = (head.points - [0.1, 0.5]) * rng.uniform(0.15, 0.5, (count, 1, 2))
    shaft = one_stroke(np.tile([0, -0.7], (count, 1)), np.zeros((count, 2)))
    return turned(Paths(along, handle.joined) + Paths(end, head.joined) + shaft, rng, 1)


def outlines(count: int, rng: np.random.Generator) -> Paths:
    """Closed shapes with lobes and dents: clouds, leaves, animals."""
    angle = np.linspace(0, 2 * np.pi, LENGTH)
    radius = np.ones((count, LENGTH))
    for fewest, most, least_depth in ((2, 4, 0), (3, 7, 0.16), (5, 12, 0)):
        lobes, phase = rng.integers(fewest, most, (count, 1)), rng.uniform(0, 7, (count, 1))
        depth = least_depth + rng.uniform(0, 0.22, (count, 1))
        radius += depth * np.sin(lobes * angle + phase)
    return turned(one_stroke(radius * np.cos(angle), radius * np.sin(angle)), rng)


def ribbons(count: int, rng: np.random.Generator) -> Paths:
    """The two edges of a bent band: a banana, a sock, a snake."""
    t = np.linspace(0, 1, LENGTH // 2)
    speed, phase, swelling = rng.uniform(2, 8, (3, count, 1))
    heading = np.exp(1j * rng.uniform(0.4, 1.3, (count, 1)) * np.sin(speed * t + phase))
    spine = heading.cumsum(axis=1) / len(t)
    side = 1j * heading * rng.uniform(0.04, 0.12, (count, 1)) * (1 + 0.5 * np.sin(swelling * t))
    edge = np.hstack([spine + side, (spine - side)[:, ::-1], (spine + side)[:, :1]])
    return turned(one_stroke(edge.real, edge.imag), rng, 1)
