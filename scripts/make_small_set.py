"""Writes the 20x20 CSV pair in digits_dataset/: python -m scripts.make_small_set"""

from pathlib import Path

import numpy as np

from game.services.places import DATASET
from nn.digits.formats.binary import load_mnist

PARTS = {"train": ("train", 1041), "test": ("t10k", 100)}


def write(folder: Path) -> None:
    """Row n is MNIST's next unused sample of digit n mod 10, cut to its central 20x20."""
    for name, (part, count) in PARTS.items():
        mnist = load_mnist(DATASET, part)
        by_digit = [np.flatnonzero(mnist.labels == digit) for digit in range(10)]
        chosen = mnist[np.array([by_digit[row % 10][row // 10] for row in range(count)])]
        pixels = chosen.images[:, 4:24, 4:24].reshape(count, -1)
        np.savetxt(
            folder / f"digits_{name}.csv", np.column_stack([chosen.labels, pixels]), "%d", ","
        )


if __name__ == "__main__":
    write(DATASET)
