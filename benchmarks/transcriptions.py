"""The two classic networks as their formulas, in plain float64, with none of our layers."""

import numpy as np

from nn.arrays import Array


def two_layer_by_formula(weights: list[Array], x: Array, labels: Array, steps: int = 500) -> None:
    """`x` is (784, samples). Changes the weights in place."""
    w1, b1, w2, b2 = weights
    one_hot, count = np.eye(10)[labels].T, len(labels)
    for _ in range(steps):
        z1 = w1 @ x + b1
        a1 = np.maximum(z1, 0)
        exp = np.exp(w2 @ a1 + b2)
        dz2 = exp / exp.sum(axis=0) - one_hot
        dz1 = w2.T @ dz2 * (z1 > 0)
        w2 -= 0.5 * (dz2 @ a1.T) / count
        b2 -= 0.5 * dz2.sum(axis=1, keepdims=True) / count
        w1 -= 0.5 * (dz1 @ x.T) / count
        b1 -= 0.5 * dz1.sum(axis=1, keepdims=True) / count


def sigmoid_by_formula(weights: list[Array], rows: Array, labels: Array) -> None:
    """One pass over `rows`, which is (samples, 400). Changes the weights in place."""
    w_ih, w_ho = weights
    one_hot = np.eye(10)
    for row, label in zip(rows, labels, strict=True):
        hidden = 1 / (1 + np.exp(-(w_ih @ row)))
        out = 1 / (1 + np.exp(-(w_ho @ hidden)))
        error_out = one_hot[label] - out
        error_hidden = w_ho.T @ error_out
        w_ho += 0.3 * np.outer(error_out * out * (1 - out), hidden)
        w_ih += 0.3 * np.outer(error_hidden * hidden * (1 - hidden), row)
