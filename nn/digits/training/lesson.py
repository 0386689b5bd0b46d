"""What a training method is given, and what it hands back."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...training import Progress
from ..dataset import Dataset
from ..model import Model


@dataclass(frozen=True)
class Material:
    name: str
    train: Dataset
    test: Dataset
    mnist_test: Dataset | None = None  # where the data is not MNIST itself
    base: Model | None = None  # the model to fine-tune...
    taught: Dataset | None = None  # ...on these drawings


@dataclass(frozen=True)
class Lesson:
    model: Model
    steps: Iterator[Progress]  # trains the model in place
    learnt: Dataset  # the real samples that it learns from
    validation: Dataset | None = None  # real samples held back, if any could be spared
