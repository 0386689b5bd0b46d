"""Measures of a classifier. Probabilities and scores are (classes, samples)."""

import numpy as np

from .arrays import Array
from .losses import cross_entropy


def accuracy(guesses: Array, labels: Array) -> float:
    """The share of guesses that equal their labels."""
    if np.shape(guesses) != np.shape(labels):
        raise ValueError(f"guesses of {np.shape(guesses)} do not fit labels of {np.shape(labels)}")
    return float(np.mean(np.equal(guesses, labels)))


def confusion(guesses: Array, labels: Array, classes: int) -> Array:
    """Counts, with a row for each true class and a column for each guess."""
    cells = labels.astype(np.intp) * classes + guesses
    return np.bincount(cells, minlength=classes * classes).reshape(classes, classes)


def class_accuracies(counts: Array) -> Array:
    """From a confusion matrix, the share of each class read right; NaN for an absent class."""
    with np.errstate(invalid="ignore"):
        shares: Array = counts.diagonal() / counts.sum(axis=1)
    return shares


def calibration_error(probabilities: Array, labels: Array, bins: int = 15) -> float:
    """The expected gap between how sure the classifier is and how often it is right (ECE)."""
    confidence = probabilities.max(axis=0)
    right = probabilities.argmax(axis=0) == labels
    places = np.minimum(confidence * bins, bins - 1).astype(np.intp)
    return float(np.abs(np.bincount(places, right - confidence)).sum() / len(labels))


def best_temperature(scores: Array, labels: Array) -> float:
    """What to divide the scores by, for their softmax to be as sure as it is right."""
    temperatures = (1 / np.geomspace(0.5, 3, 19)).tolist()
    return float(min(temperatures, key=lambda t: cross_entropy(scores / t, labels)[0].mean()))
