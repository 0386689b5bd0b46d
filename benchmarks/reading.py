"""How well the shipped model, and a fresh `standard`, read what real people draw."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from typing import Any

import numpy as np
from game.services.data import pieces_to_test, read_all
from game.services.material import mnist_test

from game.rules.canvas import BRUSHES, Canvas
from game.services.places import SHIPPED_MODEL
from nn import metrics
from nn.arrays import Array
from nn.digits import model_file
from nn.digits.dataset import Dataset, join
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.model import Model
from nn.digits.reading import read, read_one

from .drawings import on_canvas, picture_sets, stroke_sets
from .processes import train


def measure(folder: Path) -> dict[str, Any]:
    strokes = stroke_sets(folder)
    digits = {name: to_dataset(drawings) for name, drawings in strokes.items()}
    for path in picture_sets(folder):
        digits[path.name] = read_all(pieces_to_test(path), lambda text: None)
    doodles = [to_dataset(drawings) for drawings in stroke_sets(folder, labelled=False).values()]
    shipped = model_file.load(SHIPPED_MODEL)

    def accuracy_with(draw: Callable[[list[Array]], Canvas]) -> float:
        def accuracy(drawings: list[Drawing]) -> float:
            images = np.array([draw(drawing.strokes).image for drawing in drawings])
            return metrics.accuracy(
                read(shipped, images).best, np.array([d.label for d in drawings])
            )

        return mean(map(accuracy, strokes.values()))

    standard = train("standard")
    return {
        **scores(shipped, digits, doodles),
        "strokes": {
            "as_drawn": accuracy_with(on_canvas),
            "quarter_in_a_corner": accuracy_with(lambda drawn: on_canvas(in_a_corner(drawn))),
            "thinnest_brush": accuracy_with(lambda drawn: on_canvas(drawn, BRUSHES[0])),
            "thickest_brush": accuracy_with(lambda drawn: on_canvas(drawn, BRUSHES[-1])),
        },
        "latency_ms": latency_ms(shipped, next(iter(strokes.values()))[:50]),
        "file_mb": SHIPPED_MODEL.stat().st_size / 1e6,
        "standard": {
            "seconds": standard["seconds"],
            **scores(model_file.load(Path(standard["model"])), digits, doodles),
        },
    }


def in_a_corner(strokes: list[Array]) -> list[Array]:
    """A quarter of the canvas across, on the whole pixels of a canvas 500 wide."""
    points = np.concatenate(strokes)
    scale = 0.25 / max(np.ptp(points, axis=0).max(), 1e-6)
    return [np.round((stroke - points.min(axis=0)) * scale * 500) / 500 for stroke in strokes]


def scores(model: Model, digits: dict[str, Dataset], doodles: list[Dataset]) -> dict[str, Any]:
    readings = {name: read(model, data.images) for name, data in digits.items()}
    sets = {
        name: metrics.accuracy(readings[name].best, data.labels) for name, data in digits.items()
    }
    probabilities = np.hstack([reading.probabilities for reading in readings.values()])
    mnist = mnist_test()
    return {
        "sets": sets,
        "accuracy": mean(sets.values()),
        "mnist": read(model, mnist.images).accuracy(mnist.labels),
        "digits_refused": mean(float(reading.refused.mean()) for reading in readings.values()),
        "doodles_refused": float(read(model, join(doodles).images).refused.mean())
        if doodles
        else None,
        "ece": metrics.calibration_error(probabilities, join(list(digits.values())).labels),
    }


def latency_ms(model: Model, drawings: list[Drawing]) -> float:
    """From one movement of the pen to new probabilities."""
    times = []
    for drawing in drawings:
        canvas = Canvas()
        for stroke in drawing.strokes:
            canvas.press(stroke[0])
            for point in stroke[1:].tolist():
                start = time.perf_counter()
                canvas.move(point)
                read_one(model, canvas.image)
                times.append(time.perf_counter() - start)
    return 1000 * median(times)
