"""What a mode of Practice may decide."""

from dataclasses import dataclass

from ..modes import Mode


@dataclass(frozen=True, eq=False)
class PracticeMode(Mode):
    questions: int  # in one go at a lesson
