"""A neuron shows its working: inputs, weights and products as pictures, and then the sum."""

from typing import NamedTuple

import numpy as np

from game.ui import theme
from game.ui.arithmetic import Term, draw_equation, draw_numbers, figure, signed
from game.ui.box import Box, Point
from game.ui.painter import Painter
from game.ui.pictures import shade, unit
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.convolution import Convolution
from nn.digits.inside.neuron import Neuron, round_together

from .choice import Choice
from .response import Response, draw_response
from .tiling import Tiling, ring

SIGN_WIDTH = 26
SUM_HEIGHT = 50
CAPTION_HEIGHT = 22


class MapOnScreen(NamedTuple):
    box: Box
    first: float  # from its edge to the window's first place
    pitch: float  # from one place to the next


class Working:
    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self.maps: list[MapOnScreen] = []

    def place_at(self, point: Point) -> tuple[float, float] | None:
        """The window's row and column, if `point` is on the map that it slides over or makes."""
        for box, first, pitch in self.maps:
            if box.holds(point):
                return (point[1] - box.y - first) / pitch, (point[0] - box.x - first) / pitch
        return None

    def draw(
        self, ui: Widgets, box: Box, trace: list[Array], response: Response, is_off: bool
    ) -> None:
        ui.paint.plate(box)
        row, pictures = box.inset(14, 7).cut_bottom(SUM_HEIGHT, 6)
        neuron, self.maps = self._choice.neuron(trace), []
        if self._choice.level.slides:
            parts, places = self._draw_filter(ui, pictures, trace, neuron)
            graph, row = row.cut_right(110)
        else:
            graph, pictures = pictures.cut_right(0.22 * pictures.w, SIGN_WIDTH)
            _sign(ui.paint, "→", graph)
            graph = _captioned(ui.paint, graph, f"through {response.name}")
            parts, places = self._draw_dense(ui, pictures, neuron), 3
        draw_response(ui.paint, graph, response, neuron.total)
        output = signed(response.curve(np.array([neuron.total]))[0], response.name, places)
        output = Term("0", "switched off", theme.WRONG) if is_off else output
        total = signed(neuron.total, "sum", places)
        draw_equation(ui.paint, row, [*parts, "=", total, "→", output])

    def _draw_dense(self, ui: Widgets, box: Box, neuron: Neuron) -> list[Term | str]:
        """The sum spells out one product: the one pointed at, or else the chosen one."""
        paint, at, tilings = ui.paint, self._choice.input_of(neuron), []
        pictures = (neuron.inputs, neuron.weights, neuron.products)
        names = (f"{neuron.inputs.size:,} inputs", "weights", "products")
        for values, name, sign, column in zip(
            pictures, names, ("", "×", "="), box.columns(3, SIGN_WIDTH), strict=True
        ):
            _sign(paint, sign, column)
            tilings.append(Tiling(_captioned(paint, column, name), unit(values), most_side=300))
            pointed = tilings[-1].value_at(ui.controls.pointer)
            at = at if pointed is None else pointed
        for tiling in tilings:
            tiling.draw(paint)
            tiling.ring_value(paint, at)
        x, w, product = (float(values.flat[at]) for values in pictures)
        others = float(neuron.products.sum(dtype=float)) - product
        shown = round_together(np.array([product, others, neuron.bias]), neuron.total, 3)
        return [
            Term(f"{figure(x, 3)} × {figure(w, 4)}", f"the ringed product: {figure(shown[0], 3)}"),
            "+",
            signed(shown[1], f"the other {neuron.inputs.size - 1:,}", 3),
            "+",
            signed(shown[2], "bias", 3),
        ]

    def _draw_filter(
        self, ui: Widgets, box: Box, trace: list[Array], neuron: Neuron
    ) -> tuple[list[Term | str], int]:
        """Returns the parts of the sum, and their decimal places."""
        choice, paint = self._choice, ui.paint
        maps, size, _ = choice.level.field
        channel, places = choice.map_of(neuron), 3 if size < 4 else 2
        products = neuron.products[channel]
        here = float(products.sum(dtype=float))
        others = float(neuron.products.sum(dtype=float)) - here
        shown = round_together(np.array([here, others, neuron.bias]), neuron.total, places)
        side = min(box.h - CAPTION_HEIGHT, 0.15 * box.w)
        box = box.middle(box.w, min(box.h, 1.25 * side + CAPTION_HEIGHT))
        source, box = box.cut_left(side, SIGN_WIDTH)
        result, box = box.cut_right(side, SIGN_WIDTH)
        grids = (
            ("→", "in the window", neuron.inputs[channel], 2),
            ("×", "weights", neuron.weights[channel], places),
            ("≈", "products", round_together(products, shown[0], places), places),
        )
        for (sign, name, values, digits), column in zip(
            grids, box.columns(3, SIGN_WIDTH), strict=True
        ):
            _sign(paint, sign, column)
            draw_numbers(paint, _captioned(paint, column, name), values, digits)
        _sign(paint, "→", result)
        name = f"map {channel + 1} of {maps}" if choice.depth else "pixels"
        source, result = _captioned(paint, source, name), _captioned(paint, result, "its output")
        self._draw_maps(paint, source.square(), result.square(), trace, channel)
        rest: list[Term | str] = ["+", signed(shown[1], f"the other {maps - 1} maps", places)]
        first = signed(shown[0], f"these {size * size} products", places)
        return [first, *rest * (maps > 1), "+", signed(shown[2], "bias", places)], places

    def _draw_maps(
        self, paint: Painter, source: Box, result: Box, trace: list[Array], channel: int
    ) -> None:
        choice, level = self._choice, self._choice.level
        assert isinstance(level.layer, Convolution)
        row, column = choice.window(trace)
        for box, values, size, stride in (
            (source, trace[level.start][channel, ..., 0], level.field[-1], level.layer.stride),
            (result, trace[level.end][choice.index, ..., 0], 1, 1),
        ):
            paint.image(shade(unit(values)), box)
            pixel = box.w / len(values)
            pitch = stride * pixel
            window = Box(box.x + column * pitch, box.y + row * pitch, size * pixel, size * pixel)
            ring(paint, window.inset(1))
            self.maps.append(MapOnScreen(box, (size * pixel - pitch) / 2, pitch))


def _captioned(paint: Painter, box: Box, caption: str) -> Box:
    """Returns the room under the caption."""
    above, rest = box.cut_top(CAPTION_HEIGHT, 0)
    paint.text(caption, above.inset(-SIGN_WIDTH / 2, 0), 16, theme.MUTED, "centre")
    return rest


def _sign(paint: Painter, sign: str, before: Box) -> None:
    place = Box(before.x - SIGN_WIDTH, before.y + CAPTION_HEIGHT, SIGN_WIDTH, before.h)
    paint.text(sign, place._replace(h=place.h - CAPTION_HEIGHT), 24, align="centre", bold=True)
