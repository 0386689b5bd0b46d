"""Work that is too long for one frame and too short for a process: a little of it each frame."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from nn.work import Work

SECONDS_A_FRAME = 0.002  # more makes frames late, and less keeps the player waiting
IDLE_SHARES = 3  # of those, in a frame that has nothing to draw

Result = TypeVar("Result")


class Errand:
    """One piece of work at a time. Starting another drops the one in hand."""

    def __init__(self) -> None:
        self._work: Work[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def start(self, work: Work[Result], then: Callable[[Result], object] = lambda _: None) -> None:
        def whole() -> Work[None]:
            result = yield from work
            self._work = None
            then(result)

        self._work = whole()

    def cancel(self) -> None:
        self._work = None

    def update(self, is_idle: bool = False) -> bool:
        """Returns whether the work has just finished."""
        deadline = perf_counter() + SECONDS_A_FRAME * (IDLE_SHARES if is_idle else 1)
        while self._work:
            if next(self._work, None) is None:
                return True
            if perf_counter() > deadline:
                break
        return False
