"""The usual way to follow a recipe: build its network, gather its data, train in mini-batches."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from ...arrays import Array, Shape
from ...batches import Prepare
from ...convolution import Convolution
from ...layers import Dense, Dropout, Flatten, Layer
from ...network import Network
from ...optimisers import Muon
from ...training import Plan, Progress, train
from ..dataset import DIGITS, PIXELS, Dataset, join
from ..ink.normalise import from_inks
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
    recipe, real, validation = splits.treatment.suit(job.recipe), splits.train, None
    if len(real) >= FEWEST_TO_SPARE:
        real, validation = real.split(min(MOST_VALIDATION, len(real) // 10), rng)
    real = real.share(recipe.share, rng)
    model = Model(build_network(recipe, rng), _scaling(real, recipe.input_size), input=real.input)
    generated = generate(real, recipe, rng)
    samples = len(real) * recipe.repeats + sum(map(len, generated))
    count = math.ceil(recipe.epochs * samples / (recipe.batch_size * recipe.screening))
    steps = _steps(model, real, generated, recipe, max(count, recipe.least_steps), rng)
    return Setup(model, steps, real, validation)


def _scaling(data: Dataset, size: int) -> Scaling:
    """Brings the pixels to a mean of 0 and a deviation of 1. All ink is much like MNIST's."""
    mean, deviation = MNIST_MEAN, MNIST_DEVIATION
    if data.input == PIXELS:
        some = data.images[:: len(data) // MEASURED_IMAGES + 1]
        mean, deviation = float(some.mean()), max(float(some.std()), 1)
    return Scaling(size, 1 / deviation, np.array(-mean / deviation, np.float32))


def build_network(recipe: Recipe, rng: np.random.Generator) -> Network:
    def activation() -> list[Layer]:
        kind = ACTIVATIONS[recipe.activation]
        return [kind()] if kind else []

    layers: list[Layer] = []
    shape: Shape = (1, recipe.input_size, recipe.input_size)
    for filters, size, stride in recipe.convolutions:
        convolution = Convolution.random(shape[0], filters, size, rng, stride)
        convolution.weights *= 0.5  # a small start is soon outweighed by what is learnt
        shape = convolution.output_shape(shape)
        layers += [convolution, *activation()]
    layers.append(Flatten())
    width = math.prod(shape)
    for neurons in recipe.hidden:
        layers += [Dense.random(width, neurons, rng), *activation()]
        if recipe.dropout:
            layers.append(Dropout(recipe.dropout))
        width = neurons
    outputs = len(DIGITS) + bool(recipe.doodles)  # one more for "not a digit"
    return Network([*layers, Dense.random(width, outputs, rng, gain=0.3)])


def generate(real: Dataset, recipe: Recipe, rng: np.random.Generator) -> list[Dataset]:
    """What the recipe adds to the real samples."""
    parts = []
    if recipe.redrawn:
        chosen = real.sample(math.ceil(len(real) * recipe.redrawn), rng)
        parts.append(Dataset(from_inks(chosen.images), chosen.labels))
    if recipe.synthetic or recipe.doodles:
        count = int(np.clip(len(real), *GENERATED_FOR))
        parts.append(synthesise(int(count * recipe.synthetic), int(count * recipe.doodles), rng))
    return parts


def _steps(
    model: Model,
    real: Dataset,
    generated: list[Dataset],
    recipe: Recipe,
    steps: int,
    rng: np.random.Generator,
) -> Iterator[Progress]:
    """Only the real samples are augmented: generated ones are as varied as they should be."""
    data = join([real, *generated])
    rows = np.append(np.tile(np.arange(len(real)), recipe.repeats - 1), np.arange(len(data)))

    def prepare(rows: Array, rng: np.random.Generator) -> Array:
        images = data.images[rows]
        if recipe.augment:
            images[rows < len(real)] = augment(images[rows < len(real)], rng)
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
