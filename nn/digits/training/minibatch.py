"""The usual way to follow a recipe: build its network, gather its data, train in mini-batches."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from ...arrays import Array, Shape
from ...batches import Prepare
from ...convolution import Convolution
from ...layers import Abs, Dense, Dropout, Flatten, Layer
from ...network import Network
from ...optimisers import Muon
from ...training import Plan, Progress, train
from ..dataset import DIGITS, PIXELS, Dataset, join, share_of
from ..ink.normalise import from_inks
from ..ink.pen import SIDE
from ..model import Model, Scaling
from ..synthetic.augment import augment
from ..synthetic.synthesis import synthesise
from .job import Job
from .recipes import ACTIVATIONS, OPTIMISERS, SCHEDULES, Recipe
from .setup import Setup
from .splitting import Splits

MNIST_MEAN, MNIST_DEVIATION = 33.3, 78.6
MEASURED_IMAGES = 2000  # for the mean and the deviation of other pixels
MOST_VALIDATION = 1000
FEWEST_TO_SPARE = 500  # with fewer rows than this, none are held back for validation
GENERATED_FOR = (1000, 60_000)  # generated data is in proportion to the real, within these counts


def set_up(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    """It works with row numbers, since to copy all of MNIST would be a tenth of `quick`'s time."""
    recipe, real = splits.treatment.suit(job.recipe), splits.train
    rows, validation = np.arange(len(real)), None
    if len(real) >= FEWEST_TO_SPARE:
        rows, held = real.split_rows(min(MOST_VALIDATION, len(real) // 10), rng)
        validation = real[held]
    if recipe.share < 1:
        rows = share_of(rows, recipe.share, rng)
    scaling = _scaling(real[rows[:: len(rows) // MEASURED_IMAGES + 1]], recipe.input_size)
    model = Model(build_network(recipe, rng), scaling, input=real.input)
    return Setup(model, _steps(model, real, rows, recipe, rng), real, validation, rows=rows)


def _scaling(some: Dataset, size: int) -> Scaling:
    """Brings the pixels to a mean of 0 and a deviation of 1. All ink is much like MNIST's."""
    mean, deviation = MNIST_MEAN, MNIST_DEVIATION
    if some.input == PIXELS:
        mean, deviation = float(some.images.mean()), max(float(some.images.std()), 1)
    return Scaling(size, 1 / deviation, np.array(-mean / deviation, np.float32))


def build_network(recipe: Recipe, rng: np.random.Generator) -> Network:
    def activation() -> list[Layer]:
        kind = ACTIVATIONS[recipe.activation]
        return [kind()] if kind else []

    layers: list[Layer] = []
    shape: Shape = (1, recipe.input_size, recipe.input_size)
    for filters, size, stride in recipe.convolutions:
        convolution = Convolution.random(shape[0], filters, size, rng, stride)
        convolution.weights *= 0.5 * recipe.start  # small, so that learning soon outweighs it
        shape = convolution.output_shape(shape)
        layers += [convolution, *([Abs()] if recipe.folds and not layers else activation())]
    layers.append(Flatten())
    width = math.prod(shape)
    for neurons in recipe.hidden:
        layers += [Dense.random(width, neurons, rng, recipe.start), *activation()]
        if recipe.dropout:
            layers.append(Dropout(recipe.dropout))
        width = neurons
    outputs = len(DIGITS) + bool(recipe.doodles)  # one more for "not a digit"
    return Network([*layers, Dense.random(width, outputs, rng, gain=0.3)])


def generate(real: Dataset, rows: Array, recipe: Recipe, rng: np.random.Generator) -> list[Dataset]:
    """What the recipe adds to those rows of the real samples."""
    parts = []
    if recipe.redrawn:
        chosen = real[share_of(rows, recipe.redrawn, rng)]
        parts.append(Dataset(from_inks(chosen.images), chosen.labels))
    if recipe.synthetic or recipe.doodles:
        count = int(np.clip(len(rows), *GENERATED_FOR))
        parts.append(synthesise(int(count * recipe.synthetic), int(count * recipe.doodles), rng))
    return parts


def _steps(
    model: Model, real: Dataset, rows: Array, recipe: Recipe, rng: np.random.Generator
) -> Iterator[Progress]:
    """Only the real samples are augmented: generated ones are as varied as they should be."""
    data = join([real, *generate(real, rows, recipe, rng)])
    rows = np.append(np.tile(rows, recipe.repeats), np.arange(len(real), len(data)))
    looked_at = recipe.batch_size * recipe.screening
    steps = max(math.ceil(recipe.epochs * len(rows) / looked_at), recipe.least_steps)

    def prepare(rows: Array, rng: np.random.Generator) -> Array:
        images = data.images.take(rows, axis=0)
        if recipe.augment:
            images[rows < len(real)] = augment(images[rows < len(real)], rng)
        if recipe.convolutions:  # want the batch last in memory, and bytes are quickest to move
            middle = images[:, *model.scaling.middle(SIDE)]
            images = middle.transpose(1, 2, 0).copy().transpose(2, 0, 1)
        return model.scaling(images)

    return follow(recipe, model.network, model.loss, rows, data.labels[rows], prepare, steps, rng)


def follow(
    recipe: Recipe,
    network: Network,
    loss: Callable[[Array, Array, float], tuple[Array, Array]],
    samples: Array,
    labels: Array,
    prepare: Prepare,
    steps: int,
    rng: np.random.Generator,
) -> Iterator[Progress]:
    """`nn.train`, with the recipe's optimiser, loss and batches."""
    optimiser = OPTIMISERS[recipe.optimiser](network.parameters, recipe.learning_rate)
    if isinstance(optimiser, Muon):
        optimiser.decay = recipe.decay
    plan = Plan(
        steps,
        recipe.batch_size,
        SCHEDULES[recipe.schedule],
        loss=lambda outputs, labels: loss(outputs, labels, recipe.smoothing),
        screening=recipe.screening,
        shard_size=recipe.shard_size,
    )
    return train(network, samples, labels, optimiser, plan, rng, prepare)
