"""The real, messy digits that some of Storm's creatures wear."""

from functools import cache

import numpy as np

from nn.arrays import Array

from .places import ASSETS


def messy_image(item: str) -> Array:
    """For one item of a label: a digit, and after it the number of its variant."""
    image: Array = _images()[int(item[0]), int(item[1:])]
    return image


@cache
def _images() -> Array:
    with np.load(ASSETS / "messy.npz") as file:
        images: Array = file["images"]
    return images
