"""What the player is asked to draw.

Only `Random.random` is used, because it alone is promised to give the same numbers in every
version of Python: a daily run must be the same for everyone.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple


class Prompt(NamedTuple):
    text: str
    answer: int

    @property
    def is_sum(self) -> bool:
        return self.text != str(self.answer)


def answers(rng: Random) -> Iterator[int]:
    """All ten digits in a shuffled order, over and over, and never one twice running."""
    last = None
    while True:
        deck = sorted(range(10), key=lambda _: rng.random())
        if deck[0] == last:
            deck.reverse()
        yield from deck
        last = deck[-1]


def digit(answer: int, difficulty: float, rng: Random) -> Prompt:
    return Prompt(str(answer), answer)


def arithmetic(answer: int, difficulty: float, rng: Random) -> Prompt:
    """A sum that comes to `answer`. `difficulty` runs from 0 to 1."""

    def pick(low: int, high: int) -> int:
        return low + int(rng.random() * (high - low + 1))

    if difficulty < 0.25 and answer > 1:
        part = pick(1, answer - 1)
        text = f"{part} + {answer - part}"
    elif difficulty < 0.5:
        part = pick(1, 3) if difficulty < 0.25 else pick(3, 9)
        text = f"{answer + part} − {part}"
    elif difficulty < 0.75:
        part = pick(2, 9)
        text = f"{answer * part} ÷ {part}"
    else:
        a, b = pick(2, 6), pick(5, 9)
        text = f"{a} × {b} − {a * b - answer}"
    return Prompt(text, answer)
