"""The Lab's share of MNIST. It is unpacked on a thread, while the player chooses a room."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from nn.digits import shipped
from nn.digits.dataset import Dataset

TRAINING_DIGITS = 20_000  # more than a lesson gets through
TEST_DIGITS = 1000  # more make the accuracy slow to follow a switch, and fewer make it coarse


class Specimens(NamedTuple):
    test: Future[Dataset]  # ready before a player could open a room
    train: Future[Dataset]


@cache
def unpack() -> Specimens:
    """Starts on the first call."""
    pool = ThreadPoolExecutor(1)
    specimens = Specimens(
        pool.submit(_some, shipped.mnist_test, TEST_DIGITS),
        pool.submit(_some, shipped.mnist_train, TRAINING_DIGITS),
    )
    pool.shutdown(wait=False)
    return specimens


def _some(load: Callable[[], Dataset], count: int) -> Dataset:
    """Every screen in a classroom shows the same ones."""
    return load().sample(count, np.random.default_rng(0))
