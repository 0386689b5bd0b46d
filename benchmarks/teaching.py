"""Recipe `personal`, writer by writer: taught 5 drawings a digit, and tested on the others."""

import time
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import numpy as np

from nn import digits
from nn.digits import Dataset, Model
from nn.digits.dataset import join
from nn.digits.formats.drawings import to_dataset
from nn.digits.reading import read_images
from nn.digits.training.lesson_check import HarmfulLessonError

from .drawings import stroke_sets
from .thirds import is_unseen

TAUGHT = 5  # a writer's first drawings of each digit


class Result(NamedTuple):
    """Of teaching one writer's hand. An error is a wrong answer or a refusal."""

    errors_before: int
    errors_after: int
    misreadings_before: int  # the likeliest digit is wrong, refused or not
    misreadings_after: int
    mnist_points_lost: float
    doodles_refused: float
    was_refused: bool
    seconds: float


def measure(folder: Path) -> dict[str, Any]:
    """Uses the largest set, whose drawings must name their `writer`."""
    base = digits.load()
    drawings = max(stroke_sets(folder).values(), key=len)
    doodles = join([to_dataset(found) for found in stroke_sets(folder, labelled=False).values()])
    data, owners = to_dataset(drawings), np.array([d.extras["writer"] for d in drawings])
    writers = sorted(set(owners))
    results = [teach(base, data[owners == writer], doodles) for writer in writers]
    marked = list(zip(results, is_unseen(writers), strict=True))
    return {
        **summary(results),
        "studied": summary([result for result, unseen in marked if not unseen]),
        "unseen": summary([result for result, unseen in marked if unseen]),
    }


def teach(base: Model, own: Dataset, doodles: Dataset) -> Result:
    rows = np.concatenate([np.flatnonzero(own.labels == digit)[:TAUGHT] for digit in range(10)])
    others = own[np.setdiff1d(np.arange(len(own)), rows)]
    start = time.perf_counter()
    try:
        model = digits.train("personal", data=own[rows], model=base)
    except HarmfulLessonError:
        model = base
    seconds = time.perf_counter() - start
    before, after = read_images(base, others.images), read_images(model, others.images)
    assert base.card.mnist_accuracy and model.card.mnist_accuracy
    return Result(
        errors_before=int(((before.best != others.labels) | before.refused).sum()),
        errors_after=int(((after.best != others.labels) | after.refused).sum()),
        misreadings_before=int((before.best != others.labels).sum()),
        misreadings_after=int((after.best != others.labels).sum()),
        mnist_points_lost=100 * (base.card.mnist_accuracy - model.card.mnist_accuracy),
        doodles_refused=float(read_images(model, doodles.images).refused.mean()),
        was_refused=model is base,
        seconds=seconds,
    )


def summary(results: list[Result]) -> dict[str, Any]:
    if not results:
        return {"writers": 0}
    before, after = sum(r.errors_before for r in results), sum(r.errors_after for r in results)
    return {
        "writers": len(results),
        "writers_refused": sum(r.was_refused for r in results),
        "errors_before": before,
        "errors_after": after,
        "errors_removed": (before - after) / max(before, 1),
        "misreadings_before": sum(r.misreadings_before for r in results),
        "misreadings_after": sum(r.misreadings_after for r in results),
        "mnist_points_lost": mean(r.mnist_points_lost for r in results),
        "worst_mnist_points_lost": max(r.mnist_points_lost for r in results),
        "doodles_refused": mean(r.doodles_refused for r in results),
        "longest_seconds": max(r.seconds for r in results),
    }
