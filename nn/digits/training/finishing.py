"""After the last step: calibrating a model, and writing its card."""

from dataclasses import asdict
from datetime import datetime

from ... import metrics
from ...work import finish
from .. import shipped
from ..dataset import Dataset
from ..evaluation import Evaluation, evaluate_stepwise
from ..model import Card, Model
from .job import Job
from .setup import Setup
from .splitting import Splits

NOT_SETTINGS = ("summary", "duration", "augment_was_asked")
# Taken off the score for "none of these", since to refuse a digit is worse than to call an apple
# a 0. With more, scribbles begin to win rounds of the game.
LENIENCY = 1.7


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
    """It records the recipe as it ran, which may be less than was chosen."""
    treatment, recipe = splits.treatment, splits.treatment.suit(job.recipe)
    settings = {k: v for k, v in asdict(recipe).items() if k not in NOT_SETTINGS}
    on_mnist = test.accuracy if splits.tests_on_mnist else None
    if treatment.is_digits and not splits.tests_on_mnist:
        on_mnist = _on_mnist(setup.model).accuracy
    return Card(
        recipe=job.recipe.name,
        settings={**settings, "seed": job.seed, "rows": len(setup.learnt_rows)},
        data=splits.test.name,
        date=datetime.now().astimezone().isoformat(timespec="seconds"),
        seconds=seconds,
        accuracy=test.accuracy if splits.has_test else None,
        mnist_accuracy=on_mnist,
        treatment=treatment.describe(job.recipe),
    )


def rival_accuracy(rival: Model, splits: Splits) -> float | None:
    if splits.tests_on_mnist and rival.card.mnist_accuracy:
        return rival.card.mnist_accuracy
    return finish(evaluate_stepwise(rival, splits.test)).accuracy


def _on_mnist(model: Model) -> Evaluation:
    return finish(evaluate_stepwise(model, shipped.mnist_test()))
