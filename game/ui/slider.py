"""A value on a track of cells. It is dragged, or stepped by two keys of its own."""

from dataclasses import dataclass, field
from functools import partial

from . import theme
from .box import Box, around
from .cells import draw_cells
from .controls import Control, Controls
from .theme import Colour
from .widgets import Widgets

HEIGHT = 52
CELL = 8


@dataclass
class Slider:
    name: str
    stops: tuple[float, ...]  # the values that it can take, in order
    usual: float  # where it starts; the track is lit from here
    keys: tuple[str, str]  # for less, and for more
    pattern: str = "{:g}"
    value: float = field(init=False)
    track: Box = field(init=False, default=Box(0, 0, 1, 1))

    def __post_init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.value = self.usual

    def step(self, by: int) -> None:
        self._stop_at(self.stops.index(self.value) + by)

    def follow(self, controls: Controls) -> None:
        """Call it after each event: while it is held, it goes with the pointer."""
        if controls.pressed == self.name:
            share = (controls.pointer[0] - self.track.x) / self.track.w
            self._stop_at(round(share * (len(self.stops) - 1)))

    def draw(self, ui: Widgets, box: Box, hue: Colour = theme.ACCENT) -> None:
        """Its name and value are above the track, and a key is at each end."""
        ui.area(Control(self.name, box, lambda: None, adjust=self.step))
        words, row = box.middle(box.w - 16, min(box.h - 6, HEIGHT)).rows(2, 0)
        ui.paint.text(self.name, words.inset(2, 0), colour=theme.MUTED)
        figure = self.pattern.format(self.value).replace("-", "−")
        ui.paint.text(figure, words.inset(2, 0), align="right", bold=True)
        for key, by, cut in zip(self.keys, (-1, 1), (Box.cut_left, Box.cut_right), strict=True):
            cap, row = cut(row, ui.cap_width(key), 10)
            ui.key_cap(key, cap)
            ui.controls.add(Control(f"{self.name} {key}", cap, partial(self.step, by), key))
        self.track = row
        here, home = (self.stops.index(v) / (len(self.stops) - 1) for v in (self.value, self.usual))
        count = max(ui.paint.pixels(row.w) // max(ui.paint.pixels(CELL), 1), 1)
        is_lit = [min(here, home) <= (x + 0.5) / count <= max(here, home) for x in range(count)]
        cells = [(x, 0, hue if lit else theme.LIT) for x, lit in enumerate(is_lit)]
        draw_cells(ui.paint, (row.x, row.centre[1] - CELL / 2), CELL, cells)
        ui.paint.panel(around(row.at(here, 0.5), 12, 20), theme.TEXT, 4)

    def _stop_at(self, index: int) -> None:
        self.value = self.stops[min(max(index, 0), len(self.stops) - 1)]
