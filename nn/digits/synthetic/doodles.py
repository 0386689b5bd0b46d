"""Drawings that are not digits, from which the network learns to say so."""

from collections.abc import Callable
from functools import cache

import numpy as np

from ...arrays import Array
from .handwriting import Paths, distort, follow, write_digit
from .splines import Curves, compile_styles
from .styles import NOT_DIGITS, PARTS

Maker = Callable[[int, np.random.Generator], Paths]
LENGTH = 96  # points in a one-stroke doodle


@cache
def _curves() -> tuple[Curves, Curves]:
    return compile_styles(NOT_DIGITS.values()), compile_styles(PARTS.values())


def _one_stroke(x: Array, y: Array) -> Paths:
    return Paths(np.stack([x, y], axis=2), np.tile(np.arange(x.shape[1]) > 0, (len(x), 1)))


def _turned(paths: Paths, rng: np.random.Generator, squash: float = 0.5) -> Paths:
    """Squashed to no less than `squash`, and turned any way."""
    count = len(paths.points)
    z = paths.points[..., 0] + 1j * paths.points[..., 1] * rng.uniform(squash, 1, (count, 1))
    z = z * np.exp(2j * np.pi * rng.random((count, 1)))
    return Paths(np.stack([z.real, z.imag], axis=2), paths.joined)


def signs(count: int, rng: np.random.Generator) -> Paths:
    """Letters and everyday shapes."""
    return distort(follow(_curves()[0], count, rng), rng)


def _part(size: Array, place: Array, rng: np.random.Generator) -> Paths:
    """One simple shape a drawing; `size` and `place` are (drawings, 1, 2)."""
    paths = follow(_curves()[1], len(size), rng)
    return Paths((paths.points - 0.5) * size + place, paths.joined)


def _sometimes(paths: Paths, extra: Paths, chance: float, rng: np.random.Generator) -> Paths:
    """Adds `extra` to some drawings; in the rest it shrinks onto a point already drawn."""
    wanted = rng.random((len(paths.points), 1, 1)) < chance
    return paths + Paths(np.where(wanted, extra.points, paths.points[:, :1]), extra.joined)


def heaps(count: int, rng: np.random.Generator) -> Paths:
    """A big shape with smaller ones in and around it, as most drawings of things are."""

    def part(smallest: float, largest: float, scatter: float) -> Paths:
        size = rng.uniform(smallest, largest, (count, 1, 2))
        return _part(size, rng.uniform(-scatter, scatter, (count, 1, 2)), rng)

    heap = part(0.4, 1, 0.1) + part(0.15, 0.8, 0.35) + part(0.1, 0.5, 0.4)
    for _ in range(3):
        heap = _sometimes(heap, part(0.05, 0.5, 0.45), 0.3, rng)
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
    outline = _one_stroke(
        np.hstack([x, -x[:, ::-1], x[:, :1]]), np.hstack([y, y[:, ::-1], y[:, :1]])
    )
    size = rng.uniform([0.2, 0.05], [0.6, 0.3], (count, 1, 2))
    band = _part(size, rng.uniform([0, -0.1], [0, 1.1], (count, 1, 2)), rng)
    return distort(_sometimes(outline, band, 0.6, rng), rng)


def rounds(count: int, rng: np.random.Generator) -> Paths:
    """A ring with details inside it or on its rim: a clock, an apple, a face."""
    angle = np.tile(np.linspace(0, 2 * np.pi, LENGTH), (count, 1))
    ring = _one_stroke(0.55 * np.cos(angle), 0.5 * np.sin(angle))

    def detail() -> Paths:
        size = rng.uniform(0.15, 0.5, (count, 1, 2))
        return _part(size, rng.uniform(-0.5, 0.5, (count, 1, 2)), rng)

    return distort(_sometimes(ring + detail() + detail(), detail(), 0.5, rng), rng)


def tools(count: int, rng: np.random.Generator) -> Paths:
    """A long thin outline with something on its end: a spoon, a brush, a lamp."""
    handle, head = (follow(_curves()[1], count, rng) for _ in range(2))
    along = (handle.points - [1, 0.5]) * rng.uniform([0.6, 0.06], [1, 0.25], (count, 1, 2))
    end = (head.points - [0.1, 0.5]) * rng.uniform(0.15, 0.5, (count, 1, 2))
    shaft = _one_stroke(np.tile([0, -0.7], (count, 1)), np.zeros((count, 2)))
    return _turned(Paths(along, handle.joined) + Paths(end, head.joined) + shaft, rng, 1)


def outlines(count: int, rng: np.random.Generator) -> Paths:
    """Closed shapes with lobes and dents: clouds, leaves, animals."""
    angle = np.linspace(0, 2 * np.pi, LENGTH)
    radius = np.ones((count, LENGTH))
    for fewest, most, least_depth in ((2, 4, 0), (3, 7, 0.16), (5, 12, 0)):
        lobes, phase = rng.integers(fewest, most, (count, 1)), rng.uniform(0, 7, (count, 1))
        depth = least_depth + rng.uniform(0, 0.22, (count, 1))
        radius += depth * np.sin(lobes * angle + phase)
    return _turned(_one_stroke(radius * np.cos(angle), radius * np.sin(angle)), rng)


