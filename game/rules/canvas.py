"""The canvas: strokes, the eraser, undo, and the grid of grey cells that shows them."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from nn.arrays import Array
from nn.digits.ink.morphology import resize
from nn.digits.ink.normalise import from_strokes
from nn.digits.ink.pen import end_to_end, fill_in

Point = tuple[float, float]  # in heights of the canvas, from its top left corner

BRUSHES = (0.045, 0.07, 0.11)  # widths
ERASER = 0.12
MOST_UNDOS = 100
MOST_POINTS = 50_000  # in one stroke
STEPS_ACROSS = 150  # ink is painted and cut this finely


@dataclass(frozen=True, eq=False)
class Stroke:
    points: Array  # (points, 2)
    width: float


class Canvas:
    def __init__(self, grid: int = 28, columns: int | None = None) -> None:
        self.grid, self.columns = grid, columns or grid
        self.width = self.columns / grid
        self.brush = BRUSHES[1]
        self.version = 0  # goes up whenever the ink changes
        self.picture: Array | None = None  # a normalised image, shown in place of strokes
        self._done: tuple[Stroke, ...] = ()
        self._live = np.empty((MOST_POINTS, 2))  # the stroke being drawn
        self._live_count = 0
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
        self.remember()
        self.picture = None
        self._add(point)

    def move(self, point: Point) -> None:
        """Joins the stroke to `point`, however far away that is."""
        if 0 < self._live_count < MOST_POINTS:
            self._add(point)

    def lift(self) -> None:
        if self.pen_down:
            self._done += (Stroke(self.strokes[-1].copy(), self.brush),)
            self._live_count = 0

    def _add(self, point: Point) -> None:
        count = self._live_count
        self._live[count] = min(max(point[0], 0), self.width), min(max(point[1], 0), 1)
        self._live_count += 1
        self._unpainted.append(Stroke(self._live[max(count - 1, 0) : count + 1].copy(), self.brush))
        self._changed()

    def erase(self, start: Point, end: Point) -> None:
        """Cuts out the ink under the eraser's path. Call `remember` first, to be able to undo."""
        self.lift()
        pieces = tuple(piece for stroke in self._done for piece in _cut(stroke, start, end))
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
        self._cells = np.zeros((self.grid, self.columns))
        self._unpainted = list(strokes)
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._image = None


def _same(a: tuple[object, object], b: tuple[object, object]) -> bool:
    return a[0] == b[0] and a[1] is b[1]


def _closely_spaced(strokes: list[Stroke]) -> tuple[Array, Array]:
    """Points all along the strokes, and the width of the brush at each."""
    counts = [len(stroke.points) for stroke in strokes]
    points, joined = end_to_end([stroke.points for stroke in strokes])
    x, y, source = fill_in(points * STEPS_ACROSS, joined)
    widths = np.repeat([stroke.width for stroke in strokes], counts)
    return np.stack([x, y], axis=1) / STEPS_ACROSS, widths[source]


def paint(cells: Array, strokes: list[Stroke]) -> None:
    """A soft brush: a cell fades from white to bare as it lies further from the pen's path."""
    if not strokes:
        return
    grid, width = cells.shape
    points, widths = _closely_spaced(strokes)
    spots = (points * 3 * grid).astype(np.intp) @ [1, 1000] + (widths * 1000).astype(
        np.intp
    ) * 10**6
    _, distinct = np.unique(spots, return_index=True)  # a scribble passes each spot many times
    x, y = points[distinct].T[:, :, None, None] * grid
    radius = widths[distinct, None, None] * grid / 2
    near = np.arange(-2, 3)
    columns = (x.astype(np.intp) + near).clip(0, width - 1)
    rows = (y.astype(np.intp) + near[:, None]).clip(0, grid - 1)
    distance = np.sqrt((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2)
    levels = (0.6 + (radius - distance) / 1.1).clip(0, 1)
    np.maximum.at(cells.ravel(), (rows * width + columns).ravel(), levels.ravel())


def _cut(stroke: Stroke, start: Point, end: Point) -> list[Stroke]:
    points, _ = _closely_spaced([stroke])
    sweep = np.subtract(end, start)
    along = ((points - start) @ sweep / max(sweep @ sweep, 1e-12)).clip(0, 1)
    distance = np.linalg.norm(points - start - along[:, None] * sweep, axis=1)
    kept = distance > (ERASER + stroke.width / 2) / 2
    if kept.all():
        return [stroke]
    edges = np.flatnonzero(np.diff(kept, prepend=False, append=False))
    return [Stroke(points[first:last], stroke.width) for first, last in edges.reshape(-1, 2)]
