"""Making paths and putting them together, for the doodles."""

import numpy as np

from ...arrays import Array
from .handwriting import Paths

LENGTH = 96  # points in a one-stroke doodle


def one_stroke(x: Array, y: Array) -> Paths:
    return Paths(np.stack([x, y], axis=2), np.tile(np.arange(x.shape[1]) > 0, (len(x), 1)))


def turned(paths: Paths, rng: np.random.Generator, squash: float = 0.5) -> Paths:
    """Squashed to no less than `squash`, and turned any way."""
    count = len(paths.points)
    z = paths.points[..., 0] + 1j * paths.points[..., 1] * rng.uniform(squash, 1, (count, 1))
    z = z * np.exp(2j * np.pi * rng.random((count, 1)))
    return Paths(np.stack([z.real, z.imag], axis=2), paths.joined)


def sometimes(paths: Paths, extra: Paths, chance: float, rng: np.random.Generator) -> Paths:
    """Adds `extra` to some drawings; in the rest it shrinks onto a point already drawn."""
    wanted = rng.random((len(paths.points), 1, 1)) < chance
    return paths + Paths(np.where(wanted, extra.points, paths.points[:, :1]), extra.joined)
