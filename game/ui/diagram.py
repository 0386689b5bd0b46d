"""A network from the side, in cells: a block for each layer, from the pixels to the answers."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from . import theme
from .box import Box, around
from .cells import draw_sprite
from .painter import Painter

HUES = ("ice", "blue", "violet", "pink", "orange", "gold", "lime")
PIXELS = "xxxxxxx xooooox xxxxxox xxxxoxx xxxoxxx xxxoxxx xxxxxxx"


class Block(NamedTuple):
    figure: str
    caption: str
    units: int  # of pixels, filters or neurons
    is_flat: bool = False


def draw_network(paint: Painter, box: Box, blocks: Sequence[Block]) -> None:
    columns = box.columns(len(blocks), 0)
    size = min(columns[0].w / 10, (box.h - 50) / 16, 11)
    middles = [column.cut_bottom(44)[1].centre for column in columns]
    for (x, y), (next_x, _) in pairwise(middles):
        for rise, next_rise in ((-2, 3), (2, -3), (0, 0)):
            paint.line([(x, y + rise * size), (next_x, y + next_rise * size)], theme.LIT, 1)
    for index, (block, column, middle) in enumerate(zip(blocks, columns, middles, strict=True)):
        height = min(block.units, round(1.7 * math.log2(block.units + 1)), 16)
        art = " ".join(["#" if block.is_flat else "o#x"] * height) if index else PIXELS
        hue = theme.ACCENT if block is blocks[-1] else theme.HUES[HUES[index % len(HUES)]]
        draw_sprite(paint, art, middle, size, hue)
        label = around((middle[0], column.bottom - 30), column.w, 22)
        paint.fitted_text(block.figure, label, theme.BODY, align="centre")
        paint.text(
            block.caption, label._replace(y=label.y + 20), theme.SMALL, theme.MUTED, "centre"
        )
