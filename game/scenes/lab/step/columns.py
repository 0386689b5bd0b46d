"""The columns of the network's picture: neurons, filters, changes and answers."""

import numpy as np

from game.ui import pictures, theme
from game.ui.box import Box, around
from game.ui.painter import Painter
from game.ui.pictures import shade, unit
from game.ui.theme import Colour
from nn.arrays import Array, Shape
from nn.digits.inside.levels import Level
from nn.digits.inside.neuron import strongest
from nn.digits.inside.stepping import Step

from .lesson import Lesson, Phase

MOST_NEURONS, MOST_FILTERS = 16, 6  # that are drawn of a layer
CHANGES_SHOWN = 6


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


def place_nodes(level: Level, x: float, box: Box, most_width: float) -> list[Box]:
    is_map = _is_maps(level)
    rows = box.rows(_count_drawn(level), 5 if is_map else 2)
    side = min(rows[0].h, most_width, 44 if is_map else 18)
    return [around((x - 10, row.centre[1]), side if is_map else 18, side) for row in rows]


def lights(lesson: Lesson, step: Step, sample: int, depth: int) -> tuple[Array, Colour]:
    """A layer's values and outline: dark, then its outputs, and then its errors, rimmed in pink."""
    level = lesson.levels[depth]
    if lesson.has_reached(Phase.BACKWARD, depth) and not lesson.has_reached(Phase.AGAIN):
        return step.errors[level.start + 1][..., sample], theme.WRONG
    trace = step.trace_after if lesson.has_reached(Phase.AGAIN) else step.trace
    return trace[level.end][..., sample] * lesson.has_reached(Phase.FORWARD, depth), theme.FAINT


def draw_nodes(paint: Painter, nodes: list[Box], values: Array, rim: Colour) -> None:
    for node, colours in zip(nodes, shade(unit(values[: len(nodes)])), strict=True):
        if colours.size > 3:
            paint.image(colours, node)
            paint.panel(node.inset(-1), rim, 2, rim=1)
        else:
            red, green, blue = colours.ravel().tolist()
            paint.fill(node.inset(1), (red, green, blue))
            paint.panel(node, rim, 3, rim=1)


def draw_changes(paint: Painter, box: Box, step: Step, level: Level) -> None:
    """What the step adds to the first layer's weights, for the neurons that it changes most."""
    changes = -step.gradients[level.start][0].reshape(level.count, -1, *level.field[1:])[:, 0]
    order = np.argsort(-np.abs(changes).sum(axis=(1, 2)))[:CHANGES_SHOWN]
    box = box.middle(box.w, min(box.h, 1.5 * box.w))
    pictures.Mosaic(box, unit(changes[order], each=True)).draw(paint)


def draw_answers(paint: Painter, box: Box, lesson: Lesson, step: Step, sample: int) -> None:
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


def _is_maps(level: Level) -> bool:
    return level.slides and level.shape[1] > 1


def _count_drawn(level: Level) -> int:
    return min(level.count, MOST_FILTERS if _is_maps(level) else MOST_NEURONS)
