"""From pixels of ink to the points that the pen is to redraw.

A line is reduced to its centre. Thick ink is only worn down to a core, which keeps its outline:
thinned all the way, every bump on its edge would grow into a spur.
"""

import math

import numpy as np

from ...arrays import Array
from .morphology import centre_lines, framed, half_width, resize, spread
from .pen import SIDE, redraw

WORKING_SIDE = 64  # a digit is traced at this size; less closes its loops, and more is only slower
BODY_LEVEL = 0.3  # of the strongest ink; what is fainter is halo, and says nothing of the pen
PEN_QUANTILE = 0.75  # of the rest is the pen's own strength, which its crossings overstate
EDGE_LEVEL = 0.42  # of that; less fills small loops, and more breaks faint lines
CORE_LEVEL = 0.5  # the same for thick ink, which is in more danger of filling than of breaking
THICK = 3.2  # half a line's width, in cells; less keeps a pen's look, and more lets spurs grow
SOLID = 11  # likewise; thicker is a patch, which worn down would pass for a digit
CORE = 2.2  # thick ink is worn towards this; less snaps the thin parts, and more leaves a blot
WEAR = 0.8  # of the way there: all the way, the thinner lines of a digit would go
CORE_RADIUS = 1.5  # the pen that just fills the gaps between a core's cells
SOFTNESS = 0.16  # goes to each next pixel; less and models take it for a doodle, more fills loops


def at_scale(ink: Array, scale: float) -> Array:
    """On a grid `scale` times as fine as the pixels, and as shares of the pen's strength."""
    height, width = (max(round(side * scale), 1) for side in ink.shape)
    ink = resize(ink, height, width)
    body = np.sort(ink[ink > BODY_LEVEL * ink.max()])
    place = PEN_QUANTILE * (len(body) - 1)
    below, above = body[[math.floor(place), math.ceil(place)]].tolist()
    shares: Array = ink / (below + place % 1 * (above - below))
    return shares


def is_thick(half_pen: float) -> bool:
    return THICK <= half_pen < SOLID


def trace(shares: Array, is_core: bool) -> Array:
    """Points (x, y): the ink's core, or else its centre lines."""
    if not is_core:
        return centre_lines(shares > EDGE_LEVEL) - 1
    core = framed(shares > CORE_LEVEL)
    for _ in range(round(WEAR * (half_width(core) - CORE))):
        worn = spread(core, 1, 0, np.minimum) & spread(core, 0, 1, np.minimum)
        core = worn if worn.any() else core
    return np.argwhere(core.T) - 1


def draw(points: Array, joined: Array, counts: Array, is_core: bool) -> Array:
    """As `redraw`, but cores get the soft edges of a scan."""
    if not is_core:
        return redraw(points, joined, counts)
    blur = (1 - 2 * SOFTNESS) * np.eye(SIDE) + SOFTNESS * (np.eye(SIDE, k=1) + np.eye(SIDE, k=-1))
    soft = blur @ redraw(points, joined, counts, radius=CORE_RADIUS) @ blur
    images: Array = (255 * soft / soft.max(axis=(1, 2), keepdims=True)).astype(np.uint8)
    return images
