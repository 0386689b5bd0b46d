"""A mosaic in which a single value can be pointed at and ringed."""

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.painter import Painter
from game.ui.pictures import Mosaic


class Tiling(Mosaic):
    def value_at(self, point: Point) -> int | None:
        """Counting through every tile's values in turn."""
        index, side = self.index_at(point), len(self.tiles[0])
        if index is None:
            return None
        x, y, length, _ = self.tile(index)
        row, column = (min(int(d * side / length), side - 1) for d in (point[1] - y, point[0] - x))
        return (index * side + row) * side + column

    def ring_value(self, paint: Painter, value: int) -> None:
        side = self.tiles.shape[-1]
        index, within = divmod(value, side * side)
        (row, column), (x, y, length, _) = divmod(within, side), self.tile(index)
        pixel = length / side
        ring(paint, Box(x + column * pixel, y + row * pixel, pixel, pixel))


def ring(paint: Painter, box: Box) -> None:
    """Light on dark, so that it shows against any picture."""
    paint.panel(box.inset(-4), theme.BACKGROUND, 5, rim=4)
    paint.panel(box.inset(-3), theme.TEXT, 4, rim=2)
