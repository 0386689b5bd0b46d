"""Free draw's look inside: every layer's activations, and the weights of the one pointed at."""

from functools import partial
from itertools import cycle, islice

import numpy as np

from game.rules.canvas import Canvas
from game.ui import theme
from game.ui.bars import likeliest
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.controls import Control
from game.ui.layer import Layer
from game.ui.pictures import Mosaic, unit
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.ink.normalise import without_specks
from nn.digits.inside import FADES, Stage, evidence, stages
from nn.digits.model import Model
from nn.digits.reading import Reading

MOST_MAPS = 8  # of a layer: more are too small to make out


def _liveliest(activations: Array) -> Array:
    """The numbers of the filters that vary most over the image; or of all the neurons."""
    if activations[0].size == 1:
        return np.arange(len(activations))
    return np.sort(np.argsort(-activations.std(axis=(1, 2)))[:MOST_MAPS])


class InsidePanel:
    def __init__(self) -> None:
        self.chosen: int | None = None  # the class whose evidence is shown; else the likeliest
        self._stages: list[Stage] = []
        self._next_stages: list[Stage] = []  # to draw them takes a frame's turn of its own
        self._layer = Layer()
        self._rows: list[tuple[Stage, Array, Mosaic]] = []  # with the filters that each shows
        self._evidence = np.zeros((len(FADES), 28, 28))
        self._up_to_date: dict[int | None, object] = {}  # for the stages (None), and each fade
        self._turns = cycle([job for fade in range(len(FADES)) for job in (None, fade)])

    def subject(self, reading: Reading | None) -> int:
        return (
            (int(reading.probabilities.argmax()) if reading else 0)
            if self.chosen is None
            else self.chosen
        )

    def update(self, model: Model, canvas: Canvas, reading: Reading | None) -> bool:
        """One job a frame, until all is current. Returns whether there was one."""
        if self._next_stages:
            self._stages, self._next_stages = self._next_stages, []
            return True
        state = (model, canvas.version, self.subject(reading))
        for job in islice(self._turns, 2 * len(FADES)):
            if self._up_to_date.get(job) != state:
                self._up_to_date[job] = state
                if job is None:
                    self._next_stages = stages(model, canvas.image)
                else:
                    self._evidence[job] = evidence(model, canvas.image, state[2], FADES[job])
                return True
        return False

    def tint(self, canvas: Canvas) -> Array | None:
        """The network saw the drawing moved and resized; this carries its evidence back."""
        if canvas.blank:
            return None
        padded = np.pad(self._evidence.mean(axis=0), 1)
        rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
        smooth = rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]
        places = np.tile((np.arange(canvas.grid) + 0.5) / canvas.grid, (2, 1))  # x, then y
        if canvas.strokes:
            drawn = np.concatenate(without_specks(canvas.strokes))
            seen = (np.argwhere(canvas.image)[:, ::-1] + 0.5) / len(smooth)
            scale = 0.9 * np.ptp(seen, axis=0).max() / max(np.ptp(drawn, axis=0).max(), 0.01)
            middles = [(p.min(axis=0) + p.max(axis=0))[:, None] / 2 for p in (drawn, seen)]
            places = (places - middles[0]) * scale + middles[1]
        x, y = (places * len(smooth)).astype(int).clip(0, len(smooth) - 1)
        strengths: Array = (1.6 * unit(smooth)[y[:, None], x]).clip(-1, 1)
        return strengths

    def draw(self, ui: Widgets, box: Box, model: Model, reading: Reading | None) -> None:
        digit = model.classes[self.subject(reading)]
        legend = [(f"ink for {digit}", theme.ACCENT), ("against", theme.WARM)]
        hint, rest = titled(ui.paint, box, "Layer by layer", legend).cut_bottom(16, 4)
        words = "The liveliest filters. Point at one, or click a digit."
        ui.paint.text(words, hint, theme.SMALL, theme.MUTED, "centre")
        bars, rest = rest.cut_bottom(62, theme.TIGHT)
        self._draw_bars(ui, bars, model, reading)
        key = self._stages, reading is None
        self._layer.draw(ui.paint, rest, key, partial(self._draw_stages, ui, rest, bool(reading)))
        for stage, shown, mosaic in self._rows:
            index = mosaic.index_at(ui.controls.pointer)
            if index is not None and stage.weights is not None:
                self._draw_weights(ui, box, stage, int(shown[index]), mosaic.cell(index))

    def _draw_stages(self, ui: Widgets, box: Box, has_ink: bool) -> None:
        hidden, self._rows = self._stages[:-1], []  # the bars stand for the last layer
        shares = [1.0 if stage.activations.ndim == 3 else 0.8 for stage in hidden]
        unit_height = (box.h - theme.TIGHT * (len(shares) - 1)) / (sum(shares) or 1)
        for stage, share in zip(hidden, shares, strict=True):
            row, box = box.cut_top(share * unit_height, theme.TIGHT)
            name, room = row.cut_left(84, 4)
            ui.paint.text(stage.name, name, theme.SMALL, theme.MUTED)
            shown = _liveliest(stage.activations)
            mosaic = Mosaic(room, unit(stage.activations[shown]) * has_ink * 1.4)
            mosaic.draw(ui.paint, theme.TEXT if stage.weights is None else theme.ACCENT)
            self._rows.append((stage, shown, mosaic))

    def _draw_bars(self, ui: Widgets, box: Box, model: Model, reading: Reading | None) -> None:
        shares = reading.probabilities if reading else np.zeros(len(model.classes))
        shown = likeliest(shares)
        for index, column in zip(shown, box.columns(len(shown), 4), strict=True):
            name = model.classes[index]
            control = Control(f"evidence for {name}", column, partial(self._choose, index))
            ui.area(control, chosen=index == self.chosen)
            label, track = column.inset(8, 4).cut_bottom(18, 0)
            wins = reading is not None and reading.text == name
            ui.paint.text(name, label, align="centre", bold=wins)
            height = track.h * shares[index]
            ui.paint.fill(track.cut_bottom(height)[0], theme.ACCENT if wins else theme.MUTED)

    def _choose(self, index: int) -> None:
        self.chosen = None if index == self.chosen else index

    def _draw_weights(self, ui: Widgets, panel: Box, stage: Stage, index: int, cell: Box) -> None:
        assert stage.weights is not None
        ui.paint.panel(cell.inset(-1), theme.TEXT, 2, rim=1.5)
        top = cell.bottom + 10 if cell.y < panel.centre[1] else cell.y - 200
        box = Box(min(max(cell.x - 120, panel.x), panel.right - 260), top, 260, 190)
        ui.paint.panel(box.inset(-2), theme.FAINT, theme.RADIUS + 2)
        title = f"Weights of {'filter' if stage.activations.ndim == 3 else 'neuron'} {index + 1}"
        room = titled(ui.paint, box, title, [("+", theme.ACCENT), ("−", theme.WARM)])
        Mosaic(room, unit(stage.weights[index]), most_side=200).draw(ui.paint)
