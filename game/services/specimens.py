"""The Lab's share of MNIST. It is unpacked on a thread, while the player chooses a room."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from nn.digits import shipped
from nn.digits.dataset import Dataset

TRAINING_DIGITS = 20_000  # more than a lesson gets through
TEST_DIGITS = 1000  # more make the accuracy slow to follow a switch, and fewer make it coarse


class Specimens(NamedTuple):
    train: Dataset
    test: Dataset


@cache
def unpack() -> Future[Specimens]:
    """Starts on the first call. Its `result()` waits, if it must."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(_load)
    pool.shutdown(wait=False)
    return future


def _load() -> Specimens:
    rng = np.random.default_rng(0)  # every screen in a classroom shows the same digits
    return Specimens(
        shipped.mnist_train().sample(TRAINING_DIGITS, rng),
        shipped.mnist_test().sample(TEST_DIGITS, rng),
    )
