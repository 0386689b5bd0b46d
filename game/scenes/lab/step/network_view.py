"""The network from the side, lit by what is passing through it: signal, error or change."""

from typing import NamedTuple

import numpy as np
import pygame

from game.ui import pictures, theme
from game.ui.box import Box, Point, around
from game.ui.cells import cell
from game.ui.painter import Layer, Painter
from game.ui.pictures import shade, unit
from game.ui.theme import Colour
from nn.arrays import Array, Shape
from nn.digits.inside.levels import Level
from nn.digits.inside.neuron import strongest
from nn.digits.inside.stepping import Step

from .lesson import Lesson, Phase

MOST_NEURONS, MOST_FILTERS = 16, 6  # that are drawn of a layer
MOST_WIRES = 36  # between two layers: the strongest. More are a fog.
PULSES = 14  # on the strongest of those
ANSWERS_WIDTH = 96
CHANGES_SHOWN = 6
IDLE = theme.mix(theme.RAISED, theme.LIT, 0.5)


class Wire(NamedTuple):
    start: Point
    end: Point
    colour: Colour


def spotlight(lesson: Lesson, step: Step, sample: int) -> Shape:
    """Of those that are drawn, the neuron that does most now. For the change, it is a weight."""
    phase, depth = lesson.moment
    level = lesson.levels[depth]
    if phase is Phase.CHANGE:
        return strongest(step.gradients[lesson.levels[-1].start][0])
    if level is lesson.levels[-1]:
        return (int(step.labels[sample]),)
    values = step.errors[level.start + 1] if phase is Phase.BACKWARD else step.trace[level.end]
    return strongest(values[: _count_drawn(level), ..., sample])


class NetworkView:
    def __init__(self) -> None:
        self._layer = Layer()
        self._live: list[Wire] = []  # each runs the way that its pulse goes

    def draw(
        self, paint: Painter, box: Box, lesson: Lesson, step: Step, sample: int, pulse: float
    ) -> None:
        """`pulse` is how far along their wires the pulses are. At 1 they have gone."""
        key = step, lesson.at, sample
        self._layer.draw(paint, box, key, lambda: self._draw(paint, box, lesson, step, sample))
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
            _nodes(level, rest.x + (depth + 1) * spacing, box, 0.6 * spacing)
            for depth, level in enumerate(lesson.levels)
        ]
        self._live, image = [], source.square()
        ends = [around(image.at(1, down), 0, 0) for down in np.linspace(0.1, 0.9, 5)]
        for depth, (below, nodes) in enumerate(zip([ends, *columns], columns, strict=False)):
            self._draw_wires(paint, lesson, step, sample, depth, below, nodes)
        for depth, (level, nodes) in enumerate(zip(lesson.levels, columns, strict=True)):
            values, rim = _lights(lesson, step, sample, depth)
            _draw_nodes(paint, nodes, values, rim)
            name = "errors" if rim == theme.WRONG else f"{level.count} {level.kind}s"
            name = f"{len(nodes)}/{level.count}" if len(nodes) < level.count else name
            if level is not lesson.levels[-1]:
                place = around((nodes[0].centre[0], captions.centre[1]), spacing + 8, 18)
                paint.text(name, place, theme.SMALL, theme.MUTED, "centre")
        phase, depth = lesson.moment
        if phase in (Phase.FORWARD, Phase.BACKWARD, Phase.CHANGE):
            lit = columns[-1 if phase is Phase.CHANGE else depth][
                spotlight(lesson, step, sample)[0]
            ]
            paint.panel(lit.inset(-3), theme.TEXT, 5, rim=2)
        if phase is Phase.CHANGE:
            _draw_changes(paint, source, step, lesson.levels[0])
        else:
            pictures.digit(paint, image, step.images[sample])
        name = "layer 1's change" if phase is Phase.CHANGE else "pixels"
        paint.text(name, captions._replace(w=source.w + 6), theme.SMALL, theme.MUTED, "centre")
        paint.text("answers", captions.cut_right(ANSWERS_WIDTH)[0], theme.SMALL, theme.MUTED)
        _draw_answers(paint, answers, lesson, step, sample)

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
        weights = step.before.network.layers[level.start].parameters[0]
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
            flows = flows * _bundled(step.errors[level.start + 1][..., sample], 1)
        elif is_live:
            flows = -_bundled(step.gradients[level.start][0], sources)
        flows, wires = unit(flows[: len(nodes), : len(below)]), []
        for index in np.argsort(np.abs(flows), axis=None)[-MOST_WIRES:].tolist():
            to, source = divmod(index, flows.shape[1])
            flow = float(flows[to, source])
            hue = theme.WARM if flow < 0 else theme.ACCENT
            left, right = below[source].at(1, 0.5), nodes[to].at(0, 0.5)
            colour = theme.mix(theme.PANEL, hue, 0.2 + 0.8 * abs(flow)) if is_live else IDLE
            _draw_wire(paint, Wire(left, right, colour), 1 + is_live * abs(flow))
            if flow:
                goes_back = phase is Phase.BACKWARD
                wires.append(Wire(right, left, hue) if goes_back else Wire(left, right, hue))
        if is_live and phase is not Phase.CHANGE:
            self._live = wires[-PULSES:]


