"""Telling a run that blew up from one that is only slow."""

import numpy as np

from ... import metrics
from ...errors import DivergedError
from ...work import Notice, finish
from ..evaluation import evaluate_stepwise
from .setup import Setup

LARGEST_WEIGHT = 300  # a healthy network's stay below 20 or so
LEAST_GAIN = 0.1  # of the way from guessing to being always right
WILDEST_RISE = 2  # of the loss over its first value; batches differ by less
CHECKED_SAMPLES = 500


def check_health(setup: Setup, losses: list[float]) -> list[Notice]:
    """Raises DivergedError, or returns what the user should know."""
    advice = "try a smaller learning rate"
    if not all((np.abs(p) < LARGEST_WEIGHT).all() for p in setup.model.network.parameters):
        raise DivergedError(f"training diverged: the weights grew without bound; {advice}")
    some = setup.trained_on.sample(CHECKED_SAMPLES, np.random.default_rng(0))
    counts = finish(evaluate_stepwise(setup.model, some)).confusion
    chance = 1 / np.count_nonzero(counts.sum(axis=1))
    if np.nanmean(metrics.class_accuracies(counts)) >= chance + LEAST_GAIN * (1 - chance):
        return []
    if max(losses) > WILDEST_RISE * losses[0]:
        raise DivergedError(f"training diverged: the loss leapt, and nothing was learnt; {advice}")
    return [Notice("It is no better than chance yet. Try a larger rate, or more epochs.")]


def tame(setup: Setup) -> None:
    """Brings a diverged network's weights back to numbers that can be run and drawn."""
    for parameter in setup.model.network.parameters:
        parameter[...] = np.nan_to_num(parameter).clip(-LARGEST_WEIGHT, LARGEST_WEIGHT)
