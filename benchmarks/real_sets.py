"""Real people's writing as data sets, each with the third of it that is kept unseen."""

import csv
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from nn import digits
from nn.arrays import Array
from nn.digits.dataset import Dataset, from_texts, join
from nn.digits.formats.drawings import Drawing, to_dataset

from .thirds import is_unseen


class RealSet(NamedTuple):
    data: Dataset
    unseen: Array


def of_drawings(drawings: list[Drawing]) -> RealSet:
    owners = [str(d.extras.get("writer") or f"{number:06}") for number, d in enumerate(drawings)]
    return RealSet(to_dataset(drawings), is_unseen(owners))


def of_pictures(paths: Sequence[Path], texts: Sequence[str]) -> RealSet:
    data = join([digits.open_data(path) for path in paths])
    labelled = replace(from_texts(data.images, texts), writings=data.writings)
    return RealSet(labelled, is_unseen([path.name for path in paths]))


def of_folder(folder: Path) -> RealSet:
    """Of pictures in a folder for each digit."""
    paths = sorted(folder.glob("[0-9]/*"))
    return of_pictures(paths, [path.parent.name for path in paths])


def of_arrays(path: Path) -> RealSet:
    data = digits.open_data(path)
    return RealSet(data, is_unseen([f"{number:06}" for number in range(len(data))]))


def photos_of_numbers(folder: Path) -> dict[Path, str]:
    """The files that `labels.tsv` lists, each with its text."""
    with (folder / "labels.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return {folder / "pictures" / row["file"]: row["rows"].replace("/", "\n") for row in rows}
