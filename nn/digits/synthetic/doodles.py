"""Drawings that are not one digit, from which the network learns to say so."""

import math
from collections.abc import Callable

import numpy as np

from ...arrays import Array
from . import things
from .composing import LENGTH, one_stroke, sometimes, turned
from .handwriting import Paths, distort, write_digit

Maker = Callable[[int, np.random.Generator], Paths]
THIN = 0.27  # width over height; with less, plain 1s are refused, and with more, candles are read


def doodle(maker: Maker, count: int, rng: np.random.Generator) -> Paths:
    """A maker's drawings. Any that is tall and thin would pass for a 1, and is laid on its side."""
    paths = maker(count, rng)
    width, height = np.ptp(paths.points, axis=1).T[..., None, None]
    points = np.where(width < THIN * height, paths.points[..., ::-1], paths.points)
    return Paths(points, paths.joined)


def spirals(count: int, rng: np.random.Generator) -> Paths:
    """Spirals, and, where the centre drifts, coils."""
    t = np.linspace(0, 1, LENGTH)
    angle = 2 * np.pi * t * rng.uniform(1.9, 5, (count, 1)) * rng.choice([-1, 1], (count, 1))
    coil = rng.random((count, 1)) < 0.3
    radius = np.where(coil, 0.4, 1 - t * rng.uniform(0.7, 1, (count, 1)))
    x = radius * np.cos(angle * (1 + 0.5 * coil)) + 2 * t * coil
    return turned(one_stroke(x, radius * np.sin(angle * (1 + 0.5 * coil))), rng, 0.7)


def waves(count: int, rng: np.random.Generator) -> Paths:
    """Waves and zigzags, from side to side."""
    t = np.tile(np.linspace(0, 1, LENGTH), (count, 1))
    wave = np.sin(2 * np.pi * (t * rng.uniform(1.5, 7, (count, 1)) + rng.random((count, 1))))
    wave = np.where(rng.random((count, 1)) < 0.5, wave, np.arcsin(wave) / 1.5)
    return distort(one_stroke(t, wave * rng.uniform(0.03, 0.4, (count, 1))), rng)


def scribbles(count: int, rng: np.random.Generator) -> Paths:
    """A pen that darts from spot to spot, lifts now and then, and stops anywhere."""
    most = 20
    darts = np.minimum(1.8 + rng.gamma(2, 1.6, (count, 1)), most)
    spots = rng.random((count, most + 2, 2))
    # Two darts with their corner at the top make a 1 or a 7, so those are turned upside down.
    heights = spots[:, :3, 1]
    is_digit = (darts[:, 0] < 3) & (2 * heights[:, 1] < heights.min(axis=1) + heights.max(axis=1))
    spots[is_digit, :, 1] *= -1
    which, onward = np.divmod(np.minimum(np.arange(most + 1), darts), 1)
    last, following = (spots[np.arange(count)[:, None], which.astype(int) + i] for i in (0, 1))
    joined = rng.random((count, most + 1)) > 0.2
    joined[:, :4] = False, True, True, True
    return Paths(last + onward[..., None] * (following - last), joined)


def tangles(count: int, rng: np.random.Generator) -> Paths:
    """A pen that wanders in curves."""
    t = np.linspace(0, 1, LENGTH)
    speeds, phases = rng.uniform(8, 34, (2, 2, 3, count, 1))
    x, y = (np.sin(speeds * t + phases) * rng.uniform(0.3, 1, speeds.shape)).sum(axis=1)
    return turned(one_stroke(x, y), rng, 0.4)


def blots(count: int, rng: np.random.Generator) -> Paths:
    """Patches that are coloured in."""
    t = np.linspace(0, 1, 2 * LENGTH)
    angle = 2 * np.pi * t * rng.uniform(6, 12, (count, 1))
    return turned(one_stroke(t * np.cos(angle), t * np.sin(angle)), rng, 0.4)


def dots(count: int, rng: np.random.Generator) -> Paths:
    """One tap, or several."""
    spots = rng.random((count, 8, 2))
    last = rng.integers(-4, 8, (count, 1)).clip(0)
    spots = np.take_along_axis(spots, np.minimum(np.arange(8), last)[..., None], axis=1)
    return Paths(spots, np.zeros((count, 8), bool))


def numbers(count: int, rng: np.random.Generator) -> Paths:
    """Two or three digits side by side, of uneven size, some of them touching."""
    written = [write_digit(digit, math.ceil(count / 5), rng) for digit in range(10)]
    points = np.concatenate([paths.points for paths in written])
    joined = np.concatenate([paths.joined for paths in written])
    points = points - points.min(axis=1, keepdims=True)
    points /= points.max(axis=(1, 2), keepdims=True)

    def digit_after(edge: Array) -> Paths:
        rows = rng.integers(len(points), size=count)
        gap, drop = rng.uniform(-0.02, 0.4, count), rng.normal(0, 0.08, count)
        place = np.stack([edge + gap, drop], axis=1)[:, None]
        return Paths(points[rows] * rng.uniform(0.75, 1.1, (count, 1, 1)) + place, joined[rows])

    first = digit_after(np.zeros(count))
    pair = first + digit_after(first.points[..., 0].max(axis=1))
    return sometimes(pair, digit_after(pair.points[..., 0].max(axis=1)), 0.2, rng)


MAKERS: dict[Maker, float] = {  # each with its share of all doodles
    things.signs: 0.13,
    things.heaps: 0.09,
    things.stacks: 0.07,
    things.vessels: 0.06,
    things.tubs: 0.04,
    things.creatures: 0.05,
    things.rounds: 0.05,
    things.tools: 0.05,
    things.outlines: 0.06,
    things.ribbons: 0.03,
    spirals: 0.02,
    waves: 0.02,
    scribbles: 0.2,
    tangles: 0.03,
    blots: 0.01,
    dots: 0.01,
    numbers: 0.08,
}
