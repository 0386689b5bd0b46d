"""Writes the 20x20 CSV pair in digits_dataset/: python -m scripts.make_small_set"""

from pathlib import Path

import numpy as np

from nn.arrays import Array
from nn.digits.formats.binary import load_mnist
from nn.digits.shipped import DATA_FOLDER

PARTS = {"train": ("train", 1041), "test": ("t10k", 100)}
CANDIDATES = 2000  # of each digit


def typical(rows: Array, count: int) -> Array:
    """A hundred samples should cover a digit's styles: the nearest to each of k-means' centres."""
    points = rows[:CANDIDATES].astype(float)
    centres = points[:count].copy()
    for _ in range(5):  # whole numbers throughout, so that every machine agrees
        distances = (
            (centres**2).sum(axis=1) - 2 * points @ centres.T + (points**2).sum(axis=1)[:, None]
        )
        nearest = distances.argmin(axis=1)
        for cluster in np.unique(nearest):
            centres[cluster] = points[nearest == cluster].mean(axis=0).round()
    chosen: list[int] = []
    for to_centre in distances.T:
        to_centre[chosen] = np.inf
        chosen.append(int(to_centre.argmin()))
    return rows.take(chosen, axis=0)


def write(folder: Path) -> None:
    """The labels run 0 to 9, over and over. Test rows are simply MNIST's first of each digit."""
    for name, (part, count) in PARTS.items():
        mnist, labels = load_mnist(DATA_FOLDER, part), np.arange(count) % 10
        pixels = np.empty((count, 400), np.uint8)
        for digit in range(10):
            rows = mnist.images[mnist.labels == digit, 4:24, 4:24].reshape(-1, 400)
            wanted = len(pixels[digit::10])
            pixels[digit::10] = typical(rows, wanted) if name == "train" else rows[:wanted]
        np.savetxt(folder / f"digits_{name}.csv", np.column_stack([labels, pixels]), "%d", ",")


if __name__ == "__main__":
    write(DATA_FOLDER)