def _is_maps(level: Level) -> bool:
    return level.slides and level.shape[1] > 1


def _count_drawn(level: Level) -> int:
    return min(level.count, MOST_FILTERS if _is_maps(level) else MOST_NEURONS)


def _nodes(level: Level, x: float, box: Box, most_width: float) -> list[Box]:
    is_map = _is_maps(level)
    rows = box.rows(_count_drawn(level), 5 if is_map else 2)
    side = min(rows[0].h, most_width, 44 if is_map else 18)
    return [around((x - 10, row.centre[1]), side if is_map else 18, side) for row in rows]


def _bundled(values: Array, bundles: int) -> Array:
    """(neurons, bundles): each neuron's values, added up in that many runs."""
    rows = np.nan_to_num(values.reshape(len(values), -1))
    sums: Array = np.add.reduceat(rows, np.arange(bundles) * rows.shape[1] // bundles, axis=1)
    return sums


def _lights(lesson: Lesson, step: Step, sample: int, depth: int) -> tuple[Array, Colour]:
    """A layer's values and outline: dark, then its outputs, and then its errors, rimmed in pink."""
    level = lesson.levels[depth]
    if lesson.has_reached(Phase.BACKWARD, depth) and not lesson.has_reached(Phase.AGAIN):
        return step.errors[level.start + 1][..., sample], theme.WRONG
    trace = step.trace_after if lesson.has_reached(Phase.AGAIN) else step.trace
    return trace[level.end][..., sample] * lesson.has_reached(Phase.FORWARD, depth), theme.FAINT


def _draw_nodes(paint: Painter, nodes: list[Box], values: Array, rim: Colour) -> None:
    for node, colours in zip(nodes, shade(unit(values[: len(nodes)])), strict=True):
        if colours.size > 3:
            paint.image(colours, node)
            paint.panel(node.inset(-1), rim, 2, rim=1)
        else:
            red, green, blue = colours.ravel().tolist()
            paint.fill(node.inset(1), (red, green, blue))
            paint.panel(node, rim, 3, rim=1)


def _draw_wire(paint: Painter, wire: Wire, width: float) -> None:
    """`Painter.line` is too slow for hundreds, and these all run across the page."""
    (x, y), (end_x, end_y) = (map(paint.pixels, point) for point in wire[:2])
    count = max(paint.pixels(width), 1)
    for shift in range(-(count // 2), count - count // 2):
        pygame.draw.aaline(paint.surface, wire.colour, (x, y + shift), (end_x, end_y + shift))


def _draw_changes(paint: Painter, box: Box, step: Step, level: Level) -> None:
    """What the step adds to the first layer's weights, for the neurons that it changes most."""
    changes = -step.gradients[level.start][0].reshape(level.count, -1, *level.field[1:])[:, 0]
    order = np.argsort(-np.abs(changes).sum(axis=(1, 2)))[:CHANGES_SHOWN]
    box = box.middle(box.w, min(box.h, 1.5 * box.w))
    pictures.Mosaic(box, unit(changes[order], each=True)).draw(paint)


def _draw_answers(paint: Painter, box: Box, lesson: Lesson, step: Step, sample: int) -> None:
    trace = step.trace_after if lesson.has_reached(Phase.AGAIN) else step.trace
    shares = np.nan_to_num(step.before.probabilities(trace[-1])[:, sample])
    has_guessed = lesson.has_reached(Phase.FORWARD, len(lesson.levels) - 1)
    for digit, (share, row) in enumerate(zip(shares, box.rows(len(shares), 2), strict=True)):
        is_right = digit == step.labels[sample]
        if is_right:
            paint.panel(row._replace(x=row.x + 2, w=row.w - 2), theme.LIT, 4)
        name, rest = row.cut_left(22, 0)
        text, track = rest.cut_right(40, 2)
        ink = theme.TEXT if is_right else theme.MUTED
        paint.text(str(digit), name, 15, ink, "centre", bold=True)
        if has_guessed:
            paint.fill(track.inset(0, 0.2 * row.h)._replace(w=share * track.w), ink)
            paint.text(f"{share:.0%}", text.inset(1, 0), theme.SMALL, ink, "right")
