"""The network from the side, lit by what is passing through it: signal, error or change."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pygame

from game.ui import pictures, theme
from game.ui.box import Box, Point, around
from game.ui.cells import cell
from game.ui.painter import Painter
from game.ui.patchwork import Patchwork
from game.ui.pictures import unit
from game.ui.theme import Colour
from nn.arrays import Array
from nn.digits.inside.stepping import Step

from .columns import draw_answers, draw_changes, draw_nodes, lights, place_nodes, spotlight
from .lesson import Lesson, Phase

MOST_WIRES = 36  # between two layers: the strongest. More are a fog.
PULSES = 14  # on the strongest of those
ANSWERS_WIDTH = 96
LEAST_CAPTION_WIDTH = 42
IDLE = theme.mix(theme.RAISED, theme.LIT, 0.5)


class Wire(NamedTuple):
    start: Point
    end: Point
    colour: Colour


class NetworkView:
    def __init__(self, patchwork: Patchwork) -> None:
        self._patchwork = patchwork
        self._live: list[Wire] = []  # each runs the way that its pulse goes

    def draw(
        self, paint: Painter, box: Box, lesson: Lesson, step: Step, sample: int, pulse: float
    ) -> None:
        """`pulse` is how far along their wires the pulses are. At 1 they have gone."""
        draw = partial(self._draw, paint, box, lesson, step, sample)
        self._patchwork.draw(paint, "network", box, (step, lesson.at, sample), draw)
        for start, end, colour in self._live if pulse < 1 else ():
            x, y = np.add(start, pulse * np.subtract(end, start)) - 4
            paint.surface.blit(cell(max(paint.pixels(8), 1), colour), paint.rect(Box(x, y, 8, 8)))

    def _draw(self, paint: Painter, box: Box, lesson: Lesson, step: Step, sample: int) -> None:
        captions, box = box.cut_bottom(18, 0)
        box = box.inset(0, 4)  # leaves room for the spotlight's ring
        source, rest = box.cut_left(min(0.19 * box.w, box.h), 0)
        answers, rest = rest.cut_right(ANSWERS_WIDTH, 0)
        spacing = rest.w / len(lesson.levels)
        columns = [
            place_nodes(level, rest.x + (depth + 1) * spacing, box, 0.6 * spacing)
            for depth, level in enumerate(lesson.levels)
        ]
        self._live, image = [], source.square()
        ends = [around(image.at(1, down), 0, 0) for down in np.linspace(0.1, 0.9, 5)]
        for depth, (below, nodes) in enumerate(zip([ends, *columns], columns, strict=False)):
            self._draw_wires(paint, lesson, step, sample, depth, below, nodes)
        for depth, (level, nodes) in enumerate(zip(lesson.levels, columns, strict=True)):
            values, rim = lights(lesson, step, sample, depth)
            draw_nodes(paint, nodes, values, rim)
            name = "errors" if rim == theme.WRONG else f"{level.count} {level.kind}s"
            name = f"{len(nodes)}/{level.count}" if len(nodes) < level.count else name
            if level is not lesson.levels[-1] and spacing > LEAST_CAPTION_WIDTH:
                place = around((nodes[0].centre[0], captions.centre[1]), spacing + 8, 18)
                paint.text(name, place, theme.SMALL, theme.MUTED, "centre")
        phase, depth = lesson.moment
        if phase in (Phase.FORWARD, Phase.BACKWARD, Phase.CHANGE):
            lit = columns[-1 if phase is Phase.CHANGE else depth][
                spotlight(lesson, step, sample)[0]
            ]
            paint.panel(lit.inset(-3), theme.TEXT, 5, rim=2)
        if phase is Phase.CHANGE:
            draw_changes(paint, source, step, lesson.levels[0])
        else:
            pictures.digit(paint, image, step.images[sample])
        name = "layer 1's change" if phase is Phase.CHANGE else "pixels"
        paint.text(name, captions._replace(w=source.w + 6), theme.SMALL, theme.MUTED, "centre")
        paint.text("answers", captions.cut_right(ANSWERS_WIDTH)[0], theme.SMALL, theme.MUTED)
        draw_answers(paint, answers, lesson, step, sample)

    def _draw_wires(
        self,
        paint: Painter,
        lesson: Lesson,
        step: Step,
        sample: int,
        depth: int,
        below: list[Box],
        nodes: list[Box],
    ) -> None:
        """A wire stands for all the weights between two neurons, filters or bands of pixels."""
        (phase, reached), level = lesson.moment, lesson.levels[depth]
        weights = step.before.network.layers[level.start].parameters[0][: len(nodes)]
        sources = lesson.levels[depth - 1].count if depth else len(below)
        is_live = phase is Phase.CHANGE or (
            phase in (Phase.FORWARD, Phase.BACKWARD) and reached == depth
        )
        flows = _bundled(weights, sources)
        if is_live and phase is Phase.FORWARD:
            x = step.trace[level.start][..., sample]
            x = np.abs(x).mean(axis=(1, 2), keepdims=True) if level.slides else x
            flows = _bundled(weights * x, sources)
        elif is_live and phase is Phase.BACKWARD:
            flows = flows * _bundled(step.errors[level.start + 1][: len(nodes), ..., sample], 1)
        elif is_live:
            flows = -_bundled(step.gradients[level.start][0][: len(nodes)], sources)
        flows, wires = unit(flows[:, : len(below)]), []
        for index in np.argsort(np.abs(flows), axis=None)[-MOST_WIRES:].tolist():
            to, source = divmod(index, flows.shape[1])
            flow = float(flows[to, source])
            hue = theme.WARM if flow < 0 else theme.ACCENT
            left, right = below[source].at(1, 0.5), nodes[to].at(0, 0.5)
            colour = theme.mix(theme.PANEL, hue, 0.2 + 0.8 * abs(flow)) if is_live else IDLE
            _draw_wire(paint, Wire(left, right, colour), 0.5 + is_live * (0.5 + abs(flow)))
            if flow:
                goes_back = phase is Phase.BACKWARD
                wires.append(Wire(right, left, hue) if goes_back else Wire(left, right, hue))
        if is_live and phase is not Phase.CHANGE:
            self._live = wires[-PULSES:]


def _bundled(values: Array, bundles: int) -> Array:
    """(neurons, bundles): each neuron's values, added up in that many runs."""
    rows = values.reshape(len(values), -1)
    sums: Array = np.add.reduceat(rows, np.arange(bundles) * rows.shape[1] // bundles, axis=1)
    return sums


def _draw_wire(paint: Painter, wire: Wire, width: float) -> None:
    """`Painter.line` is too slow for hundreds, and these all run across the page."""
    (x, y), (end_x, end_y) = (map(paint.pixels, point) for point in wire[:2])
    count = max(paint.pixels(width), 1)
    for shift in range(-(count // 2), count - count // 2):
        pygame.draw.aaline(paint.surface, wire.colour, (x, y + shift), (end_x, end_y + shift))
