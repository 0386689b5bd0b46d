"""Layers that slide a window over an image: convolution and pooling.

Images are (channels, height, width, batch), or (C, H, W, B); a window is K by K.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from .arrays import Array, Shape
from .layers import Dense, Layer

Saved: TypeAlias = tuple[Array, Shape]


def windows(x: Array, size: int, stride: int) -> Array:
    """Every window of `x`, as a view (C, K, K, rows, columns, B): nothing is copied."""
    C, H, W, B = x.shape
    c, h, w, b = x.strides
    rows, columns = (H - size) // stride + 1, (W - size) // stride + 1
    return as_strided(x, (C, size, size, rows, columns, B), (c, h, w, h * stride, w * stride, b))


def add_windows(parts: Array, shape: Shape, stride: int) -> Array:
    """The way back from `windows`: a pixel gets the sum of its parts in all windows over it."""
    size = parts.shape[1]
    total = np.zeros(shape, parts.dtype)
    places = windows(total, size, stride)
    with np.errstate():  # restores the buffer size on the way out
        np.setbufsize(1024)  # numpy copies runs shorter than its buffer; these are long enough
        for i, j in np.ndindex(size, size):
            places[:, i, j] += parts[:, i, j]
    return total


def _window_grid(shape: Shape, size: int, stride: int) -> Shape:
    if len(shape) != 3 or not 1 <= size <= min(shape[1:]) or not 1 <= stride <= max(shape[1:]):
        raise ValueError(f"a window of {size}, moving by {stride}, does not fit samples of {shape}")
    return tuple((side - size) // stride + 1 for side in shape[1:])


@dataclass(eq=False)
class Convolution(Layer):
    """One small dense layer, applied to every window of the image.

    Each window becomes a column, so the whole layer is a single matrix product.
    """

    weights: Array  # (filters, C, K, K)
    bias: Array  # (filters, 1)
    stride: int = 1

    @classmethod
    def random(
        cls, channels: int, filters: int, size: int, rng: np.random.Generator, stride: int = 1
    ) -> Self:
        weights = Dense.random(channels * size * size, filters, rng).weights
        bias = np.zeros((filters, 1), np.float32)
        return cls(weights.reshape(filters, channels, size, size), bias, stride)

    @property
    def dense(self) -> Dense:
        return Dense(self.weights.reshape(len(self.weights), -1), self.bias)

    def forward(self, x: Array) -> tuple[Array, Saved]:
        """y = W patches(x) + b"""
        view = windows(np.ascontiguousarray(x), self.weights.shape[-1], self.stride)
        patches = view.reshape(math.prod(view.shape[:3]), -1)  # (C K K, rows columns B)
        y, _ = self.dense.forward(patches)
        return y.reshape(-1, *view.shape[3:]), (patches, x.shape)  # (filters, rows, columns, B)

    def backward(self, dy: Array, saved: Saved) -> Array:
        """dpatches = Wᵀ dy, and each patch is added back where it came from"""
        patches, shape = saved
        dpatches = self.dense.backward(dy.reshape(len(dy), -1), patches)
        parts = dpatches.reshape(*self.weights.shape[1:], *dy.shape[1:])
        return add_windows(parts, shape, self.stride)

    def gradients(self, dy: Array, saved: Saved) -> list[Array]:
        """dW = dy patchesᵀ,  db = Σ dy"""
        patches, _ = saved
        dy = dy.reshape(len(dy), -1)
        dw = (patches @ dy.T).T  # half as quick again with the taller matrix first
        return [dw.reshape(self.weights.shape), dy.sum(axis=1, keepdims=True)]

    @property
    def parameters(self) -> list[Array]:
        return [self.weights, self.bias]

    def output_shape(self, shape: Shape) -> Shape:
        filters, channels, size, width = self.weights.shape
        if (channels, size, self.bias.shape) != (*shape[:1], width, (filters, 1)):
            raise ValueError(f"filters of {self.weights.shape} do not fit samples of {shape}")
        return (filters, *_window_grid(shape, size, self.stride))


@dataclass
class MaxPool(Layer):
    """Shrinks an image by keeping the largest value in each tile."""

    size: int = 2

    def forward(self, x: Array) -> tuple[Array, tuple[Array, Array]]:
        """y = the max of each tile"""
        y = windows(x, self.size, self.size).max(axis=(1, 2))  # (C, rows, columns, B)
        return y, (x, y)

    def backward(self, dy: Array, saved: tuple[Array, Array]) -> Array:
        """dx = dy at each tile's winner, shared equally in a tie, and 0 elsewhere"""
        x, y = saved
        won = windows(x, self.size, self.size) == y[:, None, None]
        share = dy / won.sum(axis=(1, 2), dtype=np.min_scalar_type(self.size**2))
        return add_windows(won * share[:, None, None], x.shape, self.size)

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape[:1], *_window_grid(shape, self.size, self.size))
