"""Losses: one number a sample for how wrong the network is, and that number's slope."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from .arrays import Array

Loss: TypeAlias = Callable[[Array, Array], tuple[Array, Array]]  # (outputs, labels) to (loss, dy)


def targets(labels: Array, outputs: Array) -> Array:
    """(classes, batch): a 1 in each sample's right row, and 0 in the others ("one-hot").

    A label may also be soft: a row that gives each class its share.
    """
    labels, classes = np.asarray(labels), np.arange(len(outputs))
    if outputs.ndim != 2 or labels.shape not in (outputs.shape[1:], outputs.shape[::-1]):
        raise ValueError(
            f"outputs of shape {outputs.shape} do not fit labels of shape {labels.shape};"
            " they should be (classes, batch) and (batch,)"
        )
    if labels.ndim == 2:
        return labels.T
    marks: Array = classes[:, None] == labels
    if np.count_nonzero(marks) != len(labels):
        stray = labels[~marks.any(axis=0)][0]
        raise ValueError(f"a label is {stray}, but the network's classes are 0 to {classes[-1]}")
    return marks.astype(np.float32)


def log_softmax(scores: Array) -> Array:
    """log p = z - log Σ eᶻ. Lowering every z by the largest keeps p, and stops overflow."""
    z = scores - scores.max(axis=0)
    log_p: Array = z - np.log(np.exp(z).sum(axis=0))
    return log_p


def softmax(scores: Array) -> Array:
    """p = eᶻ / Σ eᶻ: scores become probabilities that add up to 1."""
    p: Array = np.exp(log_softmax(scores))
    return p


def cross_entropy(scores: Array, labels: Array, smoothing: float = 0) -> tuple[Array, Array]:
    """loss = -Σ t log p,  dscores = p - t,  where p is the softmax and t the target.

    `smoothing` spreads that share of the target over all classes, so that the network gains
    nothing by growing ever surer of what it already knows.
    """
    target = targets(labels, scores)
    if smoothing:
        target = target * (1 - smoothing) + smoothing / len(scores)
    log_p = log_softmax(scores)
    return -(target * log_p).sum(axis=0), np.exp(log_p) - target


def binary_cross_entropy(outputs: Array, labels: Array) -> tuple[Array, Array]:
    """loss = -Σ [t log y + (1 - t) log(1 - y)],  dy = (y - t) / (y (1 - y))

    For sigmoid outputs. The divisor cancels their slope, so even a stuck one learns.
    """
    target, y = targets(labels, outputs), outputs.clip(1e-7, 1 - 1e-7)
    losses = -(target * np.log(y) + (1 - target) * np.log(1 - y)).sum(axis=0)
    return losses, (y - target) / (y * (1 - y))


def squared_error(outputs: Array, labels: Array) -> tuple[Array, Array]:
    """loss = ½ Σ (y - t)²,  dy = y - t"""
    error = outputs - targets(labels, outputs)
    return 0.5 * (error * error).sum(axis=0), error
