"""What a mode of Storm may decide."""

from dataclasses import dataclass

from ..modes import Mode


@dataclass(frozen=True, eq=False)
class StormMode(Mode):
    is_endless: bool = False  # the worlds come round again, ever harder
