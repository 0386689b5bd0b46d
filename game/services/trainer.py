"""A training job from start to report, as the command line and the background worker run it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from nn.digits.training.lesson import Material

from nn.arrays import Array
from nn.digits.dataset import Dataset
from nn.digits.model import Model
from nn.digits.reading import Readings, read
from nn.digits.training.recipes import Recipe
from nn.digits.training.run import CurvePoint, Run

from .data import find_pieces
from .material import MNIST, gather, labelled

NEWS_SECONDS = 0.08
STRIP = 21  # sample digits to follow


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    data: str | Path | Dataset  # the name of a shipped set, a path, or taught drawings
    seed: int = 0
    in_use: Model | None = None  # to compare with; for `personal`, to start from
    watched: bool = True  # measure curves and send snapshots


@dataclass(frozen=True)
class Advance:
    done: float  # from 0 to 1
    seconds_left: float
    loss: float


@dataclass(frozen=True, eq=False)
class Snapshot:
    model: Model
    curve: tuple[CurvePoint, ...]
    steps: int
    held_out_name: str
    strip: Dataset
    guesses: Array


@dataclass(frozen=True)
class Outcome:
    model: Model
    curve: tuple[CurvePoint, ...]
    held_out_name: str
    test: Dataset
    readings: Readings
    rival_accuracy: float | None  # the model in use, on the same test


def train(send: Callable[[object], None], job: Job) -> Outcome:
    """Sends lines of text while it prepares, then an Advance and a Snapshot now and then."""
    send("loading the data")
    if job.recipe.method == "personal" or isinstance(job.data, Dataset):
        taught = labelled(find_pieces(job.data), send) if isinstance(job.data, Path) else job.data
        assert isinstance(taught, Dataset)
        material = replace(gather(MNIST, send), base=job.in_use, taught=taught)
    else:
        material = gather(job.data, send)
    send("generating handwriting" if job.recipe.synthetic else "preparing the data")
    run = Run(job.recipe, material, job.seed)
    strip, preparing_seconds = run.held_out[:STRIP], run.seconds
    last_news = last_snapshot = 0.0
    for progress in run:
        if job.watched:
            run.watch(progress)
        now = time.perf_counter()
        if now - last_news > NEWS_SECONDS or progress.step == progress.steps:
            last_news, done = now, progress.step / progress.steps
            seconds = (run.seconds - preparing_seconds) * (1.15 if job.watched else 1)
            send(Advance(done, seconds * (1 - done) / done, progress.loss))
            if job.watched and now - last_snapshot > run.model.weight_count / 1e6:
                last_snapshot, guesses = now, read(run.model, strip.images).best
                curve, name = tuple(run.curve), run.held_out_name
                send(Snapshot(run.model, curve, progress.steps, name, strip, guesses))
    send("testing")
    model, readings = run.finish()
    rival = _accuracy(job.in_use, material) if job.in_use else None
    return Outcome(model, tuple(run.curve), run.held_out_name, material.test, readings, rival)


def _accuracy(model: Model, material: Material) -> float | None:
    if material.mnist_test is None and model.card.mnist_accuracy:  # the test is MNIST's own
        return model.card.mnist_accuracy
    return read(model, material.test.images).accuracy(material.test.labels)
