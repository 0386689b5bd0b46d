"""Optimisers: rules that turn a gradient into a step. They change the parameters in place."""

from abc import ABC, abstractmethod

import numpy as np

from .arrays import Array


class Optimiser(ABC):
    def __init__(self, parameters: list[Array], rate: float) -> None:
        self.parameters = parameters
        self.rate = rate
        self.steps = 0
        self.velocities = [np.zeros_like(parameter) for parameter in parameters]

    def step(self, gradients: list[Array], pace: float = 1) -> None:
        """w ← w - rate · direction. A schedule slows the rate down through `pace`."""
        self.steps += 1
        for index, gradient in enumerate(gradients):
            self.parameters[index] -= pace * self.rate * self.direction(index, gradient)

    @abstractmethod
    def direction(self, index: int, gradient: Array) -> Array:
        """Which way is uphill for parameter number `index`."""


class SGD(Optimiser):
    """Plain gradient descent."""

    def direction(self, index: int, gradient: Array) -> Array:
        return gradient


class Momentum(Optimiser):
    """v ← β v + g. Like a heavy ball, it gathers speed wherever the gradients agree."""

    beta = 0.9

    def direction(self, index: int, gradient: Array) -> Array:
        velocity = self.velocities[index]
        velocity *= self.beta
        velocity += gradient
        return velocity


class Adam(Optimiser):
    """Each weight's mean gradient over its typical size, so that all learn at one speed."""

    # How much of each average outlives a step. The paper's 0.9 and 0.999 remember about 10 and
    # 1,000 steps; our runs may last only 200, so these remember about 5 and 20.
    beta = 0.8
    beta_squares = 0.95

    def __init__(self, parameters: list[Array], rate: float) -> None:
        super().__init__(parameters, rate)
        self.squares = [np.zeros_like(parameter) for parameter in parameters]

    def direction(self, index: int, gradient: Array) -> Array:
        mean, square = self.velocities[index], self.squares[index]
        mean += (1 - self.beta) * (gradient - mean)
        square += (1 - self.beta_squares) * (gradient * gradient + 1e-20 - square)
        # Both averages start at 0, which makes the early ones too small by a known factor.
        size = np.sqrt(square / (1 - self.beta_squares**self.steps)) + 1e-8
        direction: Array = mean / (1 - self.beta**self.steps) / size
        return direction


class Muon(Adam):
    """Momentum, orthogonalised (Keller Jordan and others, 2024).

    A layer's gradient is a matrix in which a few patterns drown out the rest. Muon steps equally
    far along all of them. It suits the hidden layers' weights; Adam takes the rest.
    """

    adam_share = 0.04  # Adam's rate, as a share of Muon's

    def __init__(self, parameters: list[Array], rate: float, decay: float = 0.1) -> None:
        super().__init__(parameters, rate)
        self.decay = decay  # pulls the weights towards 0
        weights = [index for index, p in enumerate(parameters) if p.size > len(p)]
        self.hidden_weights = weights[:-1]

    def direction(self, index: int, gradient: Array) -> Array:
        if index not in self.hidden_weights:
            return self.adam_share * super().direction(index, gradient)
        velocity = self.velocities[index]
        velocity *= self.beta
        velocity += gradient
        ahead = (gradient + self.beta * velocity).reshape(len(gradient), -1)  # Nesterov's look
        return orthogonalise(ahead).reshape(gradient.shape) + self.decay * self.parameters[index]


def orthogonalise(matrix: Array, steps: int = 3) -> Array:
    """Pushes every singular value towards 1, by Newton-Schulz steps: X ← (a + b A + c A²) X."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T, steps).T  # keeps A = X Xᵀ small
    a, b, c = 3.4445, -4.7750, 2.0315
    X: Array = matrix / (np.linalg.norm(matrix) + 1e-12)
    identity = np.eye(len(X), dtype=X.dtype)
    for _ in range(steps):
        A = X @ X.T
        X = (a * identity + b * A + c * (A @ A)) @ X
    return X
