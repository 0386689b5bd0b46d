"""Training runs, kept with their settings and curves so that they can be compared."""

import math
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from nn.digits.training.events import Curve, CurvePoint, Outcome

from .store import Store, typed, unique_name

VERSION = 1


@dataclass(frozen=True)
class Run:
    title: str
    date: str
    settings: dict[str, str]  # as they are shown
    curve: Curve
    accuracy: float | None  # on its test set
    has_diverged: bool


def as_run(title: str, outcome: Outcome, has_diverged: bool = False) -> Run:
    card = outcome.model.card
    settings = {"data": card.data, **{name: _shown(value) for name, value in card.settings.items()}}
    return Run(title, card.date, settings, outcome.curve, outcome.test.accuracy, has_diverged)


def differences(runs: list[Run]) -> dict[str, list[str]]:
    """Each setting that is not the same in all of them, with its value in each."""
    names = dict.fromkeys(name for run in runs for name in run.settings)
    table = {name: [run.settings.get(name, "") for run in runs] for name in names}
    return {
        name.replace("_", " "): values for name, values in table.items() if len(set(values)) > 1
    }


class Runs:
    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.folder / "runs"

    def add(self, run: Run, now: datetime) -> str:
        name = unique_name(now)
        self._store.add_json(self._folder / f"{name}.json", VERSION, asdict(run))
        return name

    def names(self) -> list[str]:
        """Newest first."""
        return self._store.names("runs", ".json")[::-1]

    def get(self, name: str) -> Run | None:
        return self._store.load_json(self._folder / f"{name}.json", VERSION, _parse)

    def remove(self, name: str) -> None:
        self._store.remove(self._folder / f"{name}.json")


def _shown(value: object) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(_shown(part).replace(", ", "/") for part in value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _parse(record: dict[str, Any]) -> Run:
    points, steps, held_out_name = record["curve"]
    curve = Curve(tuple(map(_point, points)), typed(steps, int), typed(held_out_name, str))
    if not all(0 < point.step <= curve.steps for point in curve.points) or curve.steps < 0:
        raise ValueError("a step is outside the run")
    settings = {name: typed(value, str) for name, value in typed(record["settings"], dict).items()}
    accuracy = None if record["accuracy"] is None else typed(record["accuracy"], float)
    title, date = typed(record["title"], str), typed(record["date"], str)
    return Run(title, date, settings, curve, accuracy, typed(record["has_diverged"], bool))


def _point(values: list[Any]) -> CurvePoint:
    step, *scores = values
    point = CurvePoint(typed(step, int), *map(float, scores))
    accuracies = point.train_accuracy, point.held_out_accuracy
    if not all(map(math.isfinite, point)) or not all(0 <= each <= 1 for each in accuracies):
        raise ValueError(f"{point} cannot be drawn")
    return point
