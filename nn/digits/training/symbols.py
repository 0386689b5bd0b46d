"""Symbols of your own, from a few examples of each.

The shipped network's lower layers already know strokes, corners and loops. They stay as they are,
and see each image once. New layers on top of them learn from many variations of every example,
and from generated doodles, to which the answer is "none of these".
"""

import copy
import math

import numpy as np

from ...arrays import Array
from ...batches import as_columns
from ...cores import parallel_map, slices
from ...layers import Dense, Flatten, ReLU
from ...network import Network
from .. import shipped
from ..dataset import Dataset, join
from ..model import Model
from ..synthetic.synthesis import synthesise
from .job import Job
from .minibatch import follow
from .recipes import Recipe
from .setup import Setup
from .splitting import Splits
from .variations import variations

REPLACED = 2  # of the shipped layers with weights; those at the top care only for what digits need
VARIATIONS = 14_000  # in all, at most; more are hardly better, and take longer
VARIATIONS_A_CLASS = 1000
DOODLES = 1000  # fewer let scribbles pass for symbols, and more refuse unusual hands
HELD_BACK = 0.05  # of the variations, to calibrate with


def set_up(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    recipe, examples, base = job.recipe, splits.train, shipped.model()
    cut = [index for index, layer in enumerate(base.network.layers) if layer.parameters][-REPLACED]
    body = Network([*copy.deepcopy(base.network.layers[:cut]), Flatten()])
    head = _new_head(recipe, math.prod(base.shapes[cut]), len(examples.classes) + 1, rng)
    model = Model(Network([*body.layers, *head.layers]), base.scaling, classes=examples.classes)

    doodles = synthesise(0, DOODLES, rng).images
    none_of_these = Dataset(doodles, np.full(len(doodles), len(examples.classes)), examples.classes)
    varied = join([_vary_evenly(examples, rng), none_of_these])
    varied, validation = varied.split(math.ceil(HELD_BACK * len(varied)), rng)
    data = join([examples, varied])

    def features_of(part: slice) -> Array:
        return body(model.scaling(data.images[part])).T  # (samples, features)

    features = np.concatenate(parallel_map(features_of, slices(len(data), 64)))
    steps = max(math.ceil(recipe.epochs * len(data) / recipe.batch_size), recipe.least_steps)
    progress = follow(recipe, head, model.loss, features, data.labels, as_columns, steps, rng)
    return Setup(model, progress, examples, validation)


def _new_head(recipe: Recipe, features: int, classes: int, rng: np.random.Generator) -> Network:
    (neurons,) = recipe.hidden
    hidden, last = (
        Dense.random(features, neurons, rng),
        Dense.random(neurons, classes, rng, gain=0.1),
    )
    return Network([hidden, ReLU(), last])


def _vary_evenly(examples: Dataset, rng: np.random.Generator) -> Dataset:
    """Each class gets as many, so that one with few examples is not drowned out."""
    each = min(VARIATIONS // len(examples.classes), VARIATIONS_A_CLASS)
    parts = []
    for label in range(len(examples.classes)):
        rows = rng.permutation(np.flatnonzero(examples.labels == label))[:each]
        shares = np.bincount(np.arange(each) % len(rows))
        for row, share in zip(rows, shares.tolist(), strict=True):
            parts.append(variations(examples[row : row + 1], share, rng))
    return join(parts)
