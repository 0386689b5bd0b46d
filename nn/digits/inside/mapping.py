"""A flat map of a layer, on which images lie close if the layer answers them alike.

It is t-SNE (van der Maaten and Hinton, 2008): neighbours pull together, and all points push apart.
It never sees a label, so any clusters on it are the network's own.
"""

from dataclasses import dataclass

import numpy as np

from ...arrays import Array
from ...work import Status, Work

NEIGHBOURS = 14  # fewer break a cluster into crumbs, and more blur two together
PULL = 1.3  # against a push of 1; less leaves clusters in pieces, and more shrinks them to dots
FIRST_MOVES, LATER_MOVES = 350, 40  # a later map starts from the last, so that dots only drift
MOMENTUM = 0.8
RATE = 0.1  # for each point there is; much more, and they overshoot
NEAREST = 5  # the points that place a newcomer; fewer make it jump, more strand it between clusters


@dataclass(frozen=True, eq=False)
class Map:
    features: Array  # (points, features), each row of length 1
    places: Array  # (points, 2)

    @property
    def spots(self) -> Array:
        """The places, stretched to run from 0 to 1 both ways."""
        spots: Array = (self.places - self.places.min(axis=0)) / (
            np.ptp(self.places, axis=0) + 1e-9
        )
        return spots

    def spot_of(self, features: Array) -> Array:
        """Where one more image belongs: among those that are most like it."""
        distances = ((self.features - _directions(features.reshape(1, -1))) ** 2).sum(axis=1)
        nearest = np.argsort(distances)[:NEAREST]
        spot: Array = np.average(self.spots[nearest], 0, (distances[nearest] + 1e-6) ** -2)
        return spot


def draw_map(features: Array, earlier: Map | None, rng: np.random.Generator) -> Work[Map]:
    """`features` has a row for each image. An `earlier` map must be of the same images."""
    features = _directions(features)
    P = _affinities(features)
    y = earlier.places if earlier else rng.standard_normal((len(P), 2), np.float32)
    velocity = np.zeros_like(y)
    for _ in range(LATER_MOVES if earlier else FIRST_MOVES):
        yield Status("drawing the map")
        nearness = 1 / (1 + _squared_distances(y))
        np.fill_diagonal(nearness, 0)
        forces = (PULL * P - nearness / nearness.sum()) * nearness  # (points, points)
        gradient = 4 * (forces.sum(axis=1, keepdims=True) * y - forces @ y)
        velocity = MOMENTUM * velocity - RATE * len(y) * gradient
        y = y + velocity
    return Map(features, y)


def _directions(features: Array) -> Array:
    """Which neurons fire matters, and not how bold the ink was."""
    rows = np.nan_to_num(features).astype(np.float64)
    directions: Array = rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-12)
    return directions.astype(np.float32)


def _squared_distances(points: Array) -> Array:
    squares = (points * points).sum(axis=1)
    distances: Array = points @ (-2 * points.T) + squares + squares[:, None]
    return distances


def _affinities(features: Array) -> Array:
    """An equal share for each point's nearest neighbours, made mutual, and adding up to 1."""
    distances = _squared_distances(features)
    np.fill_diagonal(distances, np.inf)
    count = min(NEIGHBOURS, len(features) - 1)
    P = np.zeros_like(distances)
    np.put_along_axis(P, np.argpartition(distances, count, axis=1)[:, :count], 1, axis=1)
    mutual: Array = (P + P.T) / (2 * P.sum())
    return mutual
