"""After the last step: checking that a model has learnt, calibrating it, and writing its card."""

from dataclasses import asdict
from datetime import datetime

import numpy as np

from ... import metrics
from ...errors import DivergedError
from ...work import finish
from .. import shipped
from ..dataset import Dataset
from ..evaluation import Evaluation, evaluate_stepwise
from ..model import Card, Model
from .job import Job
from .setup import Setup
from .splitting import Splits

LARGEST_WEIGHT = 300  # a healthy network's stay below 20 or so
LEAST_GAIN = 0.1  # of the way from guessing to being always right
CHECKED_SAMPLES = 500
# Taken off the score for "none of these", since to refuse a digit is worse than to call an apple
# a 0. With more, scribbles begin to win rounds of the game.
LENIENCY = 1.7


def check_learnt(setup: Setup) -> None:
    advice = "try another learning rate, or more epochs"
    if not all((np.abs(p) < LARGEST_WEIGHT).all() for p in setup.model.network.parameters):
        raise DivergedError(f"training diverged: the weights grew without bound; {advice}")
    some = setup.trained_on.sample(CHECKED_SAMPLES, np.random.default_rng(0))
    counts = finish(evaluate_stepwise(setup.model, some)).confusion
    chance = 1 / np.count_nonzero(counts.sum(axis=1))
    if np.nanmean(metrics.class_accuracies(counts)) < chance + LEAST_GAIN * (1 - chance):
        raise DivergedError(f"training diverged: the network is no better than chance; {advice}")


def calibrate(model: Model, validation: Dataset) -> None:
    """Label smoothing leaves a network too modest; scaling its last layer undoes that.

    A model that can refuse is also made a little slower to do so.
    """
    temperature = metrics.best_temperature(model.outputs(validation.images), validation.labels)
    for parameter in model.network.layers[-1].parameters:
        parameter /= temperature
    if model.can_say_none:
        _, bias = model.network.layers[-1].parameters
        bias[-1] -= LENIENCY


def write_card(job: Job, splits: Splits, setup: Setup, seconds: float, test: Evaluation) -> Card:
    settings = {k: v for k, v in asdict(job.recipe).items() if k not in ("summary", "duration")}
    on_mnist = test if splits.tests_on_mnist else _on_mnist(setup.model)
    return Card(
        recipe=job.recipe.name,
        settings={**settings, "seed": job.seed, "rows": len(setup.trained_on)},
        data=splits.test.name,
        date=datetime.now().astimezone().isoformat(timespec="seconds"),
        seconds=seconds,
        accuracy=test.accuracy,
        mnist_accuracy=on_mnist.accuracy,
    )


def rival_accuracy(rival: Model, splits: Splits) -> float | None:
    if splits.tests_on_mnist and rival.card.mnist_accuracy:
        return rival.card.mnist_accuracy
    return finish(evaluate_stepwise(rival, splits.test)).accuracy


def _on_mnist(model: Model) -> Evaluation:
    return finish(evaluate_stepwise(model, shipped.mnist_test()))
