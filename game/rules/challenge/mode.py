"""What a mode of the challenge may decide. Everything else is the same in all of them."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..modes import Mode
from ..paces import Pace
from .prompts import Prompt, digit


@dataclass(frozen=True, eq=False)
class ChallengeMode(Mode):
    rounds: int  # with a clock for the whole run, this counts only in untimed play
    round_seconds: tuple[float, float] | None = None  # for the first round, and for the last
    run_seconds: float | None = None
    ask: Callable[[int, float, Random], Prompt] = digit  # from an answer and a difficulty
    shows_next: bool = False
    follows_date: bool = False  # the date is the seed, and only the day's first run is ranked

    def describe(self, pace: Pace, untimed: bool) -> str:
        if untimed:
            return f"{self.rounds} rounds, with no clock."
        return self.summary.format(seconds=round((self.run_seconds or 0) * pace.clock))
