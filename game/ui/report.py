"""A model's figures, by name, ready to draw in the window or to save."""

from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from pathlib import Path

from nn.digits.dataset import Dataset
from nn.digits.inside import first_weights
from nn.digits.model import Model
from nn.digits.reading import Readings
from nn.digits.training.run import CurvePoint

from . import figures
from .figures import Figure


def plain_curve(curve: tuple[CurvePoint, ...]) -> figures.Curve:
    return [astuple(point) for point in curve]


def report_figures(
    model: Model,
    test: Dataset,
    readings: Readings,
    curve: tuple[CurvePoint, ...] = (),
    held_out: str = "",
) -> dict[str, Figure]:
    found: dict[str, Figure] = {
        "predictions": partial(
            figures.predictions, images=test.images, labels=test.labels, guesses=readings.best
        ),
        "confusion": partial(figures.confusion, counts=readings.confusion(test.labels)),
        "weights": partial(figures.weights, filters=first_weights(model)),
    }
    if curve:
        found["training"] = partial(
            figures.curves, curve=plain_curve(curve), held_out=held_out, steps=curve[-1].step
        )
    return found


def save_figures(
    send: Callable[[str], None], folder: Path, heading: str, named: dict[str, Figure]
) -> Path:
    for name, figure in named.items():
        send(f"drawing {name}.png")
        figures.save_figure(folder / f"{name}.png", heading, figure)
    return folder
