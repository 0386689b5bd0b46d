"""Fine-tuning on one person's drawings, without forgetting everyone else's."""

import copy
import math
from dataclasses import replace

import numpy as np

from ..model import Model
from .augment import augment
from .dataset import Dataset
from .lesson import Lesson, Material
from .recipes import Recipe
from .synthesis import synthesise
from .usual import teach

REHEARSED = 6000  # of the original digits, mixed in so that they are not forgotten
USUAL_STRETCH = 4  # the largest singular value of a first layer that Muon has trained
VARIATIONS = 3000  # of the taught drawings


def begin(recipe: Recipe, material: Material, rng: np.random.Generator) -> Lesson:
    """Always starts from the untaught base, so a drawing that is taken away is unlearnt."""
    assert material.base and material.taught
    base = material.base.base or material.base
    model = Model(copy.deepcopy(base.network), base.scaling, base=base)
    taught = material.taught
    copies = taught[np.arange(max(VARIATIONS, len(taught))) % len(taught)]
    varied = Dataset(augment(copies.images, rng).astype(np.uint8), copies.labels)
    rehearsed = material.train.sample(REHEARSED, rng)
    doodles = math.ceil(REHEARSED * recipe.doodles) if model.classes > 10 else 0
    generated = synthesise(math.ceil(REHEARSED * recipe.synthetic), doodles, rng)
    # A step must be in proportion to the weights, and some recipes leave them far larger.
    first = model.network.parameters[0]
    stretch = float(np.linalg.norm(first.reshape(len(first), -1), 2))
    recipe = replace(recipe, learning_rate=recipe.learning_rate * max(stretch / USUAL_STRETCH, 1))
    steps = teach(model, rehearsed, [varied, taught, generated], recipe, recipe.least_steps, rng)
    return Lesson(model, steps, rehearsed)
