"""Picks assets/messy.npz from MNIST's training set: python -m scripts.make_messy_digits

They are the digits that Storm's mimics wear: messy, but not so messy that they could be another.
A small network must be unsure of each, and the shipped one sure.
"""

import numpy as np

from game.rules.storm.labels import MESSY_VARIANTS
from game.services.places import ASSETS
from nn import digits
from nn.digits.reading import read_images

SURE = 0.995
UNSURE = 0.45  # the small network's confidence; lower ones are hard for people too

if __name__ == "__main__":
    train, _ = digits.mnist()
    shipped, small = (
        read_images(model, train.images).probabilities[train.labels, np.arange(len(train))]
        for model in (digits.load(), digits.train("custom", epochs=1))
    )
    order = np.argsort(np.where(shipped > SURE, np.abs(small - UNSURE), np.inf))
    rows = [order[train.labels[order] == digit][:MESSY_VARIANTS] for digit in range(10)]
    np.savez_compressed(ASSETS / "messy.npz", images=train.images[np.array(rows)])
