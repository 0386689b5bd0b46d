"""The lie of a photo: whether it is of paper or of a blackboard, and where the sheet ends."""

import numpy as np
from PIL import Image

from ...arrays import Array
from ..ink.morphology import blobs, spread

CELLS = 96  # along each side of the grid on which the sheet is found
WIDEST_LINE = 0.1  # of the picture, from its middle; less takes a marker for the table
BORDER = 0.1  # of the picture says nothing of chalk: it may be the wall, or the table
BLOCKS = 3  # along each side; a smaller block may be mostly ink, and a larger misses a lamp's pool
GROUND_PERCENTILE = 70  # of the blocks; lower takes a lamp's pool for chalk, higher the opposite
CHALK_PERCENTILE = 99.8  # a thin line covers little more than the rest, and a glint less
CHALK_CONTRAST = 25  # of 255; the grain of paper is fainter
CHALK_GAIN = 0.35  # of the ground, besides; less takes a strip between shadows, more misses chalk
CHALK_LEAD = 1.5  # over the dark marks; less inverts glossy paper, and more misses a dirty board
EDGE_STEP = 0.15  # of the light, between cells; less parts a lamp's pool, more joins a pale table
SHADOW = 0.45  # of the sheet's light; darker is the table, and lighter may be paper in shadow
SMALLEST_SHEET = 0.05  # of the picture; a smaller patch is a glint, and then nothing is ruled out
TINT = 0.07  # as a share of one colour in the light; a shadow is tinted less, and wood more


def closed(image: Array, reach: int) -> Array:
    """With dark lines of up to twice that width filled in. What is dark at the border stays."""
    framed = np.pad(image, [(reach, reach)] * 2 + [(0, 0)] * (image.ndim - 2), mode="edge")
    filled = spread(spread(framed, reach, reach), reach, reach, np.minimum)
    return filled[reach:-reach, reach:-reach]


def is_chalk(grey: Array) -> bool:
    """Whether thin marks stand out lighter than any ground. Neither a lamp nor a sheet does."""
    reach = int(WIDEST_LINE * max(grey.shape)) + 1
    inner = tuple(slice(int(BORDER * side), side - int(BORDER * side)) for side in grey.shape)
    thin_light, thin_dark = ((closed(each, reach) - each)[inner] for each in (~grey, grey))
    grey = grey[inner]
    rows, columns = (np.linspace(0, side - 1, BLOCKS**3).astype(np.intp) for side in grey.shape)
    blocks = grey[rows][:, columns].reshape(BLOCKS, BLOCKS**2, BLOCKS, BLOCKS**2)
    usual = np.percentile(np.median(blocks, axis=(1, 3)), GROUND_PERCENTILE)
    ground = max(usual, float((grey - thin_light).max()))  # the lightest that is broad
    marks = [np.minimum(grey - ground, thin_light), np.minimum(ground - grey, thin_dark)]
    lighter, darker = np.percentile(marks, CHALK_PERCENTILE, axis=(1, 2))
    return bool(lighter > max(CHALK_CONTRAST + CHALK_GAIN * ground, CHALK_LEAD * darker))


def off_the_sheet(picture: Image.Image) -> Array:
    """(CELLS, CELLS): what lies beyond its edge, and is too dark or too tinted for paper."""
    cells = np.asarray(picture.convert("RGB").resize((CELLS, CELLS), Image.Resampling.BOX))
    colours = closed(cells, int(WIDEST_LINE * CELLS)) + np.float32(1)
    light = colours.sum(axis=2)
    is_smooth = spread(light, 1, 1, np.minimum) > (1 - EDGE_STEP) * spread(light, 1, 1)
    regions = np.where(is_smooth, blobs(is_smooth) + 1, 0)
    central = np.sin(np.linspace(0, np.pi, CELLS))
    claims = np.bincount(
        regions.ravel(), (is_smooth * light**2 * np.outer(central, central)).ravel()
    )
    sheet = regions == claims.argmax()
    tints = colours / light[..., None]
    is_tinted = np.abs(tints - tints[sheet].mean(axis=0)).max(axis=2) > TINT
    outside = spread(~sheet & (is_tinted | (light < SHADOW * light[sheet].mean())), 1, 1)
    return outside if outside.mean() < 1 - SMALLEST_SHEET else np.zeros_like(outside)


def rim_of(outside: Array) -> Array:
    """The cells along the edges of the picture and of the sheet."""
    return spread(np.pad(outside, 1, constant_values=True), 2, 2)[1:-1, 1:-1]


def is_on(cells: Array, x: Array, y: Array, shape: tuple[int, ...]) -> Array:
    """Looks up pixels of a picture of that shape on the coarse grid."""
    rows, columns = ((v + 0.5) * CELLS // side for v, side in zip((y, x), shape, strict=True))
    found: Array = cells[
        rows.clip(0, CELLS - 1).astype(int), columns.clip(0, CELLS - 1).astype(int)
    ]
    return found
