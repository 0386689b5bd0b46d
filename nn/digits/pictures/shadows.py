"""Hard shadows, of fingers or a window's bars, are as narrow as a marker's line and read as 1s.

What gives one away is that it is soft at the edges, plain in shape and never black, and that it
comes in from an edge of the picture or of the sheet.
"""

from ...arrays import Array
from .blots import Blots

DEEPEST = 160  # of 255; less reads hard shadows, and more loses a marker's 1 at an edge
SOFT_PIXELS = 2.7  # across its edge; less loses a blurred pencil, and more reads shadows
FAINT, SOFTER_PIXELS = 75, 4.5  # the same, for a part of one that has broken off from the edge
PLAIN = 2.2  # in windings; less reads shadows that cross, and more loses a faint, blurred digit


def are_shadows(blots: Blots, on_rim: Array) -> Array:
    strengths, edge_widths = blots.strengths, blots.edge_widths
    comes_in = (on_rim > 0) & (strengths < DEEPEST) & (edge_widths > SOFT_PIXELS)
    is_broken = (strengths < FAINT) & (edge_widths > SOFTER_PIXELS)
    found: Array = (comes_in | is_broken) & (blots.windings < PLAIN)
    return found
