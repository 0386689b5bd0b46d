"""What a mode may decide. Everything else is the same in all of them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from .prompts import Prompt, digit

MEDALS = ("bronze", "silver", "gold")


class Mode(NamedTuple):
    name: str
    summary: str
    order: int  # in the menu
    rounds: int  # with a clock for the whole run, this counts only in untimed play
    medals: tuple[int, int, int]  # the scores that earn each
    round_seconds: tuple[float, float] | None = None  # for the first round, and for the last
    run_seconds: float | None = None
    ask: Callable[[int, float, Random], Prompt] = digit  # from an answer and a difficulty
    shows_next: bool = False
    follows_date: bool = False  # the date is the seed, and only the day's first run is ranked

    def medal(self, score: int) -> str | None:
        earned = [medal for medal, bar in zip(MEDALS, self.medals, strict=True) if score >= bar]
        return earned[-1] if earned else None
