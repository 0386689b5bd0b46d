"""The canvas: strokes, the eraser, undo, and the grid of grey cells that shows them."""

from collections import deque

import numpy as np

from nn.arrays import Array
from nn.digits.ink.morphology import resize
from nn.digits.ink.normalise import from_strokes

from .brush import Stroke, erased, paint

Point = tuple[float, float]  # in heights of the canvas, from its top left corner

BRUSHES = (0.045, 0.07, 0.11)  # widths
MOST_UNDOS = 100
MOST_POINTS, MOST_STROKES = 50_000, 200  # in one drawing; more make every frame late


class Canvas:
    def __init__(self, grid: int = 28, columns: int | None = None) -> None:
        self.grid, self.columns = grid, columns or grid
        self.width = self.columns / grid
        self.brush = BRUSHES[1]
        self.version = 0  # goes up whenever the ink changes
        self.picture: Array | None = None  # a normalised image, shown in place of strokes
        self._done: tuple[Stroke, ...] = ()
        self._live = np.empty((MOST_POINTS, 2))  # the stroke being drawn
        self._live_count = self._done_count = 0  # of points
        self._history: deque[tuple[tuple[Stroke, ...], Array | None]] = deque(maxlen=MOST_UNDOS)
        self._cells = np.zeros((grid, self.columns))
        self._unpainted: list[Stroke] = []
        self._image: Array | None = None

    @property
    def pen_down(self) -> bool:
        return self._live_count > 0

    @property
    def blank(self) -> bool:
        return not (self._done or self.pen_down) and self.picture is None

    @property
    def is_full(self) -> bool:
        """Then the pen leaves no more ink."""
        return self._done_count + self._live_count >= MOST_POINTS or len(self._done) >= MOST_STROKES

    @property
    def strokes(self) -> list[Array]:
        live = [self._live[: self._live_count]] if self.pen_down else []
        return [stroke.points for stroke in self._done] + live

    @property
    def image(self) -> Array:
        """What the network sees."""
        if self._image is None:
            self._image = from_strokes([self.strokes])[0] if self.picture is None else self.picture
        return self._image

    @property
    def cells(self) -> Array:
        """What the player sees: (grid, columns), from 0 to 1."""
        if self.picture is not None:
            return resize(self.picture / 255, self.grid, self.grid)
        paint(self._cells, self._unpainted)
        self._unpainted = []
        return self._cells

    def press(self, point: Point) -> None:
        self.lift()
        if not self.is_full:
            self.remember()
            self.picture = None
            self._add(point)

    def move(self, point: Point) -> None:
        """Joins the stroke to `point`, however far away that is."""
        if self.pen_down and not self.is_full:
            self._add(point)

    def lift(self) -> None:
        if self.pen_down:
            self._done += (Stroke(self.strokes[-1].copy(), self.brush),)
            self._done_count, self._live_count = self._done_count + self._live_count, 0

    def _add(self, point: Point) -> None:
        count = self._live_count
        self._live[count] = min(max(point[0], 0), self.width), min(max(point[1], 0), 1)
        self._live_count += 1
        self._unpainted.append(Stroke(self._live[max(count - 1, 0) : count + 1].copy(), self.brush))
        self._changed()

    def erase(self, start: Point, end: Point) -> None:
        """Cuts out the ink under the eraser's path. Call `remember` first, to be able to undo."""
        self.lift()
        pieces = erased(self._done, start, end)
        if pieces != self._done or self.picture is not None:
            self._become(pieces)

    def remember(self) -> None:
        state = (self._done, self.picture)
        if not self._history or not _same(self._history[-1], state):
            self._history.append(state)

    def undo(self) -> None:
        self.lift()
        while self._history and _same(self._history[-1], (self._done, self.picture)):
            self._history.pop()
        if self._history:
            self._become(*self._history.pop())

    def clear(self, picture: Array | None = None) -> None:
        self.lift()
        self.remember()
        self._become((), picture)

    def reset(self) -> None:
        """A fresh page: nothing to undo, and the rest of any stroke in hand leaves no ink."""
        self.clear()
        self._history.clear()

    def drop(self, count: int) -> None:
        """Takes the oldest strokes away for good. A stroke in hand goes on."""
        self._history.clear()
        self._become(self._done[count:])
        self._unpainted += [Stroke(self.strokes[-1].copy(), self.brush)] if self.pen_down else []

    def _become(self, strokes: tuple[Stroke, ...], picture: Array | None = None) -> None:
        self._done, self.picture = strokes, picture
        self._done_count = sum(len(stroke.points) for stroke in strokes)
        self._cells = np.zeros((self.grid, self.columns))
        self._unpainted = list(strokes)
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._image = None


def _same(a: tuple[object, object], b: tuple[object, object]) -> bool:
    return a[0] == b[0] and a[1] is b[1]
