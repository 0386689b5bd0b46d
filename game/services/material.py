"""Gathers what a recipe trains and tests on: the data that ships, or the user's."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from nn.digits.training.lesson import Material

from nn.digits.dataset import UNLABELLED, Dataset, join
from nn.digits.formats.binary import load_mnist
from nn.digits.training.recipes import Recipe
from nn.errors import InputError

from .data import Piece, Report, find_pieces, read_all, read_pieces
from .places import DATASET

MNIST = "MNIST"
SMALL = "20x20 set"
TEST_SHARE = 0.2  # held out of data that has no test part
MOST_HELD_OUT = 10_000


def mnist_test() -> Dataset:
    return load_mnist(DATASET, "t10k")


def usual_data(recipe: Recipe) -> str:
    return SMALL if recipe.method == "sigmoid" else MNIST


def gather(data: str | Path, report: Report) -> Material:
    """`data` is MNIST, SMALL, or the path of the user's own."""
    if isinstance(data, Path):
        material = _users(data, report)
    elif data == SMALL:
        files = (find_pieces(DATASET / f"digits_{part}.csv") for part in ("train", "test"))
        train, test = (read_all(pieces, report) for pieces in files)
        material = Material(SMALL, train, test)
    else:
        return Material(MNIST, load_mnist(DATASET), mnist_test())
    return replace(material, mnist_test=mnist_test())


def labelled(pieces: list[Piece], report: Report) -> Dataset:
    """Every sample, each of which must have a label."""
    parts = []
    for piece, samples in read_pieces(pieces, report):
        missing = np.flatnonzero(samples.labels == UNLABELLED)
        if len(missing) == len(samples):
            raise piece.source.error("there are no labels to train on")
        if len(missing):
            raise piece.source.error(f"sample {missing[0] + 1} has no label to train on")
        parts.append(samples)
    return join(parts)


def _users(path: Path, report: Report) -> Material:
    pieces = find_pieces(path)
    to_train = [piece for piece in pieces if piece.part != "test"] or pieces
    to_test = [piece for piece in pieces if piece.part == "test"] if to_train is not pieces else []
    train = labelled(to_train, report)
    test = read_all(to_test, report).labelled() if to_test else None
    if not test:  # Kaggle's test file has no labels
        if len(train) < 5:
            raise InputError(f"{path}: {len(train)} samples are too few to train and test on")
        count = min(round(len(train) * TEST_SHARE), MOST_HELD_OUT)
        train, test = train.split(count, np.random.default_rng(0))
    return Material(path.resolve().name, train, test)
