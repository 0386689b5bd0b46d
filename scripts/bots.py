"""A bot's hand, which writes stroke by stroke, and a bot that plays the challenge."""

from collections import deque
from random import Random

import numpy as np

from game.rules.canvas import Canvas, Point
from game.rules.challenge.mode import ChallengeMode
from game.rules.challenge.run import Challenge
from game.rules.paces import THINKING_SECONDS, Pace
from nn.arrays import Array
from nn.digits import shipped
from nn.digits.reading import read_image
from nn.digits.synthetic.handwriting import write_digit

from .pens import Move, make, pen_moves, side_by_side

SPEEDS = {"slow": 4.0, "steady": 1.8, "quick": 0.9}  # seconds a digit, give or take a third
WRITING_SHARE = 0.7  # of that; the rest goes on looking, with the pen up
CHALLENGE_STEP_SECONDS = 1 / 30

Hand = dict[str, list[list[Array]]]  # one writer's drawings of each digit


def generated_hand(seed: int = 0) -> Hand:
    rng = np.random.default_rng(seed)
    papers = {str(digit): write_digit(digit, 20, rng) for digit in range(10)}
    return {digit: list(map(paths.strokes, range(20))) for digit, paths in papers.items()}


def write(
    text: str,
    hand: Hand,
    corner: Point,
    height: float,
    digit_seconds: float,
    thinking: float,
    rng: Random,
) -> list[Move]:
    moves = list(
        pen_moves(side_by_side([rng.choice(hand[digit]) for digit in text], corner, height))
    )
    seconds = digit_seconds * len(text) * rng.uniform(2 / 3, 4 / 3)
    stretch = WRITING_SHARE * seconds / max(moves[-1][0], 1e-6)
    start = thinking + seconds - stretch * moves[-1][0]
    return [(start + stretch * when, method, point) for when, method, point in moves]


def play_challenge(
    mode: ChallengeMode,
    pace: Pace,
    digit_seconds: float,
    hand: Hand,
    seed: int,
    guesses: bool = False,
) -> Challenge:
    """It clears the canvas and tries again until it is right. One that `guesses` counts from 0."""
    rng, canvas = Random(seed), Canvas()
    challenge = Challenge(mode, canvas, lambda c: read_image(shipped.model(), c.image), rng, pace)
    rounds, tries = 0, 0
    while challenge.phase is not challenge.phase.OVER:
        tries, rounds = tries * (rounds == len(challenge.rounds)), len(challenge.rounds)
        if challenge.phase is not challenge.phase.DRAWING:
            challenge.update(CHALLENGE_STEP_SECONDS)
            continue
        text = str(tries % 10 if guesses else challenge.prompt.answer)
        thinking = THINKING_SECONDS * (challenge.prompt.is_sum and not guesses and not tries)
        moves, now = deque(write(text, hand, (0.2, 0.2), 0.6, digit_seconds, thinking, rng)), 0.0
        canvas.clear()
        while (
            moves and rounds == len(challenge.rounds) and challenge.phase is challenge.phase.DRAWING
        ):
            now += CHALLENGE_STEP_SECONDS
            while moves and moves[0][0] <= now:
                make(canvas, moves.popleft())
            challenge.update(CHALLENGE_STEP_SECONDS)
        tries += 1
    return challenge
