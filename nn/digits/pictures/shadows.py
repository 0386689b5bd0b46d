"""Hard shadows, of fingers or a window's bars, are as narrow as a marker's line and read as 1s.

What gives one away is that it is soft at the edges, plain in shape and never black, and that it
comes in from an edge of the picture or of the sheet.
"""

import numpy as np

from ...arrays import Array
from .blots import Blots
from .sheet import is_cropped

DEEPEST = 150  # of 255; less reads hard shadows, and more loses a marker's 1 at an edge
SOFT, SOFTER = 2.7, 4.5  # pixels across its edge; less loses a blurred pencil, more reads shadows
PLAIN = 2.2  # in windings; less reads a bent shadow, and more loses a faint, blurred digit
TANGLED = 110  # of 255; if it is softer, one so faint may have any shape, as when shadows cross
FAINT = 75  # one so faint may be that though only soft, or have broken off from the edge


def are_shadows(blots: Blots, on_rim: Array) -> Array:
    strengths, widths, is_plain = blots.strengths, blots.edge_widths, blots.windings < PLAIN
    comes_in, is_soft, is_softer = on_rim > 0, widths > SOFT, widths > SOFTER
    is_surely = comes_in & is_softer & (strengths < TANGLED)
    if is_cropped(blots.mask):  # then writing touches the edges too, and must not lose a part
        return np.full(len(blots), blots.usual(is_surely) > 0)
    found: Array = comes_in & is_soft & (strengths < np.where(is_plain, DEEPEST, FAINT))
    found |= is_surely | (is_plain & is_softer & (strengths < FAINT))
    return found
