"""A model's figures, by name, ready to draw in the window or to save."""

import csv
import io
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from nn.atomic import atomic_write
from nn.digits.evaluation import Evaluation
from nn.digits.formats.source import Source
from nn.digits.inside import first_weights
from nn.digits.model import Model
from nn.digits.reading import Reading
from nn.digits.training.events import Curve, CurvePoint
from nn.work import Status, Work

from . import curves, figures, slides
from .glyphs import marked_picture
from .slides import Figure


def report_figures(model: Model, test: Evaluation, curve: Curve | None = None) -> dict[str, Figure]:
    found: dict[str, Figure] = {
        "predictions": partial(figures.predictions, test=test),
        "confusion": partial(figures.confusion, counts=test.confusion, classes=model.classes),
        "weights": partial(figures.weights, filters=first_weights(model)),
    }
    if curve and curve.points:
        found["training"] = partial(curves.one_run, curve=curve)
    return found


def save(
    folder: Path,
    heading: str,
    named: dict[str, Figure],
    replace: bool = False,
    light: bool = False,
    runs: curves.NamedCurves = (),
) -> Work[Path]:
    for name, figure in named.items():
        yield Status(f"drawing {name}.png")
        slides.save_png(folder / f"{name}.png", slides.slide(heading, figure, light), replace)
    if runs:
        table = io.StringIO()
        rows = [
            (f"run {number}: {run}", *point)
            for number, (run, curve) in enumerate(runs, 1)
            for point in curve.points
        ]
        csv.writer(table).writerows([("run", *CurvePoint._fields), *rows])
        with atomic_write(folder / "curves.csv", replace) as file:
            file.write(table.getvalue().encode())
    return folder


def save_marked(views: Iterable[tuple[Path, Source, Reading]], replace: bool) -> Work[None]:
    """Each picture, with a box and a reading on each of its glyphs."""
    from nn.digits.pictures import preview  # Pillow waits until there is a picture

    for path, source, reading in views:
        yield Status(f"drawing {path.name}")
        pixels, scale = preview(source, int(slides.SLIDE.w * slides.SLIDE_SCALE))
        text = " / ".join((reading.text or "not a digit").splitlines())
        figure = partial(marked_picture, pixels=pixels, scale=scale, reading=reading)
        slides.save_png(path, slides.slide(f"{source.path.name}: {text}", figure), replace)
