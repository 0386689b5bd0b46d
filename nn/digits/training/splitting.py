"""From a job's data to a training part and a test part."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...work import Work
from .. import shipped
from ..dataset import DIGITS, UNLABELLED, Dataset
from ..formats.finding import find
from ..formats.names import WHERE_LABELS_ARE
from ..formats.opening import Mapper, read_found
from .job import Job

TEST_SHARE = 0.2  # held out of data that has no test part
MOST_HELD_OUT = 10_000
FEWEST_SAMPLES = 5


@dataclass(frozen=True)
class Splits:
    train: Dataset
    test: Dataset
    tests_on_mnist: bool = False
    name_of: Callable[[int], str] = lambda row: f"sample {row + 1}"  # a row of `train`


def read_and_split(job: Job, mapper: Mapper = map) -> Work[Splits]:
    if job.data == shipped.MNIST:
        return Splits(shipped.mnist_train(), shipped.mnist_test(), tests_on_mnist=True)
    if job.data == shipped.SMALL_SET:
        train_file, test_file = shipped.SMALL_SET_FILES
        train, _ = yield from read_found(find(train_file))
        test, _ = yield from read_found(find(test_file))
        return Splits(replace(train, name=shipped.SMALL_SET), replace(test, name=shipped.SMALL_SET))
    if not isinstance(job.data, Dataset):
        opened = yield from read_found(find(Path(job.data)).for_learning(), mapper)
        return _split(job, opened.data, opened.sample_name)
    names = job.sample_names
    return _split(job, job.data, lambda row: names[row] if names else f"sample {row + 1}")


def _split(job: Job, data: Dataset, sample_name: Callable[[int], str]) -> Splits:
    train, test = data.parts()
    rows = np.arange(len(data))
    if test and data.in_test is not None:
        rows = rows[~data.in_test]

    def name_of(row: int) -> str:
        return sample_name(int(rows[row]))

    _check_labels(train, name_of)
    train = replace(train, labels=train.labels_in(DIGITS), classes=DIGITS)
    if test := test and test.labelled():  # Kaggle's test file has no labels
        return Splits(train, test, name_of=name_of)
    if job.recipe.method == "personal":  # every drawing is a lesson, so none can be spared
        return Splits(train, shipped.mnist_test(), tests_on_mnist=True, name_of=name_of)
    if len(train) < FEWEST_SAMPLES:
        raise InputError(f"{data.name or 'the data'}: {len(train)} samples are too few to train on")
    count = min(round(len(train) * TEST_SHARE), MOST_HELD_OUT)
    return Splits(*train.split(count, np.random.default_rng(0)))


def _check_labels(train: Dataset, name_of: Callable[[int], str]) -> None:
    if not len(train):
        raise InputError("there are no samples to train on")
    labels = train.labels_in(DIGITS)
    for row in np.flatnonzero(labels == UNLABELLED)[:1]:
        raise InputError(f"{name_of(row)}: there is no label to train on. {WHERE_LABELS_ARE}")
    for row in np.flatnonzero(labels == len(DIGITS))[:1]:
        label = train.classes[train.labels[row]]
        raise InputError(f"{name_of(row)}: the label is {label}, not a digit from 0 to 9")
