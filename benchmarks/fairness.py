"""Real drawings and random scribbles, replayed point by point through the real rules."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np

from game.rules.canvas import Canvas, Point
from game.rules.challenge.prompts import Prompt
from game.rules.challenge.run import COUNT_IN_SECONDS, Challenge, Phase
from game.rules.judging import finishes
from game.rules.modes import all_modes
from game.services.places import SHIPPED_MODEL
from nn.arrays import Array
from nn.digits import model_file
from nn.digits.formats.drawings import Drawing
from nn.digits.model import Model
from nn.digits.reading import Reading, read_image

from .drawings import stroke_sets

PEN_SPEED = 1.5  # canvas widths a second
LIFT_SECONDS = 0.3
DEADLINE_SECONDS = 0.15  # after the last lift
FRAME_SECONDS = 1 / 60
SCRIBBLES = 400

Move: TypeAlias = tuple[float, str, Point | None]  # when, the canvas's method, and where


def pen_moves(strokes: Iterable[list[Point]]) -> Iterator[Move]:
    """The pen is reported at each of its points, and at least once a frame between them."""
    now = 0.0
    for stroke in strokes:
        yield now, "press", stroke[0]
        for (x, y), (to_x, to_y) in pairwise(stroke):
            seconds = math.hypot(to_x - x, to_y - y) / PEN_SPEED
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


def prompts_won(model: Model, moves: list[Move]) -> list[int]:
    """Plays the same moves in ten first rounds of `classic`, one for each prompt."""
    readings: dict[int, Reading] = {}  # the ten canvases are alike, so they share the work

    def read(canvas: Canvas) -> Reading:
        if canvas.version not in readings:
            readings[canvas.version] = read_image(model, canvas.image)
        return readings[canvas.version]

    def wins(digit: int) -> bool:
        challenge = Challenge(all_modes()["classic"], Canvas(), read, Random(0))
        challenge.prompt = Prompt(str(digit), digit)
        challenge.update(COUNT_IN_SECONDS)
        now = 0.0
        for when, method, point in [*moves, (moves[-1][0] + DEADLINE_SECONDS, "lift", None)]:
            while now < when:
                challenge.update(FRAME_SECONDS)
                now += FRAME_SECONDS
                if challenge.rounds or challenge.phase is not Phase.DRAWING:
                    return challenge.score > 0
            getattr(challenge.canvas, method)(*([point] if point else []))
        return False

    return [digit for digit in range(10) if wins(digit)]


def _as_points(stroke: Array) -> list[Point]:
    return [(x, y) for x, y in stroke.tolist()]


def late_strokes(drawings: list[Drawing], rng: Random) -> dict[str, float]:
    """Between rounds: a 7's bar should go back to it, and the next digit's first stroke stay."""

    def centred(drawing: Drawing) -> list[Array]:
        points = np.concatenate(drawing.strokes)
        shift = 0.5 - (points.min(axis=0) + points.max(axis=0)) / 2
        return [stroke + shift for stroke in drawing.strokes]

    sevens = [d.strokes for d in drawings if d.label == 7 and len(d.strokes) == 2]
    pairs = [(rng.choice(drawings), rng.choice(drawings)) for _ in range(20_000)]
    taken = [
        finishes(centred(after)[0], before.label or 0, centred(before), after.label or 0)
        for before, after in pairs
        if before.label != after.label
    ]
    returned = sum(finishes(bar, 7, [body], 0) for body, bar in sevens)
    return {
        "late_bars_returned": returned / max(len(sevens), 1),
        "first_strokes_taken": sum(taken) / len(taken),
    }


def measure(folder: Path) -> dict[str, Any]:
    model, rng = model_file.load(SHIPPED_MODEL), Random(0)
    right: dict[str, int] = {}
    wrong = 0
    sets = stroke_sets(folder)
    for name, drawings in sets.items():
        for drawing in drawings:
            won = prompts_won(model, list(pen_moves(map(_as_points, drawing.strokes))))
            right[name] = right.get(name, 0) + (drawing.label in won)
            wrong += len(won) - (drawing.label in won)
    count = sum(map(len, sets.values()))
    wins = sum(len(prompts_won(model, list(pen_moves(scribble(rng))))) for _ in range(SCRIBBLES))
    return {
        "drawings": count,
        "accepted": sum(right.values()) / count,
        "wrong_accepted": wrong / (9 * count),
        "scribble_wins": wins / (10 * SCRIBBLES),
        **late_strokes([drawing for drawings in sets.values() for drawing in drawings], rng),
        "accepted_by_set": {name: right[name] / len(sets[name]) for name in sets},
    }
