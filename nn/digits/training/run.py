"""A training run, in one straight line: find, read, split, build, step, finish."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from ...errors import DivergedError, InputError
from ...work import Status, Work, finish
from ..evaluation import evaluate_stepwise
from ..formats.opening import Mapper
from . import classics, fine_tuning, finishing, minibatch, symbols
from .events import Advance, Curve, Diverged, Outcome
from .health import check_health, tame
from .job import Job
from .setup import Setup
from .splitting import Splits, read_and_split
from .watching import Watcher

Method: TypeAlias = Callable[[Job, Splits, np.random.Generator], Setup]

METHODS: dict[str, Method] = {
    "usual": minibatch.set_up,
    "two-layer": classics.set_up_two_layer,
    "sigmoid": classics.set_up_sigmoid,
    "personal": fine_tuning.set_up,
    "symbols": symbols.set_up,
}
ADVANCE_SECONDS = 0.08  # between two events


def run(job: Job, mapper: Mapper = map) -> Work[Outcome]:
    yield Status("loading the data")
    splits = yield from read_and_split(job, mapper)

    generates = splits.treatment.suit(job.recipe).synthetic
    yield Status("generating handwriting" if generates else "preparing the data")
    stopwatch = Stopwatch()
    with stopwatch:
        setup = build(job, splits)

    watcher = Watcher(job.recipe, setup, splits.test) if job.watched else None
    start = [parameter.copy() for parameter in setup.model.network.parameters]
    try:
        yield from _step(setup, stopwatch, watcher)
        yield Status("testing")
        yield from check_health(setup, start)
    except DivergedError:
        tame(setup)
        with np.errstate(all="ignore"):
            test = finish(evaluate_stepwise(setup.model, splits.test))
            card = finishing.write_card(job, splits, setup, stopwatch.seconds, test)
        curve = watcher.curve if watcher else Curve()
        yield Diverged(Outcome(replace(setup.model, card=card), test, curve, None))
        raise
    yield from setup.check()
    if job.recipe.smoothing and setup.validation:
        with stopwatch:
            finishing.calibrate(setup.model, setup.validation)
    test = yield from evaluate_stepwise(setup.model, splits.test)
    card = finishing.write_card(job, splits, setup, stopwatch.seconds, test)
    rival = finishing.rival_accuracy(job.rival, splits) if job.rival else None
    return Outcome(
        replace(setup.model, card=card), test, watcher.curve if watcher else Curve(), rival
    )


def build(job: Job, splits: Splits) -> Setup:
    setup = METHODS[job.recipe.method](job, splits, np.random.default_rng(job.seed))
    if np.ptp(setup.data.labels[setup.learnt_rows]) == 0:
        name = splits.train.name or "the data"
        raise InputError(f"{name}: training needs at least two different digits")
    return setup


class Stopwatch:
    """Counts the time spent training, and not the time spent watching or waiting."""

    seconds = 0.0

    def __enter__(self) -> None:
        self._start = time.perf_counter()

    def __exit__(self, *error: object) -> None:
        self.seconds += time.perf_counter() - self._start


def _step(setup: Setup, stopwatch: Stopwatch, watcher: Watcher | None) -> Work[None]:
    watching, before, last_advance = Stopwatch(), stopwatch.seconds, 0.0
    while True:
        with stopwatch:
            progress = next(setup.steps, None)
        if progress is None:
            return
        if watcher:
            with watching:
                watcher.watch(progress)
        done = progress.step / progress.steps
        if done == 1 or time.perf_counter() - last_advance > ADVANCE_SECONDS:
            last_advance = time.perf_counter()
            seconds = stopwatch.seconds - before + watching.seconds
            yield Advance(done, seconds * (1 - done) / done, progress.loss)
            if snapshot := watcher and watcher.snapshot():
                yield snapshot
