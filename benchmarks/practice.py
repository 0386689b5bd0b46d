"""Practice: its scheduler on simulated learners, guessing at sums, and digits written backwards."""

from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any

from game.rules.challenge.modes import sums
from game.rules.paces import NORMAL
from game.rules.practice.backwards import HAS_A_BACK, is_backwards, mirrored
from game.rules.practice.facts import TIMES, grid
from game.rules.practice.memory import Memory
from nn.arrays import Array
from nn.digits import shipped
from nn.digits.formats.drawings import Drawing
from nn.digits.ink.normalise import from_strokes
from nn.digits.reading import read_images
from scripts.bots import SPEEDS, play_challenge

from .drawings import stroke_sets
from .hands import hands_in, writers_of
from .thirds import is_unseen

LEARNERS, QUESTIONS_A_DAY = 20, 40
KNOWN_AT_FIRST, AIM = 0.4, 0.9
LEARNING_CHANCE, FORGETTING_CHANCE = 0.3, 0.2
FACTS = grid(TIMES)


def questions_needed(seed: int, is_scheduled: bool) -> int:
    """For one simulated learner, until nine facts in ten are known on a morning."""
    rng, memory = Random(seed), Memory()
    # Each fact that is known, with its chance of being forgotten in a night.
    known = dict.fromkeys(rng.sample(FACTS, round(KNOWN_AT_FIRST * len(FACTS))), 0.0)
    for day in count():
        if len(known) >= AIM * len(FACTS):
            break
        for _ in range(QUESTIONS_A_DAY):
            fact = memory.choose(FACTS, day, rng) if is_scheduled else rng.choice(FACTS)
            memory.record(fact, day, is_right=fact in known)
            if fact in known:
                known[fact] /= 2
            elif rng.random() < LEARNING_CHANCE:
                known[fact] = FORGETTING_CHANCE
        known = {fact: chance for fact, chance in known.items() if rng.random() >= chance}
    return day * QUESTIONS_A_DAY


def backwards(digits: list[Drawing], doodles: list[Drawing]) -> dict[str, float]:
    def called(strokes: list[Array], asked: list[int]) -> list[bool]:
        both = read_images(
            shipped.model(), from_strokes([strokes, mirrored(strokes)])
        ).probabilities
        return [
            is_backwards(strokes, digit, lambda ink: both[:, int(ink is not strokes)])
            for digit in asked
        ]

    named, false, other = [], [], []
    for drawing in digits + doodles:
        label = int(drawing.label or -1)
        other += called(drawing.strokes, [digit for digit in HAS_A_BACK if digit != label])
        if label in HAS_A_BACK:
            named += called(mirrored(drawing.strokes), [label])
            false += called(drawing.strokes, [label])
    return {
        "backwards_named": mean(named),
        "backwards_false": mean(false),
        "backwards_other": mean(other),
    }


def measure(folder: Path) -> dict[str, Any]:
    scheduled, at_random = (
        median(questions_needed(seed, way) for seed in range(LEARNERS)) for way in (True, False)
    )
    hands = Random(0).choices([hand for hand, _ in hands_in(folder)], k=20)
    runs = [
        play_challenge(sums.MODE, NORMAL, SPEEDS["quick"], hand, seed, guesses=True)
        for seed, hand in enumerate(hands)
    ]
    digits, unseen = [], []
    for drawings in stroke_sets(folder).values():
        marks = is_unseen(writers_of(drawings))
        digits += drawings
        unseen += [drawing for drawing, mark in zip(drawings, marks, strict=True) if mark]
    doodles = [
        drawing for found in stroke_sets(folder, labelled=False).values() for drawing in found
    ]
    return {
        "questions_ratio": scheduled / at_random,
        "questions": {"scheduled": scheduled, "at_random": at_random},
        "guess_wins": mean(attempt.points > 0 for run in runs for attempt in run.rounds),
        **backwards(digits, doodles),
        "unseen_third": backwards(unseen, doodles[2::3]),
    }
