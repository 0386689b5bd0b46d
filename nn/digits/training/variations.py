"""Variations: one example of a symbol, as many other people might draw it."""

import numpy as np

from ...arrays import Array
from ..dataset import Dataset
from ..ink.morphology import centre_lines, resize
from ..ink.normalise import DOT_SIZE, INK_LEVEL, without_specks
from ..ink.pen import SIDE, end_to_end, redraw
from ..synthetic.handwriting import Paths, distort

# Each is a share of the symbol's size. With less, only the writers who were seen are read well.
# With more, strokes land where they make another symbol.
STROKE_SHIFT, STROKE_WARP = 0.06, 0.15
BOLDNESS = (0.3, 1.2)  # of the bending, beside an imaginary writer's
# A narrow hand's variations grow wider, and a wide one's narrower, but a line stays a line.
USUAL_WIDTH, MOST_WIDENING = 0.8, 2


def variations(example: Dataset, count: int, rng: np.random.Generator) -> Dataset:
    """Of a data set of one sample."""
    points, joined, stroke = _lines(example)
    size = max(np.ptp(points, axis=0).max(), DOT_SIZE)
    moved = _move_strokes((points - points.mean(axis=0)) / size, stroke, count, rng)
    paths = Paths(_widen(moved, rng), np.tile(joined, (count, 1)))
    change = distort(paths, rng).points - paths.points
    varied = paths.points + rng.uniform(*BOLDNESS, (count, 1, 1)) * change
    images = redraw(varied.reshape(-1, 2), paths.joined.ravel(), np.full(count, len(points)), 0.5)
    return Dataset(images, example.labels.repeat(count), example.classes)


def _lines(example: Dataset) -> tuple[Array, Array, Array]:
    """Its points, which are joined to the one before, and the number of each one's stroke."""
    if example.strokes is not None and example.strokes[0]:
        points, joined = example.strokes[0]
        strokes = np.split(points, np.flatnonzero(~joined)[1:])
        points, joined = end_to_end(without_specks(strokes))
        return points, joined, np.cumsum(~joined) - 1
    fine = resize(example.images[0], 3 * SIDE, 3 * SIDE)  # a picture's strokes are not known
    points = centre_lines(fine > INK_LEVEL * fine.max()) / len(fine)
    return points, np.zeros(len(points), bool), np.zeros(len(points), np.intp)


def _move_strokes(points: Array, stroke: Array, count: int, rng: np.random.Generator) -> Array:
    """(count, points, 2), with each stroke shifted, turned and stretched on its own."""
    strokes = stroke[-1] + 1
    centres = np.array([points[stroke == number].mean(axis=0) for number in range(strokes)])
    shifts = rng.normal(0, STROKE_SHIFT, (count, strokes, 2))[:, stroke]
    warps = rng.normal(0, STROKE_WARP, (count, strokes, 2, 2))[:, stroke]
    moved: Array = points + shifts + np.einsum("npij,pj->npi", warps, points - centres[stroke])
    return moved


def _widen(points: Array, rng: np.random.Generator) -> Array:
    across, down = points.std(axis=1).T + 1e-6
    wanted = (USUAL_WIDTH * down / across).clip(1 / MOST_WIDENING, MOST_WIDENING)
    widening = wanted ** rng.random(len(points))
    widened: Array = points * np.stack([widening, np.ones(len(points))], axis=1)[:, None]
    return widened
