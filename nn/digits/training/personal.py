"""Fine-tuning on one person's drawings, without forgetting everyone else's."""

import copy
import math
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ..dataset import Dataset, join
from ..ink.morphology import centre_lines, resize
from ..ink.normalise import INK_LEVEL
from ..ink.pen import BOX, SIDE, redraw
from ..model import Model
from ..synthetic.handwriting import Paths, distort
from ..synthetic.synthesis import synthesise
from .lesson import Lesson, Material
from .recipes import Recipe
from .usual import teach

REHEARSED = 8000  # of the original digits, mixed in so that they are not forgotten
USUAL_WEIGHTS = 400_000  # a smaller network has time for more steps, and needs them
USUAL_STRETCH = 4  # the largest singular value of a first layer that Muon has trained
BOLDNESS = 1.8  # how far a variation may go, beside those of the imaginary writers
VARIATIONS = 6000  # of the taught drawings


def begin(recipe: Recipe, material: Material, rng: np.random.Generator) -> Lesson:
    """Always starts from the untaught base, so a drawing that is taken away is unlearnt."""
    assert material.base and material.taught
    base = material.base.base or material.base
    model = Model(copy.deepcopy(base.network), base.scaling, base=base)
    taught = material.taught
    if not taught.images.any(axis=(1, 2)).all():
        raise InputError("a blank drawing cannot be taught")
    varied = vary(taught, rng)
    rehearsed = material.train.sample(REHEARSED, rng)
    doodles = math.ceil(REHEARSED * recipe.doodles) if model.classes > 10 else 0
    generated = synthesise(math.ceil(REHEARSED * recipe.synthetic), doodles, rng)
    # A step must be in proportion to the weights, and some recipes leave them far larger.
    first = model.network.parameters[0]
    stretch = float(np.linalg.norm(first.reshape(len(first), -1), 2))
    recipe = replace(recipe, learning_rate=recipe.learning_rate * max(stretch / USUAL_STRETCH, 1))
    count = round(recipe.least_steps * np.clip(USUAL_WEIGHTS / model.weight_count, 1, 6))
    steps = teach(model, rehearsed, [varied, taught, generated], recipe, count, rng)
    return Lesson(model, steps, rehearsed)


def vary(taught: Dataset, rng: np.random.Generator) -> Dataset:
    """The drawings as the same hand might make them another day, with the standard pen."""
    copies = math.ceil(VARIATIONS / len(taught))
    parts = []
    for image, label in zip(taught.images, taught.labels, strict=True):
        lines = centre_lines(resize(image, 3 * SIDE, 3 * SIDE) > INK_LEVEL * image.max())
        points = np.tile(lines / (3 * BOX), (copies, 1, 1))
        loose = np.zeros(points.shape[:2], bool)
        change = distort(Paths(points, loose), rng).points - points
        points += rng.uniform(0, BOLDNESS, (copies, 1, 1)) * change
        images = redraw(points.reshape(-1, 2), loose.ravel(), np.full(copies, len(lines)))
        parts.append(Dataset(images, np.full(copies, label)))
    return join(parts)
