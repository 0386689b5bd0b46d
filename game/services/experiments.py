"""Ready experiments. Each changes one thing, and its answer is filled in from what happened."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from nn.digits import shipped
from nn.digits.dataset import Dataset, join
from nn.digits.training.events import Diverged
from nn.digits.training.job import Job
from nn.digits.training.recipes import CUSTOM, Recipe
from nn.digits.training.run import run
from nn.errors import DivergedError
from nn.work import Event, Finished, Work, events

from .runs import Run, as_run

SAMPLES = 12_000
TESTED = slice(None, None, 5)  # the first half of MNIST's test set is harder than the second
MOST_SHIFT = 4  # pixels: MNIST leaves that much room round a digit
LEFT_OUT = 7

Change = Callable[[Dataset, Dataset], tuple[Dataset, Dataset]]  # of the training and test parts


class Trial(NamedTuple):
    title: str
    recipe: Recipe
    change: Change | None = None


class Experiment(NamedTuple):
    title: str
    question: str
    trials: tuple[Trial, ...]
    answer: str  # {0}, {1}... are the trials' accuracies on the test; `losses`, their last losses

    def answered(self, runs: list[Run]) -> str:
        losses = [run.curve.points[-1].held_out_loss for run in runs]
        return self.answer.format(*(f"{run.accuracy:.0%}" for run in runs), losses=losses)


@dataclass(frozen=True)
class Tried(Event):
    run: Run


def _custom(**settings: Any) -> Recipe:
    return CUSTOM.adjusted(**{"epochs": 3, **settings})


def _shifted(train: Dataset, test: Dataset) -> tuple[Dataset, Dataset]:
    rng = np.random.default_rng(0)

    def shift(data: Dataset) -> Dataset:
        moves = rng.integers(-MOST_SHIFT, MOST_SHIFT + 1, (len(data), 2))
        images = [
            np.roll(image, move, (0, 1)) for image, move in zip(data.images, moves, strict=True)
        ]
        return Dataset(np.array(images), data.labels)

    return shift(train[: SAMPLES // 2]), shift(test)


def _few(train: Dataset, test: Dataset) -> tuple[Dataset, Dataset]:
    return train[:400], test


def _without_sevens(train: Dataset, test: Dataset) -> tuple[Dataset, Dataset]:
    return train[train.labels != LEFT_OUT], test[test.labels == LEFT_OUT]


def _tested_on_sevens(train: Dataset, test: Dataset) -> tuple[Dataset, Dataset]:
    return train, test[test.labels == LEFT_OUT]


WIDE = {"hidden": (256,), "epochs": 100, "learning_rate": 0.001}
FILTERS = replace(_custom(hidden=(), epochs=6), convolutions=((16, 4, 2), (32, 3, 2), (64, 4, 1)))
EXPERIMENTS = (
    Experiment(
        "Learning rate",
        "Do bigger steps learn faster?",
        tuple(
            Trial(f"rate {rate:g}", _custom(optimiser="sgd", learning_rate=rate))
            for rate in (0.0005, 0.1, 3)
        ),
        "Up to a point. Tiny steps crawled to {0}, and middling ones reached {1}. Huge ones"
        " overshot, and diverged.",
    ),
    Experiment(
        "No hidden layer",
        "Can pixels vote for a digit directly?",
        (Trial("no hidden layer", _custom(hidden=())), Trial("128 hidden", _custom())),
        "Quite well: {0}. But that is one template a digit. A hidden layer combines many,"
        " and reached {1}.",
    ),
    Experiment(
        "No activation",
        "Is it the hidden layer that helps, or its ReLU?",
        (
            Trial("no hidden layer", _custom(hidden=())),
            Trial("no activation", _custom(activation="none")),
            Trial("ReLU", _custom()),
        ),
        "The ReLU, with {2}. Without it, two layers multiply out to one: {1}, beside {0}"
        " for no hidden layer.",
    ),
    Experiment(
        "Overfitting",
        "What if it sees just 400 digits, again and again?",
        (
            Trial("plain", _custom(**WIDE), _few),
            Trial("Dropout", _custom(**WIDE, dropout=0.7), _few),
        ),
        "It learns them by heart, but reads only {0} of new ones, and its loss on those climbs to"
        " {losses[0]:.1f}. With Dropout it reads {1}, at a loss of {losses[1]:.1f}.",
    ),
    Experiment(
        "Shifted digits",
        "What if a digit can be anywhere in the frame?",
        (Trial("dense", _custom(epochs=6), _shifted), Trial("convolution", FILTERS, _shifted)),
        "A dense layer must learn each place afresh, and reached {0}. A filter slides over"
        " them all: {1}.",
    ),
    Experiment(
        "Missing data",
        "Can it read a 7, if it never saw one?",
        (
            Trial("all digits", _custom(), _tested_on_sevens),
            Trial("no 7s", _custom(), _without_sevens),
        ),
        "No. Its curves look fine, yet it read {1} of the test's 7s. With 7s to learn from,"
        " it read {0}.",
    ),
)


def conduct(number: int) -> Work[None]:
    """Yields each trial's training events, and then `Tried`."""
    experiment = EXPERIMENTS[number]
    parts = shipped.mnist_train()[:SAMPLES], shipped.mnist_test()[TESTED]
    for trial in experiment.trials:
        train, test = trial.change(*parts) if trial.change else parts
        in_test = np.arange(len(train) + len(test)) >= len(train)
        data = replace(join([train, test]), in_test=in_test, name=f"{len(train):,} of MNIST")
        try:
            for event in events(run(Job(trial.recipe, data, watched=True))):
                if isinstance(event, Diverged):
                    yield Tried(as_run(trial.title, event.wreck, has_diverged=True))
                elif isinstance(event, Finished):
                    yield Tried(as_run(trial.title, event.result))
                else:
                    yield event
        except DivergedError:  # which is a result too
            pass
