"""Rectangles in layout units, and the few ways in which screens cut them up."""

from typing import NamedTuple

from .theme import GAP

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + across * self.w, self.y + down * self.h

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def middle(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def within(self, other: "Box") -> "Box":
        """The part of it that lies in `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def square(self) -> "Box":
        return self.middle(min(self.w, self.h), min(self.w, self.h))

    # Each cut gives the piece that was asked for, and then the rest.

    def cut_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, width, height = self
        return Box(x, y, width, h), Box(x, y + h + gap, width, height - h - gap)

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h - gap, gap)[::-1]

    def cut_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, width, height = self
        return Box(x, y, w, height), Box(x + w + gap, y, width - w - gap, height)

    def cut_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w - gap, gap)[::-1]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def around(centre: Point, w: float, h: float) -> Box:
    return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)
