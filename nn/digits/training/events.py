"""What training yields as it goes, beside a `Status` or a `Notice`, and what it ends in."""

from dataclasses import dataclass
from typing import NamedTuple

from ...arrays import Array
from ...work import Event
from ..dataset import Dataset
from ..evaluation import Evaluation
from ..model import Model


class CurvePoint(NamedTuple):
    step: int
    train_loss: float
    train_accuracy: float
    held_out_loss: float
    held_out_accuracy: float


class Curve(NamedTuple):
    points: tuple[CurvePoint, ...] = ()
    steps: int = 0  # in the whole run
    held_out_name: str = ""  # "validation" or "test"


@dataclass(frozen=True)
class Advance(Event):
    """How far training has come."""

    done: float  # from 0 to 1
    seconds_left: float
    loss: float


@dataclass(frozen=True, eq=False)
class Snapshot(Event):
    """The half-trained model, and what it makes of a few samples that it does not train on."""

    model: Model
    curve: Curve
    samples: Dataset
    guesses: Array


@dataclass(frozen=True)
class Outcome:
    """The trained model, its test, and its learning curves if they were asked for."""

    model: Model
    test: Evaluation
    curve: Curve
    rival_accuracy: float | None  # on the same test


@dataclass(frozen=True, eq=False)
class Diverged(Event):
    """Comes just before `DivergedError`, with what is left of the run: it is worth a look."""

    wreck: Outcome
