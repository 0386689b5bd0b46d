"""The places that a screen can send the player. `game.screens` says which screen each one opens."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from game.rules.modes import Mode
from game.services.history import Score

if TYPE_CHECKING:  # a launch need not wait for these
    from game.rules.result import Result
    from nn.digits.dataset import Skipped
    from nn.digits.training.events import Outcome
    from nn.digits.training.job import Job


class Menu(NamedTuple): ...


class Welcome(NamedTuple): ...


class FreeDraw(NamedTuple):
    picture: Path | None = None


class Play(NamedTuple):
    mode: Mode
    stage: int | None = None  # in a game that has a map: where to start. None opens the map.


class Results(NamedTuple):
    result: "Result"
    score: Score
    again: Play
    again_label: str = "Play again"


class Records(NamedTuple):
    mode: str | None = None
    list_name: str | None = None


class Retrain(NamedTuple):
    data: Path | None = None


class Training(NamedTuple):
    job: "Job"
    then: "Route | None" = None  # at launch: where the player was going


class Report(NamedTuple):
    outcome: "Outcome"
    name: str  # the new model's, on the shelf; empty if it diverged
    skipped: "list[Skipped]"
    then: "Route | None" = None


class Players(NamedTuple): ...


class Models(NamedTuple): ...


class Handwriting(NamedTuple): ...


class Dictation(NamedTuple): ...


class Options(NamedTuple): ...


class Lab(NamedTuple):
    room: str = ""  # none for the Lab's own menu
    subject: object = None  # what the room opens with


class Quit(NamedTuple): ...


Route: TypeAlias = (
    Menu | Welcome | Players | FreeDraw | Play | Results | Records | Retrain | Training | Report
    | Models | Handwriting | Dictation | Options | Lab | Quit
)  # fmt: skip


def home(is_welcomed: bool) -> Route:
    """The first thing that anyone sees is how to play."""
    return Menu() if is_welcomed else Welcome()
