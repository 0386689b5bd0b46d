"""Training runs, kept with their settings and curves so that they can be compared."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

import numpy as np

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
    curve = Curve(_points(points, steps), typed(steps, int), typed(held_out_name, str))
    settings = {name: typed(value, str) for name, value in typed(record["settings"], dict).items()}
    accuracy = None if record["accuracy"] is None else typed(record["accuracy"], float)
    title, date = typed(record["title"], str), typed(record["date"], str)
    return Run(title, date, settings, curve, accuracy, typed(record["has_diverged"], bool))


def _points(rows: list[Any], steps: int) -> tuple[CurvePoint, ...]:
    table = np.array(rows, float).reshape(len(rows), len(CurvePoint._fields))
    most = (steps, 1e300, 1, 1e300, 1)
    if steps < 0 or not ((table >= (1, 0, 0, 0, 0)) & (table <= most)).all():  # or not a number
        raise ValueError("the curve cannot be drawn")
    return tuple(CurvePoint(int(step), *scores) for step, *scores in table.tolist())
