"""From pixels of ink to the points that the pen is to redraw."""

import numpy as np

from ...arrays import Array
from .morphology import centre_lines, resize, spread
from .pen import PEN_RADIUS

WORKING_SIDE = 64  # a digit is traced at this size; less closes its loops, and more is only slower
BODY_LEVEL = 0.3  # of the strongest ink; what is fainter is halo, and says nothing of the pen
PEN_PERCENTILE = 75  # of the rest is the pen's own strength, which its crossings overstate
EDGE_LEVEL = 0.42  # of that; less fills small loops, and more breaks faint lines
THICK = 3.5  # half a line's width, in cells; thicker ink grows spurs when it is thinned
CORE = 1.8  # what is left of that; less snaps the thin parts, and more leaves a blot
THINNING = 0.8
CORE_RADIUS = 1.5  # the pen that just fills the gaps between a core's cells


def inked(ink: Array, scale: float) -> Array:
    """Marks the cells that hold ink, on a grid `scale` times as fine as the pixels."""
    height, width = (max(round(side * scale), 1) for side in ink.shape)
    ink = resize(ink, height, width)
    body = np.sort(ink[ink > BODY_LEVEL * ink.max()])
    mask: Array = ink > EDGE_LEVEL * body[len(body) * PEN_PERCENTILE // 100]
    return mask


def trace(mask: Array, half_width: float) -> tuple[Array, float]:
    """Points (x, y), and the radius to redraw them with: centre lines, or the core of thick ink."""
    if half_width >= THICK:
        core = np.pad(mask, 1)
        for _ in range(round(THINNING * (half_width - CORE))):
            core = spread(core, 1, 0, np.minimum) & spread(core, 0, 1, np.minimum)
        if core.any():
            return np.argwhere(core.T) - 1, CORE_RADIUS
    return centre_lines(mask) - 1, PEN_RADIUS
