"""A tile for each symbol, and a strip with the examples of the one that is chosen."""

import math
from functools import lru_cache, partial

from game.services.symbol_examples import parse
from game.services.symbol_sets import SymbolSet
from game.ui import pictures, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.controls import Control
from game.ui.patchwork import Patchwork
from game.ui.ration import Ration
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.training.symbol_classes import MOST_CLASSES

ENOUGH = 3  # examples of a symbol, before Pip stops asking for more
STRIP_HEIGHT, STRIP_PLACES = 104, 6
ROOMY_TILE = 70  # a lower one has no room for a picture above its name
WIDE_TILE = 110  # in a narrower one, the picture would reach the count in the corner
NEW_SKETCHES = 2  # in a frame; each takes a millisecond the first time


@lru_cache(maxsize=128)
def strokes_of(example: str) -> list[Array]:
    return parse(example).strokes


class Board:
    def __init__(self, symbols: SymbolSet, patchwork: Patchwork) -> None:
        self.symbols, self._patchwork = symbols, patchwork
        self._label = ""
        self._back = 0  # how many examples come after the chosen one
        self.strip = Box(0, 0, 1, 1)
        self._sketches = Ration(NEW_SKETCHES)

    def update(self) -> bool:
        return self._sketches.update()

    @property
    def label(self) -> str:
        """The chosen symbol's; none in an empty set."""
        classes = self.symbols.classes
        return self._label if self._label in classes else "".join(classes[:1])

    @property
    def example(self) -> str | None:
        """The chosen one, as the set names it."""
        texts = self.symbols.of(self.label)
        return texts[-1 - self._back % len(texts)] if texts else None

    def choose(self, label: str, back: int = 0) -> None:
        self._label, self._back = label, back

    def step(self, by: int) -> None:
        classes = self.symbols.classes
        self.choose(classes[(classes.index(self.label) + by) % len(classes)])

    def draw(self, ui: Widgets, box: Box) -> None:
        strip, tiles = box.cut_bottom(STRIP_HEIGHT, 10)
        classes = self.symbols.classes
        room = titled(ui.paint, tiles, f"{len(classes)} symbol{'s' * (len(classes) > 1)}")
        _draw_keys(ui, tiles, {"←": partial(self.step, -1), "→": partial(self.step, 1)})
        shown = classes[classes.index(self.label) // MOST_CLASSES * MOST_CLASSES :][:MOST_CLASSES]
        columns = max(math.ceil(math.sqrt(len(shown))), 2)
        cells = room.inset(-4, 0).grid(columns, max(-(-len(shown) // columns), 2), 6)
        controls = {
            label: Control(f"symbol {label}", cell, partial(self.choose, label))
            for label, cell in zip(shown, cells, strict=False)
        }
        for control in controls.values():
            ui.controls.add(control)
        lit = ui.controls.under_pointer(), ui.controls.pressed, ui.controls.focus, self.label
        faces = [(label, len(texts := self.symbols.of(label)), texts[-1:]) for label in shown]
        key = lit, faces, len(self._sketches.shown)
        draw = partial(self._draw_tiles, ui, controls)
        self._patchwork.draw(ui.paint, "tiles", room.inset(-10, -6), key, draw)
        self._draw_strip(ui, strip)

    def _draw_tiles(self, ui: Widgets, controls: dict[str, Control]) -> None:
        for label, control in controls.items():
            self._draw_tile(ui, control, label)

    def _draw_tile(self, ui: Widgets, control: Control, label: str) -> None:
        examples, box = self.symbols.of(label), control.box
        assert box
        face = ui.area(control, chosen=label == self.label).inset(4, 3)
        colour = theme.MUTED if len(examples) >= ENOUGH else theme.WARM
        if box.h < ROOMY_TILE:
            count, name = face.cut_bottom(14, 0)
            ui.paint.text(str(len(examples)), count, theme.SMALL, colour, "centre")
        else:
            name, picture = face.cut_bottom(26, 2)
            corner = picture.inset(4, 2).cut_top(18)[0]
            if box.w < WIDE_TILE:
                picture = picture.cut_top(18, 0)[1]
            ui.paint.text(str(len(examples)), corner, theme.SMALL, colour, "right", bold=True)
            if examples:
                self._sketch(ui, picture.inset(0.15 * picture.w, 4), examples[-1])
            else:
                ui.paint.text("?", picture, theme.TITLE, theme.FAINT, "centre", bold=True)
        ui.paint.fitted_text(label, name, min(20, name.h), align="centre")

    def _draw_strip(self, ui: Widgets, box: Box) -> None:
        texts, chosen = self.symbols.of(self.label), self.example
        at = texts.index(chosen) if chosen else 0
        place = f"example {at + 1} of {len(texts):,}" if chosen else "no examples yet"
        self.strip = titled(ui.paint, box, f"{self.label}: {place}").inset(-4, 0)
        if len(texts) > 1:
            steps = {"↑": self._back + 1, "↓": self._back - 1}
            _draw_keys(ui, box, {k: partial(self.choose, self.label, n) for k, n in steps.items()})
        first = max(min(at, len(texts) - STRIP_PLACES), 0)
        for index, cell in enumerate(self.strip.columns(STRIP_PLACES, 6), start=first):
            if index >= len(texts):
                ui.paint.panel(cell, theme.RAISED, rim=1.5)
                continue
            choose = partial(self.choose, self.label, len(texts) - 1 - index)
            face = ui.area(Control(f"example {index}", cell, choose), chosen=index == at)
            self._sketch(ui, face.inset(6), texts[index])

    def _sketch(self, ui: Widgets, box: Box, example: str) -> None:
        if self._sketches.allows(example):
            pictures.sketch(ui.paint, box, strokes_of(example))


def _draw_keys(ui: Widgets, panel: Box, actions: dict[str, partial[None]]) -> None:
    """In the panel's heading, where they can be clicked too."""
    heading = panel.inset(12, 10).cut_top(22)[0]
    for key, action in reversed(actions.items()):
        cap, heading = heading.cut_right(ui.cap_width(key), 4)
        ui.controls.add(Control(f"key {key}", cap, action, key))
        ui.key_cap(key, cap)
