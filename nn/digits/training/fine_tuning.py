"""Fine-tuning on one person's drawings, without forgetting everyone else's.

The taught drawings are mixed with ordinary digits, whose labels are the untaught model's own
answers. Those ask for no change, so only the lessons move the model, and only where they must.
"""

import copy
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...arrays import Array
from ...errors import InputError
from .. import shipped
from ..dataset import DIGITS, Dataset, join
from ..ink.morphology import centre_lines, resize
from ..ink.normalise import INK_LEVEL
from ..ink.pen import BOX, SIDE, redraw
from ..model import Model
from ..synthetic.handwriting import Paths, distort
from ..synthetic.synthesis import synthesise
from .job import Job
from .lesson_check import FEWEST_AGREEING, check_lessons, support
from .minibatch import follow
from .setup import Setup
from .splitting import Splits

REHEARSED = 3000  # of MNIST's digits, mixed in so that they are not forgotten
HELD_BACK = 3000  # of MNIST's digits, and as many generated ones, for the check
USUAL_WEIGHTS = 400_000  # a smaller network has time for more steps, and needs them
USUAL_STRETCH = 4  # the largest singular value of a first layer that Muon has trained
VARIATIONS = 6000  # of all the taught drawings together, at most
COPIES = 200  # variations of one drawing, at most
# How far a variation goes, beside an imaginary writer's. A drawing that looks like another digit,
# and has too few that agree, may be a slip: only its near variations take its label, and far ones
# fence it in by keeping the answer that they had.
ANY, NEAR, FAR = (0, 1.8), (0, 0.25), (0.5, 1.8)


def set_up(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    """Always starts from the untaught base, so a drawing that is taken away is unlearnt."""
    recipe, taught, start = job.recipe, splits.train, job.base or shipped.model()
    base = start.base or start
    if base.classes != DIGITS:
        raise InputError("recipe personal needs a model of the ten digits")
    for row in np.flatnonzero(~taught.images.any(axis=(1, 2)))[:1]:
        raise InputError(f"{splits.name_of(row)}: a blank drawing cannot be taught")
    model = Model(copy.deepcopy(base.network), base.scaling, base=base)

    mnist = shipped.mnist_train().sample(REHEARSED + HELD_BACK, rng)
    rehearsed, held_back = mnist[:REHEARSED], [mnist[REHEARSED:], synthesise(HELD_BACK, 0, rng)]
    doodles = math.ceil(REHEARSED * recipe.doodles) if model.can_say_none else 0
    generated = synthesise(math.ceil(REHEARSED * recipe.synthetic), doodles, rng)
    agreeing = support(base, taught)
    is_doubted: Array = ((agreeing > 0) & (agreeing < FEWEST_AGREEING)).sum(axis=0) > 0
    copies = min(math.ceil(VARIATIONS / len(taught)), COPIES)
    lessons = join(
        [
            taught,
            *vary(taught[~is_doubted], copies, ANY, rng),
            *vary(taught[is_doubted], math.ceil(copies / 2), NEAR, rng),
        ]
    )
    kept = join([rehearsed, generated, *vary(taught[is_doubted], copies, FAR, rng)]).images
    answers = base.outputs(kept)
    answers = answers if base.ends_in_sigmoid else base.probabilities(answers)
    images = np.concatenate([lessons.images, kept])
    labels = np.concatenate([np.eye(len(answers), dtype=np.float32)[lessons.labels], answers.T])

    # A step must be in proportion to the weights, and some recipes leave them far larger.
    first = model.network.parameters[0]
    stretch = float(np.linalg.norm(first.reshape(len(first), -1), 2))
    recipe = replace(recipe, learning_rate=recipe.learning_rate * max(stretch / USUAL_STRETCH, 1))
    count = round(recipe.least_steps * np.clip(USUAL_WEIGHTS / model.weight_count, 1, 6))
    steps = follow(recipe, model, images, labels, lambda rows, _: model.scaling(rows), count, rng)
    check = partial(check_lessons, model, taught, held_back, splits.name_of)
    return Setup(model, steps, rehearsed, check=check)


def vary(
    taught: Dataset, copies: int, boldness: tuple[float, float], rng: np.random.Generator
) -> Iterator[Dataset]:
    """Each drawing as the same hand might make it another day, with the standard pen."""
    for image, label in zip(taught.images, taught.labels, strict=True):
        lines = centre_lines(resize(image, 3 * SIDE, 3 * SIDE) > INK_LEVEL * image.max())
        points = np.tile(lines / (3 * BOX), (copies, 1, 1))
        loose = np.zeros(points.shape[:2], bool)
        change = distort(Paths(points, loose), rng).points - points
        points += rng.uniform(*boldness, (copies, 1, 1)) * change
        images = redraw(points.reshape(-1, 2), loose.ravel(), np.full(copies, len(lines)))
        yield Dataset(images, np.full(copies, label))
