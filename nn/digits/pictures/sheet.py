"""The lie of a photo: whether it is of paper or of a blackboard, and where the sheet ends."""

import numpy as np
from PIL import Image, ImageFilter

from ...arrays import Array
from ..ink.morphology import blobs, spread

CELLS = 96  # along each side of the grid on which the sheet is found
WIDEST_LINE = 0.1  # of the picture, from its middle; less takes a marker for the table
BORDER = 0.1  # of the picture says nothing of chalk: it may be the wall, or the table
THIN_LINE = 0.02  # likewise; less misses a stick of chalk, and more takes a strip of light for one
GROUND_PERCENTILE = 0.5  # the darkest ground; higher misses thin dark writing, and lower is noise
CHALK_PERCENTILE = 99.8  # a thin line covers little more than the rest, and a glint less
CHALK_CONTRAST = 12  # of 255; the grain of paper is fainter
CHALK_GAIN = 0.35  # of the ground, besides; less takes a wedge of light, and more misses chalk
CHALK_LEAD = 1.5  # over the dark marks; less inverts glossy paper, and more misses a dirty board
EDGE_STEP = 0.15  # of the light, between cells; less parts a lamp's pool, more joins a pale table
DIM_PERCENTILE = 10  # of the sheet: its dim end, by which a lamp does not make paper look dark
SHADOW = 0.55  # of that; darker is the table, and lighter may be paper in shadow
SMALLEST_SHEET = 0.05  # of the picture; a smaller patch is a glint, and then nothing is ruled out
CROPPED = 0.05  # of the picture: how near every edge the ink comes, in one that was cut down to it
TINT = 0.07  # as a share of one colour in the light; a shadow is tinted less, and wood more


def closed(image: Array, reach: int) -> Array:
    """With dark lines of up to twice that width filled in. What is dark at the border stays."""
    framed = np.pad(image, [(reach, reach)] * 2 + [(0, 0)] * (image.ndim - 2), mode="edge")
    filled = spread(spread(framed, reach, reach), reach, reach, np.minimum)
    return filled[reach:-reach, reach:-reach]


def is_chalk(grey: Array) -> bool:
    """Whether lines stand out lighter than the ground. A lamp's pool or a sheet is no line."""
    inner = tuple(slice(int(BORDER * side), side - int(BORDER * side)) for side in grey.shape)

    def lines(image: Array, share: float) -> Array:
        dark: Array = (closed(image, int(share * max(grey.shape)) + 1) - image)[inner]
        return dark

    def peak(*bounds: Array) -> float:
        return float(np.percentile(np.minimum.reduce(bounds), CHALK_PERCENTILE))

    levels = grey[inner].astype(np.float32)
    blur = ImageFilter.BoxBlur(WIDEST_LINE * max(grey.shape))
    detail = levels - np.asarray(Image.fromarray(grey).filter(blur))[inner]
    darkest, usual = np.percentile(levels, [GROUND_PERCENTILE, 50])
    lighter = peak(lines(~grey, THIN_LINE), detail, levels - usual)
    darker = peak(lines(grey, THIN_LINE), -detail)
    if lighter > max(CHALK_CONTRAST + CHALK_GAIN * usual, CHALK_LEAD * darker):
        return True
    # A broad light stroke might be a strip between shadows, unless all else is evenly dark.
    ground = max(float((levels - lines(~grey, WIDEST_LINE)).max()), usual)
    return bool(peak(levels - ground) > CHALK_CONTRAST + CHALK_LEAD * (ground - darkest))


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
    is_dark = light < SHADOW * np.percentile(light[sheet], DIM_PERCENTILE)
    outside = spread(~sheet & (is_tinted | is_dark), 1, 1)
    parts = blobs(np.pad(outside, 1, constant_values=True))[1:-1, 1:-1]
    outside &= parts == 0  # the table comes in from the border, and a broad stroke does not
    return outside if outside.mean() < 1 - SMALLEST_SHEET else np.zeros_like(outside)


def is_cropped(mask: Array) -> bool:
    """Whether the picture was cut down to its ink."""
    reach = int(CROPPED * max(mask.shape)) + 1
    return all(side[:reach].any() for side in (mask, mask[::-1], mask.T, mask.T[::-1]))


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
