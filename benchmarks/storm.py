"""Storm: real drawings, replayed point by point through the real rules and the real reader."""

import multiprocessing
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

from game.rules.canvas import Canvas
from game.rules.judging import PATIENCE
from game.rules.paces import NORMAL, PACES
from game.rules.scribe import Outcome, Scribe
from game.rules.storm.modes.storm import MODE
from game.rules.storm.run import Storm
from game.rules.storm.worlds import WORLDS
from nn.arrays import Array
from nn.digits import shipped
from nn.digits.reading import read_strokes
from scripts import bots, storm_bots
from scripts.pens import FRAME_SECONDS, make, pen_moves, side_by_side

from .drawings import stroke_sets
from .hands import hands_in, writers_of
from .thirds import is_unseen

RUNS = 20
NUMBERS = 2000
BOT_STEP_SECONDS = 1 / 30
MATCHES = {
    "slow_gentle": ("slow", "gentle"),
    "steady_normal": ("steady", "normal"),
    "quick_fierce": ("quick", "fierce"),
}


class Try(NamedTuple):
    answer: str
    strokes: list[Array]
    is_unseen: bool


class Shot(NamedTuple):
    is_hit: bool
    hit_other: bool
    was_punished: bool
    delay_seconds: float


def new_scribe(pace: str) -> Scribe:
    return Scribe(
        Canvas(54, 96), partial(read_strokes, shipped.model(), most=2, joined=False), PACES[pace]
    )


def answers_with(answer: str, rng: Random) -> set[str]:
    """And four others: one in five has two digits, and none is a part of another."""
    answers = {answer}
    while len(answers) < 5:
        other = str(rng.randrange(10, 82) if rng.random() < 0.2 else rng.randrange(10))
        if not any(other in known or known in other for known in answers):
            answers.add(other)
    return answers


def shoot(numbered: tuple[int, Try]) -> Shot:
    seed, (answer, strokes, _) = numbered
    answers, scribe = answers_with(answer, Random(seed)), new_scribe(NORMAL.name)
    moves = list(pen_moves(strokes))
    lifted, now, hits, was_punished = moves[-1][0], 0.0, {}, False
    moves.reverse()
    while moves or (scribe.canvas.strokes and now < lifted + 2 * PATIENCE * NORMAL.lift_seconds):
        now += FRAME_SECONDS
        while moves and moves[-1][0] <= now:
            make(scribe.canvas, moves.pop())
        for verdict in scribe.update(FRAME_SECONDS, answers):
            was_punished |= verdict.outcome is Outcome.WRONG
            if verdict.outcome is Outcome.ANSWER:
                hits[verdict.text] = max(now - lifted, 0)
                answers = answers - {verdict.text}
    return Shot(answer in hits, bool(set(hits) - {answer}), was_punished, hits.get(answer, 0))


def worlds_cleared(job: tuple[type[storm_bots.Bot], str, str, bots.Hand, int]) -> int:
    kind, speed, pace, hand, seed = job
    storm, rng = Storm(MODE, PACES[pace], new_scribe(pace), seed), Random(seed)
    storm_bots.play(kind(storm, speed, hand, rng), rng, BOT_STEP_SECONDS)
    return len(storm.tally.stars)


def gather(folder: Path) -> tuple[list[Try], list[Try], list[bots.Hand]]:
    """Lone digits, two-digit numbers, and the hands of the writers who drew all ten digits."""
    rng, lone, hands = Random(0), [], hands_in(folder)
    for drawings in stroke_sets(folder).values():
        marks = is_unseen(writers_of(drawings)).tolist()
        lone += [
            Try(str(d.label), d.strokes, mark) for d, mark in zip(drawings, marks, strict=True)
        ]
    numbers = []
    for _ in range(NUMBERS):
        (hand, unseen), text = rng.choice(hands), str(rng.randrange(10, 100))
        digits = [rng.choice(hand[digit]) for digit in text]
        numbers.append(
            Try(text, side_by_side(digits, (0.2, 0.25), 0.5, rng.uniform(0.05, 0.4)), unseen)
        )
    return lone, numbers, [hand for hand, _ in hands]


def summarise(shots: list[tuple[Try, Shot]]) -> dict[str, float]:
    lone = [(one, shot) for one, shot in shots if len(one.answer) == 1]
    return {
        "hit_intended": mean(shot.is_hit for _, shot in lone),
        "hit_two_strokes": mean(shot.is_hit for one, shot in lone if len(one.strokes) > 1),
        "hit_two_digits": mean(shot.is_hit for one, shot in shots if len(one.answer) > 1),
        "hit_other": mean(shot.hit_other for _, shot in shots),
        "called_wrong": mean(shot.was_punished for _, shot in shots),
        "hit_delay_ms": 1000 * median(shot.delay_seconds for _, shot in lone if shot.is_hit),
    }


def measure(folder: Path) -> dict[str, Any]:
    lone, numbers, hands = gather(folder)
    tries, hands = lone + numbers, Random(0).choices(hands, k=RUNS)
    with multiprocessing.get_context("spawn").Pool() as pool:

        def cleared(kind: type[storm_bots.Bot], speed: str, pace: str) -> list[int]:
            jobs = [(kind, speed, pace, hand, seed) for seed, hand in enumerate(hands)]
            return pool.map(worlds_cleared, jobs, chunksize=1)

        shots = list(zip(tries, pool.map(shoot, enumerate(tries)), strict=True))
        figures: dict[str, Any] = dict(summarise(shots))
        for name, match in MATCHES.items():
            counts = cleared(storm_bots.Bot, *match)
            figures[name] = [
                mean(count > world for count in counts) for world in range(len(WORLDS))
            ]
        cheats = (storm_bots.Counting, storm_bots.Scribbling)
        figures["cheat_clears"] = sum(sum(cleared(kind, "quick", "normal")) for kind in cheats)
    return figures | {"unseen_third": summarise([pair for pair in shots if pair[0].is_unseen])}
