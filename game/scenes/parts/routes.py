"""The places that a screen can send the player. `game.screens` says which screen each one opens."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from game.rules.challenge import Challenge
    from game.rules.mode import Mode
    from game.services.scores import Score
    from game.services.trainer import Job, Outcome


class Menu(NamedTuple): ...


class Welcome(NamedTuple): ...


class FreeDraw(NamedTuple):
    picture: Path | None = None


class Play(NamedTuple):
    mode: "Mode"


class Results(NamedTuple):
    challenge: "Challenge"
    score: "Score"


class Records(NamedTuple):
    mode: str | None = None


class Retrain(NamedTuple):
    data: Path | None = None


class Training(NamedTuple):
    job: "Job"
    then: "Route | None" = None  # at launch: where the player was going


class Report(NamedTuple):
    outcome: "Outcome"
    name: str  # the new model's, on the shelf
    then: "Route | None" = None


class Models(NamedTuple): ...


class Handwriting(NamedTuple): ...


class Dictation(NamedTuple): ...


class Options(NamedTuple): ...


class Quit(NamedTuple): ...


Route: TypeAlias = (
    Menu | Welcome | FreeDraw | Play | Results | Records | Retrain | Training | Report
    | Models | Handwriting | Dictation | Options | Quit
)  # fmt: skip
