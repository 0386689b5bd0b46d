"""From a job's data to a training part and a test part."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...work import Notice, Work
from .. import shipped
from ..dataset import DIGITS, INK, UNLABELLED, Dataset
from ..formats.finding import find
from ..formats.grids import in_form
from ..formats.names import WHERE_LABELS_ARE
from ..formats.opening import Mapper, read_found
from . import symbol_classes
from .job import Job
from .suiting import Treatment, choose_treatment

TEST_SHARE = 0.2  # held out of data that has no test part
MOST_HELD_OUT = 10_000
FEWEST_SAMPLES = 5
OTHER_NAMES = "Recipe symbols learns classes of any name"
NO_TEST = "Every example is learnt from, so none is left for a test; evaluate it on others."


@dataclass(frozen=True)
class Splits:
    train: Dataset
    test: Dataset
    tests_on_mnist: bool = False
    name_of: Callable[[int], str] = lambda row: f"sample {row + 1}"  # a row of `train`
    treatment: Treatment = Treatment()  # noqa: RUF009 (it cannot be changed)
    has_test: bool = True  # if not, `test` is what was learnt from


def read_and_split(job: Job, mapper: Mapper = map) -> Work[Splits]:
    """Both parts are in the form in which the model will take them."""
    splits = yield from _read_and_split(job, mapper)
    if description := splits.treatment.describe(job.recipe):
        yield Notice(description)
    if not splits.has_test:
        yield Notice(NO_TEST)
    form = splits.treatment.input
    return replace(splits, train=in_form(splits.train, form), test=in_form(splits.test, form))


def _read_and_split(job: Job, mapper: Mapper) -> Work[Splits]:
    as_asked = Treatment(job.recipe.input or INK)
    if job.data == shipped.MNIST:
        return Splits(shipped.mnist_train(), shipped.mnist_test(), True, treatment=as_asked)
    if job.data == shipped.SMALL_SET:
        train_file, test_file = shipped.SMALL_SET_FILES
        train, _ = yield from read_found(find(train_file))
        test, _ = yield from read_found(find(test_file))
        train, test = (replace(part, name=shipped.SMALL_SET) for part in (train, test))
        return Splits(train, test, treatment=as_asked)
    if not isinstance(job.data, Dataset):
        found = find(Path(job.data)).for_learning()
        if job.recipe.method == "symbols":
            symbol_classes.check_folders(found)
        opened = yield from read_found(found, mapper, job.recipe.input)
        return _split(job, opened.data, opened.sample_name)
    names = job.sample_names
    return _split(job, job.data, lambda row: names[row] if names else f"sample {row + 1}")


def _split(job: Job, data: Dataset, sample_name: Callable[[int], str]) -> Splits:
    if job.recipe.method == "symbols":
        data = symbol_classes.named(data)
    train, test = data.parts()
    rows = np.arange(len(data))
    if test and data.in_test is not None:
        rows = rows[~data.in_test]

    def name_of(row: int) -> str:
        return sample_name(int(rows[row]))

    if not len(train):
        raise InputError("there are no samples to train on")
    test = test and test.labelled()  # Kaggle's test file has no labels
    if job.recipe.method == "symbols":  # examples are few, so none can be spared
        train = symbol_classes.with_own_classes(train, name_of)
        return Splits(train, test or train, False, name_of, Treatment(is_digits=False), bool(test))
    _check_labels(train, name_of)
    train = replace(train, labels=train.labels_in(DIGITS), classes=DIGITS)
    if job.recipe.method == "personal":  # every drawing is a lesson, so none can be spared
        return Splits(train, test or shipped.mnist_test(), not test, name_of)
    treatment = choose_treatment(train, job.recipe.input)
    if test:
        return Splits(train, test, name_of=name_of, treatment=treatment)
    if len(train) < FEWEST_SAMPLES:
        raise InputError(f"{data.name or 'the data'}: {len(train)} samples are too few to train on")
    count = min(round(len(train) * TEST_SHARE), MOST_HELD_OUT)
    return Splits(*train.split(count, np.random.default_rng(0)), treatment=treatment)


def _check_labels(train: Dataset, name_of: Callable[[int], str]) -> None:
    labels = train.labels_in(DIGITS)
    for row in np.flatnonzero(labels == UNLABELLED)[:1]:
        raise InputError(
            f"{name_of(row)}: there is no label to train on. {WHERE_LABELS_ARE}. {OTHER_NAMES}"
        )
    for row in np.flatnonzero(labels == len(DIGITS))[:1]:
        label = (*train.classes, len(train.classes))[train.labels[row]]
        raise InputError(
            f"{name_of(row)}: the label is {label}, not a digit from 0 to 9. {OTHER_NAMES}"
        )
