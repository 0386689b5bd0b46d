"""A third of every real set is kept unseen: nobody studies its errors, and it is scored apart."""

from collections.abc import Sequence

import numpy as np

from nn.arrays import Array


def is_unseen(owners: Sequence[str]) -> Array:
    """Marks the samples of every third owner, in sorted order.

    An owner is a sample's writer where that is known, and otherwise its file name or its number.
    """
    _, ranks = np.unique(owners, return_inverse=True)
    unseen: Array = ranks % 3 == 2
    return unseen
