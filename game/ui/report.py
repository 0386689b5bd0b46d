"""A model's figures, by name, ready to draw in the window or to save."""

from functools import partial
from pathlib import Path

from nn.digits.evaluation import Evaluation
from nn.digits.inside import first_weights
from nn.digits.model import Model
from nn.digits.training.events import Curve
from nn.work import Status, Work

from . import figures
from .figures import Figure


def report_figures(model: Model, test: Evaluation, curve: Curve | None = None) -> dict[str, Figure]:
    found: dict[str, Figure] = {
        "predictions": partial(figures.predictions, test=test),
        "confusion": partial(figures.confusion, counts=test.confusion, classes=model.classes),
        "weights": partial(figures.weights, filters=first_weights(model)),
    }
    if curve and curve.points:
        found["training"] = partial(figures.curves, curve=curve)
    return found


def save(folder: Path, heading: str, named: dict[str, Figure], replace: bool = False) -> Work[Path]:
    for name, figure in named.items():
        yield Status(f"drawing {name}.png")
        figures.save_png(folder / f"{name}.png", figures.slide(heading, figure), replace)
    return folder
