"""The classes of recipe `symbols`: whatever its drawings' labels and its pictures' folders say."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ..dataset import UNLABELLED, Dataset
from ..formats.finding import Found
from ..formats.kinds import Kind
from ..formats.names import folder_name

FEWEST_CLASSES, MOST_CLASSES = 2, 40
MOST_EXAMPLES = 20_000  # of all classes together; the features of each are held in memory
WHERE_NAMES_ARE = (
    'Give each drawing a "label", and put each picture in a folder named for its class'
)


def check_folders(found: Found) -> None:
    """Refuses too many before any picture is read, which may take minutes."""
    pictures = [f.source for f in found.files if f.kind is Kind.PICTURE and f.part != "test"]
    names = {folder_name(source) for source in pictures if source.path.parent != found.path}
    if len(names) > MOST_CLASSES:
        raise _wrong_count(str(found.path), len(names))
    check_examples(str(found.path), len(pictures))


def check_examples(place: str, count: int) -> None:
    if count > MOST_EXAMPLES:
        raise InputError(f"{place}: a set of symbols can have {MOST_EXAMPLES:,} examples at most")


def named(data: Dataset) -> Dataset:
    """Each picture is labelled by its folder, unless it lies loose at the top."""
    names = set() if data.folders is None else set(data.folders)
    return data.named_by_folder(names - {None, "", data.name})


def with_own_classes(train: Dataset, name_of: Callable[[int], str]) -> Dataset:
    """With only the classes that it has examples of, in the order of their names."""
    check_examples(train.name or "the data", len(train))
    for row in np.flatnonzero(np.isin(train.labels, (UNLABELLED, len(train.classes))))[:1]:
        raise InputError(f"{name_of(row)}: there is no label to train on. {WHERE_NAMES_ARE}")
    classes = tuple(sorted(train.classes[label] for label in np.unique(train.labels)))
    if not FEWEST_CLASSES <= len(classes) <= MOST_CLASSES:
        raise _wrong_count(train.name or "the data", len(classes))
    for row in np.flatnonzero(~train.images.any(axis=(1, 2)))[:1]:
        raise InputError(f"{name_of(row)}: it is blank, so there is nothing to learn from it")
    return replace(train, labels=train.labels_in(classes), classes=classes)


def _wrong_count(place: str, count: int) -> InputError:
    return InputError(
        f"{place}: recipe symbols learns {FEWEST_CLASSES} to {MOST_CLASSES} classes,"
        f" and this has {count:,}"
    )
