"""What becomes of a neuron's sum: its activation, as a function and as a graph."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.ui import theme
from game.ui.box import Box
from game.ui.painter import Painter
from nn.arrays import Array
from nn.digits.model import Model

from .choice import Choice

LEAST_REACH = 4  # of the graph, either side of 0: enough to show a sigmoid's bends
POINTS = 33


class Response(NamedTuple):
    name: str
    curve: Callable[[Array], Array]  # from sums to outputs


def response_of(model: Model, choice: Choice, trace: list[Array]) -> Response:
    activation = choice.level.activation
    if activation:
        return Response(type(activation).__name__, lambda sums: activation.forward(sums)[0])
    if not choice.is_answer:
        return Response("no activation", lambda sums: sums)

    def share(sums: Array) -> Array:
        """As the other answers' scores stand."""
        scores = trace[-1].repeat(len(sums), axis=1)
        scores[choice.index] = sums
        shares: Array = model.probabilities(scores)[choice.index]
        return shares

    return Response("softmax", share)


def draw_response(paint: Painter, box: Box, response: Response, total: float) -> None:
    """The curve, with a dot on it at `total`."""
    paint.panel(box, theme.BACKGROUND, 6)
    plot, total = box.inset(9), float(np.nan_to_num(total, posinf=0, neginf=0))
    reach = max(LEAST_REACH, 1.3 * abs(total))
    sums = np.append(np.linspace(-reach, reach, POINTS), total)
    outputs = np.nan_to_num(response.curve(sums))
    low, high = min(outputs.min(), 0), max(outputs.max(), 1)
    shares = np.stack([0.5 + sums / (2 * reach), (high - outputs) / (high - low)], axis=1)
    *path, dot = (plot.at(*share) for share in shares.tolist())
    x, y = plot.at(0.5, high / (high - low))
    paint.fill(Box(plot.x, y, plot.w, 1), theme.LIT)
    paint.fill(Box(x, plot.y, 1, plot.h), theme.LIT)
    paint.line(path, theme.MUTED)
    paint.disc(dot, 6, theme.ACCENT if outputs[-1] > 0 else theme.WARM)
