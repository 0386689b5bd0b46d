"""Imaginary writers: they follow the styles, each with a slant, a tremor and a haste of its own."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ...arrays import Array
from .splines import KNOTS, Curves, compile_styles, variants
from .styles import DIGITS

# With more of either kind of writer, a 1 and a 7 blur together; with fewer, theirs are refused.
TILTED_SHARE, MOST_TILT_DEGREES = 0.3, 30
SHAKY_SHARE, MOST_SHAKE = 0.25, 0.05  # of a digit's height
# Writers whose straight lines stay straight. Without them, a ruled 1 is taken for a scribble.
NEAT_SHARE = 0.25


@dataclass(frozen=True)
class Paths:
    """Many drawings with the same number of points."""

    points: Array  # (drawings, points, 2)
    joined: Array  # (drawings, points): False where the pen comes down

    def __add__(self, other: "Paths") -> "Paths":
        """Each drawing with its counterpart drawn over it."""
        return Paths(np.hstack([self.points, other.points]), np.hstack([self.joined, other.joined]))

    def strokes(self, index: int, size: float = 0.7) -> list[Array]:
        """One drawing, in the middle of a canvas that runs from 0 to 1."""
        points = self.points[index]
        low, high = points.min(axis=0), points.max(axis=0)
        points = (points - (low + high) / 2) * size / (high - low).max() + 0.5
        pieces = np.split(points, np.flatnonzero(~self.joined[index])[1:])
        return [piece for piece in pieces if len(piece) > 1]


@cache
def _curves(digit: int) -> Curves:
    return compile_styles(DIGITS[digit].values())


@cache
def model_digit(digit: int) -> list[Array]:
    """The strokes of a digit as a teacher would draw it."""
    curves = compile_styles(variants(next(iter(DIGITS[digit].values())))[:1])
    return Paths(curves.basis @ curves.knots, curves.joined).strokes(0)


def write_digit(digit: int, count: int, rng: np.random.Generator) -> Paths:
    paths = distort(follow(_curves(digit), count, rng), rng)
    return _slip(shake(tilt(paths, rng), rng), rng)


def follow(curves: Curves, count: int, rng: np.random.Generator) -> Paths:
    """Paths through knots that are a little off, with strokes that do not quite meet."""
    chosen = rng.choice(len(curves.chance), count, p=curves.chance)
    care = rng.uniform(0.3, 1.3, (count, 1, 1))
    misses = rng.normal(0, 0.03, (count, KNOTS, 2))
    knots = curves.knots[chosen] + care * rng.normal(0, 0.03, (count, KNOTS, 2))
    knots += care * np.take_along_axis(misses, curves.stroke[chosen, :, None], axis=1)
    knots = knots.astype(np.float32)
    written = curves.basis[chosen] @ knots
    # A quick finger rounds corners; a mouse, or a screen that samples slowly, makes them.
    rounding = rng.uniform(-0.6, 0.6, (count, 1, 1)).clip(0)
    cornering = rng.uniform(-2, 1, (count, 1, 1)).clip(0)
    points = written + rounding * (curves.rounded[chosen] @ knots - written)
    points += cornering * (curves.angular[chosen] @ knots - points)
    return Paths(points, curves.joined[chosen])


def distort(paths: Paths, rng: np.random.Generator) -> Paths:
    """Bends, stretches, slants, turns and shakes each drawing."""
    count = len(paths.points)

    def each(deviation: float, mean: float = 0) -> Array:
        luck: Array = rng.standard_normal((count, 1), np.float32).clip(-2.3, 2.3)
        return mean + deviation * luck

    def ripple(along: Array, height: Array | float) -> Array:
        wave: Array = height * np.sin(along + each(9))
        return wave

    x, y = np.moveaxis(paths.points - paths.points.mean(axis=1, keepdims=True), 2, 0).astype("f4")
    bent = rng.random((count, 1), np.float32) >= NEAT_SHARE
    y = y + bent * each(0.22) * y * y  # a high or a low waist
    x = x * (1 + bent * each(0.3) * y)  # a wide head or wide hips
    for _ in range(2):
        x = x + ripple(each(3) * x + each(3) * y, bent * each(0.035))
        y = y + ripple(each(3) * x + each(3) * y, bent * each(0.03))
    x = x * np.exp(each(0.24, mean=0.02)) + each(0.17, mean=-0.08) * y
    turn = each(0.1)
    x, y = x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn)
    tremor = bent * each(0.009, mean=-0.002).clip(0)
    time = np.arange(x.shape[1], dtype=np.float32)
    for pace in (0.5, 1.3):
        x = x + ripple(each(0.15, pace) * time, tremor)
        y = y + ripple(each(0.15, pace) * time, tremor)
    return Paths(np.stack([x, y], axis=2), paths.joined)


def tilt(paths: Paths, rng: np.random.Generator) -> Paths:
    """Some writers sit askew to the page."""
    count = len(paths.points)
    degrees = rng.uniform(-MOST_TILT_DEGREES, MOST_TILT_DEGREES, (count, 1))
    turn = np.radians(degrees) * (rng.random((count, 1)) < TILTED_SHARE)
    z = (paths.points[..., 0] + 1j * paths.points[..., 1]) * np.exp(1j * turn)
    return Paths(np.stack([z.real, z.imag], axis=2), paths.joined)


def shake(paths: Paths, rng: np.random.Generator) -> Paths:
    """Some hands jerk, as a small child's does on a mouse: at every point, or every few."""
    count, length = paths.joined.shape
    size = rng.uniform(0, MOST_SHAKE, (count, 1, 1)) * (rng.random((count, 1, 1)) < SHAKY_SHARE)
    jerks = size * rng.standard_normal((count, length + 1, 2), np.float32)
    which, onward = np.divmod(np.arange(length) / rng.choice([1, 1, 1, 2, 2, 3, 5], (count, 1)), 1)
    last, following = (jerks[np.arange(count)[:, None], which.astype(int) + i] for i in (0, 1))
    return Paths(paths.points + last + onward[..., None] * (following - last), paths.joined)


def _slip(paths: Paths, rng: np.random.Generator) -> Paths:
    """Now and then the pen skids as it lands or leaves, skips, or touches down by accident."""
    points, joined = paths.points, paths.joined.copy()
    count, length = joined.shape

    def skid(chance: float, size: float) -> Array:
        return rng.normal(0, size, (count, 1, 2)) * (rng.random((count, 1, 1)) < chance)

    skips = np.abs(np.arange(length) - rng.integers(length * 12, size=(count, 1))) < 2
    joined &= ~skips
    down = np.tile([False, True], (count, 1))
    landing = Paths(np.hstack([points[:, :1] + skid(0.2, 0.07), points[:, :1]]), down)
    leaving = Paths(np.hstack([points[:, -1:], points[:, -1:] + skid(0.2, 0.07)]), down)
    low, high = points.min(axis=1, keepdims=True), points.max(axis=1, keepdims=True)
    anywhere = low + (high - low) * rng.random((count, 1, 2))
    speck = np.where(rng.random((count, 1, 1)) < 0.04, anywhere, points[:, :1])
    return Paths(points, joined) + landing + leaving + Paths(speck, down[:, :1])
