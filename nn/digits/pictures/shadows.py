"""Hard shadows, of fingers or a window's bars, are as narrow as a marker's line and read as 1s.

What gives one away is that it is soft at the edges, plain in shape and never black, and that it
comes in from an edge of the picture or of the sheet.
"""

from ...arrays import Array
from .blots import Blots

DEEPEST = 150  # of 255; less reads hard shadows, and more loses a marker's 1 at an edge
SOFT, SOFTER = 2.7, 4.5  # pixels across its edge; less loses a blurred pencil, more reads shadows
PLAIN = 2.2  # in windings; less reads a bent shadow, and more loses a faint, blurred digit
TANGLED = 110  # of 255; if it is softer, one so faint may have any shape, as when shadows cross
BROKEN = 75  # and one so faint may have broken off from the edge


def are_shadows(blots: Blots, on_rim: Array) -> Array:
    strengths, widths, is_plain = blots.strengths, blots.edge_widths, blots.windings < PLAIN
    comes_in, is_softer = on_rim > 0, widths > SOFTER
    found: Array = comes_in & is_plain & (widths > SOFT) & (strengths < DEEPEST)
    found |= comes_in & is_softer & (strengths < TANGLED)
    found |= is_plain & is_softer & (strengths < BROKEN)
    return found
