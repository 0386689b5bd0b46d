"""Optimisers: rules that turn a gradient into a step. They change the parameters in place."""

from abc import ABC, abstractmethod

import numpy as np

from .arrays import Array
from .cores import parallel_map

WORTH_A_CORE = 100_000  # weights in a layer; fewer are stepped before another core has woken


class Optimiser(ABC):
    def __init__(self, parameters: list[Array], rate: float) -> None:
        self.parameters = parameters
        self.rate = rate
        self.steps = 0
        self.velocities = [np.zeros_like(parameter) for parameter in parameters]
        self._large = [index for index, p in enumerate(parameters) if p.size > WORTH_A_CORE]
        self._small = [index for index in range(len(parameters)) if index not in self._large]

    def step(self, gradients: list[Array], pace: float = 1) -> None:
        """Takes one step downhill. A schedule slows the rate down through `pace`."""
        self.steps += 1

        def move(index: int) -> None:
            self.parameters[index] -= self.change(index, gradients[index], pace * self.rate)

        parallel_map(move, self._large)
        for index in self._small:
            move(index)

    @abstractmethod
    def change(self, index: int, gradient: Array, rate: float) -> Array:
        """What to take from parameter number `index`."""


class SGD(Optimiser):
    """Plain gradient descent: w ← w - rate g."""

    def change(self, index: int, gradient: Array, rate: float) -> Array:
        return rate * gradient


class Momentum(Optimiser):
    """v ← β v + g. Like a heavy ball, it gathers speed wherever the gradients agree."""

    beta = 0.9

    def change(self, index: int, gradient: Array, rate: float) -> Array:
        return rate * fade_and_add(self.velocities[index], self.beta, gradient)


class Adam(Optimiser):
    """Each weight's mean gradient over its typical size, so that all learn at one speed."""

    # How much of each sum outlives a step. The paper's 0.9 and 0.999 remember about 10 and
    # 1,000 steps; our runs may last only 200, so these remember about 5 and 20.
    beta = 0.8
    beta_squares = 0.95
    # A dead neuron's sums would fade to 0, which cannot divide, by way of numbers so small that
    # some processors crawl over them. The paper adds ε in every step; now and then is enough.
    epsilon = 1e-8
    steps_a_top_up = 20

    def __init__(self, parameters: list[Array], rate: float) -> None:
        super().__init__(parameters, rate)
        self.squares = [np.zeros_like(parameter) for parameter in parameters]

    def change(self, index: int, gradient: Array, rate: float) -> Array:
        """rate · mean(g) / √mean(g²). One scratch array serves, to stay in the cache."""
        scratch: Array = np.square(gradient)
        squares = fade_and_add(self.squares[index], self.beta_squares, scratch)
        total = fade_and_add(self.velocities[index], self.beta, gradient)
        if self.steps % self.steps_a_top_up == 1:
            squares += self.epsilon**2 / (1 - self.beta_squares)
            total += self.epsilon**2
        np.sqrt(squares, out=scratch)
        np.divide(total, scratch, out=scratch)
        scratch *= rate * self._terms(self.beta_squares) ** 0.5 / self._terms(self.beta)
        return scratch

    def _terms(self, beta: float) -> float:
        """1 + β + β² + ..., a term for each step: a fading sum divided by this is a mean."""
        return (1 - beta**self.steps) / (1 - beta)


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

    def change(self, index: int, gradient: Array, rate: float) -> Array:
        if index not in self.hidden_weights:
            return super().change(index, gradient, self.adam_share * rate)
        velocity = fade_and_add(self.velocities[index], self.beta, gradient)
        ahead = (gradient + self.beta * velocity).reshape(len(gradient), -1)  # Nesterov's look
        direction = orthogonalise(ahead).reshape(gradient.shape)
        return rate * (direction + self.decay * self.parameters[index])


def fade_and_add(total: Array, beta: float, newest: Array) -> Array:
    """total ← β total + newest, in place."""
    total *= beta
    total += newest
    return total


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
