"""Generated training data: the imaginary writers' digits and doodles, as images."""

from functools import partial

import numpy as np

from ...cores import parallel_map, slices
from ..dataset import NOT_A_DIGIT, Dataset, join
from ..ink.pen import PEN_RADIUS, redraw
from .doodles import MAKERS, Maker, doodle
from .handwriting import write_digit

SHEET = 200  # drawings made at a time, all with one pen
# A thick pen now and then stands for thick scans. Any oftener, or any nearer to MNIST's own width,
# and the flagged 1s teach the network to misread MNIST's 7s.
PEN_RADII = (*[PEN_RADIUS] * 11, 6.0)
# Of each digit. MNIST's writers are American, so the digits that differ abroad get more.
HELPINGS = (1.1, 2, 1.1, 1, 1.2, 0.8, 0.7, 1, 1, 1)


def synthesise(digits: int, doodles: int, rng: np.random.Generator) -> Dataset:
    """About that many digits and doodles, in no useful order."""
    counts = (digits * np.array(HELPINGS) / sum(HELPINGS)).astype(int).tolist()
    orders: list[tuple[Maker, int, int]] = [
        *((partial(write_digit, digit), digit, count) for digit, count in enumerate(counts)),
        *((partial(doodle, m), NOT_A_DIGIT, round(doodles * share)) for m, share in MAKERS.items()),
    ]
    sheets = [
        (maker, label, part.stop - part.start)
        for maker, label, count in orders
        for part in slices(count, SHEET)
    ]
    return join(parallel_map(_draw_sheet, list(zip(sheets, rng.spawn(len(sheets)), strict=True))))


def _draw_sheet(job: tuple[tuple[Maker, int, int], np.random.Generator]) -> Dataset:
    (maker, label, count), rng = job
    paths = maker(count, rng)
    counts = np.full(count, paths.joined.shape[1])
    radius = rng.choice(PEN_RADII)
    images = redraw(paths.points.reshape(-1, 2), paths.joined.ravel(), counts, radius=radius)
    return Dataset(images, np.full(count, label))
