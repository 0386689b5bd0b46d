"""The rules of "draw this": a few symbols are asked for, each against the clock."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from nn.arrays import Array
from nn.digits.reading import Reading

PROMPTS = 8
PROMPT_SECONDS = 12.0
STEADY_SECONDS = 0.5  # with the pen up; less takes the first stroke of a symbol for all of it
SURE = 0.5  # lower lets more scribbles win, and higher turns down unusual hands


class Answer(NamedTuple):
    prompt: str
    strokes: list[Array]
    is_right: bool


class Round:
    def __init__(self, classes: Sequence[str], rng: Random) -> None:
        order = rng.sample(classes, len(classes))
        self.prompts = [order[index % len(order)] for index in range(PROMPTS)]
        self.answers: list[Answer] = []
        self.seconds_left, self._steady_seconds = PROMPT_SECONDS, 0.0

    @property
    def is_over(self) -> bool:
        return len(self.answers) == len(self.prompts)

    @property
    def prompt(self) -> str:
        return self.prompts[len(self.answers)]

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    def update(self, dt: float, reading: Reading | None, pen_down: bool) -> bool | None:
        """Whether the prompt was won, once that is settled."""
        is_right = bool(reading and reading.text == self.prompt and reading.confidence >= SURE)
        self._steady_seconds = self._steady_seconds + dt if is_right and not pen_down else 0
        self.seconds_left -= dt
        is_settled = self._steady_seconds >= STEADY_SECONDS or self.seconds_left <= 0
        return is_right if is_settled else None

    def settle(self, strokes: list[Array], is_right: bool) -> None:
        self.answers.append(Answer(self.prompt, strokes, is_right))
        self.seconds_left, self._steady_seconds = PROMPT_SECONDS, 0.0
