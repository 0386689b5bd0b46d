"""Watching a model learn: its curves, and snapshots of it."""

import math
import time

import numpy as np

from ... import metrics
from ...training import Progress, check_finite
from ..dataset import Dataset
from ..reading import read_images
from .events import Curve, CurvePoint, Snapshot
from .recipes import Recipe
from .setup import Setup

TRAIN_SAMPLES, HELD_OUT_SAMPLES = 500, 1000  # scored for each point of a curve
FEWEST_POINTS, MOST_POINTS = 20, 150
EARLY_GROWTH = 3  # the first points fall at steps 1, 3, 9..., since a blow-up comes early
WATCHING_SHARE = 0.15  # of the work of training
SHOWN = 21  # samples in a snapshot
WEIGHTS_A_SECOND = 1e6  # a snapshot may be sent to another process, so large ones are rarer


class Watcher:
    """Points fall on set steps, never by the clock, so that a seed gives the same curves."""

    def __init__(self, recipe: Recipe, setup: Setup, test: Dataset) -> None:
        rng = np.random.default_rng(0)
        self._model, self._curve = setup.model, Curve()
        self._trained_on = setup.some_learnt(TRAIN_SAMPLES, rng)
        self._held_out = (setup.validation or test).sample(HELD_OUT_SAMPLES, rng)
        self._held_out_name = "validation" if setup.validation else "test"
        self._passes_a_step = recipe.batch_size * (2 + recipe.screening)  # backward costs two
        self._next_snapshot = 0.0

    @property
    def curve(self) -> Curve:
        return self._curve

    def watch(self, progress: Progress) -> None:
        """Adds a point to the curve, if one is due."""
        step, steps, _ = progress
        points = self._curve.points
        affordable = (
            WATCHING_SHARE * steps * self._passes_a_step / (TRAIN_SAMPLES + HELD_OUT_SAMPLES)
        )
        gap = math.ceil(steps / np.clip(affordable, FEWEST_POINTS, MOST_POINTS))
        if (
            not points
            or step == steps
            or step >= min(points[-1].step + gap, EARLY_GROWTH * points[-1].step)
        ):
            point = CurvePoint(step, *self._score(self._trained_on), *self._score(self._held_out))
            check_finite(point.train_loss + point.held_out_loss, step)
            self._curve = Curve((*points, point), steps, self._held_out_name)

    def snapshot(self) -> Snapshot | None:
        """If one is due."""
        if time.perf_counter() < self._next_snapshot:
            return None
        self._next_snapshot = time.perf_counter() + self._model.weight_count / WEIGHTS_A_SECOND
        shown = self._held_out[:SHOWN]
        return Snapshot(
            self._model, self._curve, shown, read_images(self._model, shown.images).best
        )

    def _score(self, data: Dataset) -> tuple[float, float]:
        labels = data.labels_in(self._model.classes)
        known = labels < len(self._model.classes)
        with np.errstate(all="ignore"):  # a blow-up is reported once, by `check_finite`
            outputs = self._model.outputs(data.images[known])
            losses, _ = self._model.loss(outputs, labels[known])
        guesses = outputs[: len(self._model.classes)].argmax(axis=0)
        return float(losses.mean()), metrics.accuracy(guesses, labels[known])
