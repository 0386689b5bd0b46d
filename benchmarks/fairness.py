"""Real drawings and random scribbles, replayed point by point through the real rules."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from game.rules.canvas import Canvas
from game.rules.challenge.modes.classic import MODE as CLASSIC
from game.rules.challenge.prompts import Prompt
from game.rules.challenge.run import COUNT_IN_SECONDS, Challenge, Phase
from game.rules.judging import finishes
from nn import digits
from nn.arrays import Array
from nn.digits.formats.drawings import Drawing
from nn.digits.model import Model
from nn.digits.reading import Reading, read_image
from scripts.pens import FRAME_SECONDS, Move, make, pen_moves, scribble

from .drawings import stroke_sets

DEADLINE_SECONDS = 0.15  # after the last lift
SCRIBBLES = 400


def prompts_won(model: Model, moves: list[Move]) -> list[int]:
    """Plays the same moves in ten first rounds of `classic`, one for each prompt."""
    readings: dict[int, Reading] = {}  # the ten canvases are alike, so they share the work

    def read(canvas: Canvas) -> Reading:
        if canvas.version not in readings:
            readings[canvas.version] = read_image(model, canvas.image)
        return readings[canvas.version]

    def wins(digit: int) -> bool:
        challenge = Challenge(CLASSIC, Canvas(), read, Random(0))
        challenge.prompt = Prompt(str(digit), digit)
        challenge.update(COUNT_IN_SECONDS)
        now = 0.0
        for move in [*moves, (moves[-1][0] + DEADLINE_SECONDS, "lift", None)]:
            while now < move[0]:
                challenge.update(FRAME_SECONDS)
                now += FRAME_SECONDS
                if challenge.rounds or challenge.phase is not Phase.DRAWING:
                    return challenge.score > 0
            make(challenge.canvas, move)
        return False

    return [digit for digit in range(10) if wins(digit)]


def late_strokes(drawings: list[Drawing], rng: Random) -> dict[str, float]:
    """Between rounds: a 7's bar should go back to it, and the next digit's first stroke stay."""

    def centred(drawing: Drawing) -> list[Array]:
        points = np.concatenate(drawing.strokes)
        shift = 0.5 - (points.min(axis=0) + points.max(axis=0)) / 2
        return [stroke + shift for stroke in drawing.strokes]

    sevens = [d.strokes for d in drawings if d.label == "7" and len(d.strokes) == 2]
    pairs = [(rng.choice(drawings), rng.choice(drawings)) for _ in range(20_000)]
    taken = [
        finishes(centred(after)[0], int(before.label or 0), centred(before), int(after.label or 0))
        for before, after in pairs
        if before.label != after.label
    ]
    returned = sum(finishes(bar, 7, [body], 0) for body, bar in sevens)
    return {
        "late_bars_returned": returned / max(len(sevens), 1),
        "first_strokes_taken": sum(taken) / len(taken),
    }


def measure(folder: Path) -> dict[str, Any]:
    model, rng = digits.load(), Random(0)
    right: dict[str, int] = {}
    wrong = 0
    sets = stroke_sets(folder)
    for name, drawings in sets.items():
        for drawing in drawings:
            won = prompts_won(model, list(pen_moves(drawing.strokes)))
            right[name] = right.get(name, 0) + (int(drawing.label or 0) in won)
            wrong += len(won) - (int(drawing.label or 0) in won)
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