def ribbons(count: int, rng: np.random.Generator) -> Paths:
    """The two edges of a bent band: a banana, a sock, a snake."""
    t = np.linspace(0, 1, LENGTH // 2)
    speed, phase, swelling = rng.uniform(2, 8, (3, count, 1))
    heading = np.exp(1j * rng.uniform(0.4, 1.3, (count, 1)) * np.sin(speed * t + phase))
    spine = heading.cumsum(axis=1) / len(t)
    side = 1j * heading * rng.uniform(0.04, 0.12, (count, 1)) * (1 + 0.5 * np.sin(swelling * t))
    edge = np.hstack([spine + side, (spine - side)[:, ::-1], (spine + side)[:, :1]])
    return _turned(_one_stroke(edge.real, edge.imag), rng, 1)


def spirals(count: int, rng: np.random.Generator) -> Paths:
    """Spirals, and, where the centre drifts, coils."""
    t = np.linspace(0, 1, LENGTH)
    angle = 2 * np.pi * t * rng.uniform(1.9, 5, (count, 1)) * rng.choice([-1, 1], (count, 1))
    coil = rng.random((count, 1)) < 0.3
    radius = np.where(coil, 0.4, 1 - t * rng.uniform(0.7, 1, (count, 1)))
    x = radius * np.cos(angle * (1 + 0.5 * coil)) + 2 * t * coil
    return _turned(_one_stroke(x, radius * np.sin(angle * (1 + 0.5 * coil))), rng, 0.7)


def waves(count: int, rng: np.random.Generator) -> Paths:
    """Waves and zigzags, from side to side."""
    t = np.tile(np.linspace(0, 1, LENGTH), (count, 1))
    wave = np.sin(2 * np.pi * (t * rng.uniform(1.5, 7, (count, 1)) + rng.random((count, 1))))
    wave = np.where(rng.random((count, 1)) < 0.5, wave, np.arcsin(wave) / 1.5)
    return distort(_one_stroke(t, wave * rng.uniform(0.03, 0.4, (count, 1))), rng)


def scribbles(count: int, rng: np.random.Generator) -> Paths:
    """A pen that darts from spot to spot, three times or more."""
    most = 20
    darts = np.minimum(2 + rng.geometric(0.25, (count, 1)), most)
    spots = rng.random((count, most + 1, 2))
    spots = np.take_along_axis(spots, np.minimum(np.arange(most + 1), darts)[..., None], axis=1)
    return _one_stroke(spots[..., 0], spots[..., 1])


def tangles(count: int, rng: np.random.Generator) -> Paths:
    """A pen that wanders in curves."""
    t = np.linspace(0, 1, LENGTH)
    speeds, phases = rng.uniform(8, 34, (2, 2, 3, count, 1))
    x, y = (np.sin(speeds * t + phases) * rng.uniform(0.3, 1, speeds.shape)).sum(axis=1)
    return _turned(_one_stroke(x, y), rng, 0.4)


def blots(count: int, rng: np.random.Generator) -> Paths:
    """Patches that are coloured in."""
    t = np.linspace(0, 1, 2 * LENGTH)
    angle = 2 * np.pi * t * rng.uniform(6, 12, (count, 1))
    return _turned(_one_stroke(t * np.cos(angle), t * np.sin(angle)), rng, 0.4)


def dots(count: int, rng: np.random.Generator) -> Paths:
    """One tap, or several."""
    spots = rng.random((count, 8, 2))
    last = rng.integers(-4, 8, (count, 1)).clip(0)
    spots = np.take_along_axis(spots, np.minimum(np.arange(8), last)[..., None], axis=1)
    return Paths(spots, np.zeros((count, 8), bool))


def numbers(count: int, rng: np.random.Generator) -> Paths:
    """Two digits side by side."""
    left, right = (write_digit(int(digit), count, rng) for digit in rng.integers(10, size=2))
    step = left.points.max(axis=1) - right.points.min(axis=1) + rng.uniform(0.15, 0.4, (count, 1))
    return left + Paths(right.points + step[:, None] * [1, 0], right.joined)


MAKERS: dict[Maker, float] = {  # each with its share of all doodles
    signs: 0.15,
    heaps: 0.14,
    stacks: 0.09,
    vessels: 0.07,
    rounds: 0.07,
    tools: 0.08,
    outlines: 0.07,
    ribbons: 0.04,
    spirals: 0.03,
    waves: 0.03,
    scribbles: 0.13,
    tangles: 0.04,
    blots: 0.01,
    dots: 0.02,
    numbers: 0.03,
}
