"""Fine-tuning on one person's drawings, without forgetting everyone else's."""

import copy
import math

import numpy as np

from ..model import Model
from .augment import augment
from .dataset import Dataset
from .lesson import Lesson, Material
from .recipes import Recipe
from .synthesis import synthesise
from .usual import teach

REHEARSED = 6000  # of the original digits, mixed in so that they are not forgotten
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
    steps = teach(model, rehearsed, [varied, taught, generated], recipe, recipe.least_steps, rng)
    return Lesson(model, steps, rehearsed)
