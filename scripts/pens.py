"""Replaying strokes as a pen would make them."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random
from typing import TypeAlias

import numpy as np

from game.rules.canvas import Canvas, Point
from nn.arrays import Array

PEN_SPEED = 1.5  # canvas heights a second
LIFT_SECONDS = 0.3
FRAME_SECONDS = 1 / 60

Move: TypeAlias = tuple[float, str, Point | None]  # when, the canvas's method, and where


def pen_moves(strokes: Iterable[Array | list[Point]], speed: float = PEN_SPEED) -> Iterator[Move]:
    """The pen is reported at each of its points, and at least once a frame between them."""
    now = 0.0
    for stroke in strokes:
        points = [(x, y) for x, y in np.asarray(stroke).tolist()]
        yield now, "press", points[0]
        for (x, y), (to_x, to_y) in pairwise(points):
            seconds = math.hypot(to_x - x, to_y - y) / speed
            steps = math.ceil(seconds / FRAME_SECONDS)
            for share in ((step + 1) / steps for step in range(steps)):
                yield (
                    now + share * seconds,
                    "move",
                    (x + (to_x - x) * share, y + (to_y - y) * share),
                )
            now += seconds
        yield now, "lift", None
        now += LIFT_SECONDS


def make(canvas: Canvas, move: Move) -> None:
    _, method, point = move
    getattr(canvas, method)(*([point] if point else []))


def scribble(rng: Random) -> Iterator[list[Point]]:
    """Heads for one random spot after another, and lifts about once a second."""
    for _ in range(12):  # more than fills a round
        stroke, length = [(rng.random(), rng.random())], PEN_SPEED * rng.uniform(0.7, 1.3)
        while length > 0:
            (x, y), (to_x, to_y) = stroke[-1], (rng.random(), rng.random())
            distance = math.hypot(to_x - x, to_y - y)
            share = min(length / distance, 1)
            stroke.append((x + (to_x - x) * share, y + (to_y - y) * share))
            length -= distance
        yield stroke


def side_by_side(
    drawings: list[list[Array]], corner: Point, height: float, gap: float = 0.2
) -> list[Array]:
    """The drawings as the digits of one number. `gap` is a share of their height."""
    strokes, left = [], corner[0]
    for drawing in drawings:
        points = np.concatenate(drawing)
        low, extent = points.min(axis=0), np.ptp(points, axis=0)
        zoom = height / max(extent[1], 0.7 * extent[0], 1e-6)
        strokes += [(stroke - low) * zoom + (left, corner[1]) for stroke in drawing]
        left += extent[0] * zoom + gap * height
    return strokes
