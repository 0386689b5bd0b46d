"""Fine-tuning on one person's drawings, without forgetting everyone else's.

The taught drawings are mixed with ordinary digits, whose labels are the untaught model's own
answers. Those ask for no change, so only the lessons move the model, and only where they must.

Only the head of the network learns. The layers below it see each image once, so there is time to
rehearse many digits, and what they have learnt of strokes and loops cannot be spoilt.
"""

import copy
import math
from dataclasses import replace
from functools import partial

import numpy as np

from ...arrays import Array
from ...batches import as_columns
from ...cores import parallel_map, slices
from ...errors import InputError
from ...network import Network
from .. import shipped
from ..dataset import DIGITS, Dataset, join
from ..ink.morphology import centre_lines, resize
from ..ink.normalise import INK_LEVEL
from ..ink.pen import BOX, SIDE, redraw
from ..model import Model
from ..synthetic.augment import augment
from ..synthetic.handwriting import Paths, distort
from ..synthetic.synthesis import synthesise
from .job import Job
from .lesson_check import check_lessons, is_lone, support
from .minibatch import follow
from .setup import Setup
from .splitting import Splits

HEAD = 2  # layers with weights that learn; one cannot tell a lesson from its neighbours
REHEARSED = 6000  # of MNIST's digits; with fewer, the model drifts in the gaps between them
HELD_BACK = 3000  # of MNIST's digits, and as many generated ones, for the check
USUAL_STRETCH = 4  # the largest singular value of a layer that Muon has trained
VARIATIONS = 3000  # of all the taught drawings together, at most
COPIES = 200  # variations of one drawing, at most
# How far a variation goes, beside an imaginary writer's. A drawing that looks like another digit,
# and has too few that agree, may be a slip: only its near variations take its label, and far ones
# fence it in by keeping the answer that they had.
ANY, NEAR, FAR = (0, 1), (0, 0.25), (0.5, 1.8)


def set_up(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    """Always starts from the untaught base, so a drawing that is taken away is unlearnt."""
    recipe, taught, start = job.recipe, splits.train, job.base or shipped.model()
    base = start.base or start
    if base.classes != DIGITS:
        raise InputError("recipe personal needs a model of the ten digits")
    for row in np.flatnonzero(~taught.images.any(axis=(1, 2)))[:1]:
        raise InputError(f"{splits.name_of(row)}: a blank drawing cannot be taught")
    model = Model(copy.deepcopy(base.network), base.scaling, base=base)
    body, head = _body_and_head(model.network)

    mnist = shipped.mnist_train().sample(REHEARSED + HELD_BACK, rng)
    rehearsed, held_back = mnist[:REHEARSED], [mnist[REHEARSED:], synthesise(HELD_BACK, 0, rng)]
    doodles = math.ceil(REHEARSED * recipe.doodles) if model.can_say_none else 0
    generated = synthesise(math.ceil(REHEARSED * recipe.synthetic), doodles, rng)
    lessons, fences = _lessons_and_fences(taught, rng)
    # The base knows its own training digits too well: warped, they lie nearer to its doubts.
    warped = augment(rehearsed.images, rng)
    images = np.concatenate([lessons.images, warped, join([generated, *fences]).images])

    def features_of(part: slice) -> Array:
        return np.moveaxis(body(model.scaling(images[part])), -1, 0)  # (samples, ...)

    features = np.concatenate(parallel_map(features_of, slices(len(images), 64)))
    outputs = np.hstack([head(as_columns(features[p], rng)) for p in slices(len(images), 256)])
    labels = (outputs if base.ends_in_sigmoid else base.probabilities(outputs)).T
    labels[: len(lessons)] = np.eye(len(outputs))[lessons.labels]

    # A step must be in proportion to the weights, and some recipes leave them far larger.
    first = head.parameters[0]
    stretch = float(np.linalg.norm(first.reshape(len(first), -1), 2))
    recipe = replace(recipe, learning_rate=recipe.learning_rate * max(stretch / USUAL_STRETCH, 1))
    steps = follow(recipe, head, model.loss, features, labels, as_columns, recipe.least_steps, rng)
    check = partial(check_lessons, model, taught, held_back, splits.name_of)
    return Setup(model, steps, rehearsed, check=check)


def _body_and_head(network: Network) -> tuple[Network, Network]:
    """Its lower and its upper layers. They share its weights, so to train one is to train it."""
    learners = [index for index, layer in enumerate(network.layers) if layer.parameters]
    cut = learners[-HEAD:][0]
    return Network(network.layers[:cut]), Network(network.layers[cut:])


def _lessons_and_fences(taught: Dataset, rng: np.random.Generator) -> tuple[Dataset, list[Dataset]]:
    """Variations that take their drawing's label, and others that keep the answer they had."""
    judge = shipped.model()
    copies = min(math.ceil(VARIATIONS / len(taught)), COPIES)
    lessons, fences = [taught], []
    for row, agreeing in enumerate(support(judge, taught).T):
        image, label = taught.images[row], taught.labels[row]
        if is_lone(agreeing):
            lessons.append(vary(image, label, math.ceil(copies / 2), NEAR, rng))
            fences.append(vary(image, label, copies, FAR, rng))
        else:
            # A bold variation may turn into some other digit, and must not be taught as this one.
            varied = vary(image, label, copies, ANY, rng)
            seen_as = judge.outputs(varied.images)[: len(DIGITS)].argmax(axis=0)
            lessons.append(varied[(seen_as == label) | (agreeing[seen_as] > 0)])
    return join(lessons), fences


def vary(
    image: Array, label: int, copies: int, boldness: tuple[float, float], rng: np.random.Generator
) -> Dataset:
    """A drawing as the same hand might make it on other days, with the standard pen."""
    lines = centre_lines(resize(image, 3 * SIDE, 3 * SIDE) > INK_LEVEL * image.max())
    points = np.tile(lines / (3 * BOX), (copies, 1, 1))
    loose = np.zeros(points.shape[:2], bool)
    change = distort(Paths(points, loose), rng).points - points
    points += rng.uniform(*boldness, (copies, 1, 1)) * change
    images = redraw(points.reshape(-1, 2), loose.ravel(), np.full(copies, len(lines)))
    return Dataset(images, np.full(copies, label))
