"""Telling a run that blew up from one that is only slow."""

import numpy as np

from ... import metrics
from ...arrays import Array
from ...errors import DivergedError
from ...work import Notice, finish
from ..evaluation import evaluate_stepwise
from .setup import Setup

LARGEST_WEIGHT = 300  # a healthy network's stay below 20 or so
LEAST_GAIN = 0.1  # of the way from guessing to being always right
FARTHEST_CRAWL = 0.5  # of the weights' size: a run that moved further was not too slow
CHECKED_SAMPLES = 500


def check_health(setup: Setup, start: list[Array]) -> list[Notice]:
    """`start` is the first weights. Raises DivergedError, or returns what the user should know."""
    advice = "try a smaller learning rate"
    if not all((np.abs(p) < LARGEST_WEIGHT).all() for p in setup.model.network.parameters):
        raise DivergedError(f"training diverged: the weights grew without bound; {advice}")
    some = setup.some_learnt(CHECKED_SAMPLES, np.random.default_rng(0))
    counts = finish(evaluate_stepwise(setup.model, some)).confusion
    chance = 1 / np.count_nonzero(counts.sum(axis=1))
    if np.nanmean(metrics.class_accuracies(counts)) >= chance + LEAST_GAIN * (1 - chance):
        return []
    pairs = zip(setup.model.network.parameters, start, strict=True)
    moved = sum(np.square(now - first).sum() for now, first in pairs)
    if moved > FARTHEST_CRAWL**2 * sum(np.square(first).sum() for first in start):
        raise DivergedError(f"training diverged: it took long steps, and learnt nothing; {advice}")
    return [Notice("It is no better than chance yet. Try a larger rate, or more epochs.")]


def tame(setup: Setup) -> None:
    """Brings a diverged network's weights back to numbers that can be run and drawn."""
    for parameter in setup.model.network.parameters:
        parameter[...] = np.nan_to_num(parameter).clip(-LARGEST_WEIGHT, LARGEST_WEIGHT)
