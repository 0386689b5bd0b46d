"""Two well-known small networks, trained as their authors train them."""

import math
from collections.abc import Iterator

import numpy as np

from ...arrays import Array
from ...layers import Dense, Flatten, ReLU, Sigmoid, random_weights
from ...losses import squared_error
from ...network import Network
from ...optimisers import SGD
from ...training import Plan, Progress, check_finite, steady, train
from ..model import Model, Scaling
from .job import Job
from .setup import Setup
from .splitting import Splits

IMAGES_A_REPORT = 50


def set_up_two_layer(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    """After enesdemirelus/mnist-using-numpy: every step learns from every image.

    Taking away the mean image is our choice, and is worth several points: without it the steps
    zigzag across the one direction that all digits share.
    """
    recipe = job.recipe
    rows = splits.train.share(recipe.share, rng)
    mean_image = (rows.images.mean(axis=0) / 255).astype(np.float32)
    scaling = Scaling(28, 1 / 255, -mean_image)
    network = Network([Flatten(), Dense.random(784, 10, rng), ReLU(), Dense.random(10, 10, rng)])
    inputs = np.moveaxis(scaling(rows.images), -1, 0)  # scaled once, not at each of 500 steps
    plan = Plan(math.ceil(recipe.epochs), len(rows), steady, shard_size=recipe.shard_size)
    optimiser = SGD(network.parameters, recipe.learning_rate)
    steps = train(network, inputs, rows.labels, optimiser, plan, rng)
    return Setup(Model(network, scaling, input=rows.input), steps, rows)


def set_up_sigmoid(job: Job, splits: Splits, rng: np.random.Generator) -> Setup:
    """After elevenMiles/digit-recognizer-cpp: no biases, and one update for each image."""
    recipe = job.recipe
    rows = splits.train.share(recipe.share, rng)
    scaling = Scaling(20, 0.99 / 255, np.array(0.01, np.float32))
    lower, upper = (
        Dense(random_weights((outputs, inputs), math.sqrt(2 / (inputs + outputs)), rng))  # Xavier
        for inputs, outputs in ((400, 100), (100, 10))
    )
    updates = max(math.ceil(recipe.epochs * len(rows)), recipe.least_steps)

    def steps() -> Iterator[Progress]:
        inputs = scaling(rows.images).reshape(400, -1)
        passes = [rng.permutation(len(rows)) for _ in range(math.ceil(updates / len(rows)))]
        order = np.concatenate(passes)[:updates]
        for done in range(0, updates, IMAGES_A_REPORT):
            losses = [
                sigmoid_step(lower, upper, inputs[:, [i]], rows.labels[[i]], recipe.learning_rate)
                for i in order[done : done + IMAGES_A_REPORT]
            ]
            progress = Progress(done + len(losses), updates, float(np.mean(losses)))
            check_finite(progress.loss, progress.step)
            yield progress

    network = Network([Flatten(), lower, Sigmoid(), upper, Sigmoid()])
    return Setup(Model(network, scaling, input=rows.input), steps(), rows)


def sigmoid_step(lower: Dense, upper: Dense, x: Array, label: Array, rate: float) -> float:
    """One update by that project's rule, which is not quite the gradient."""
    sigmoid = Sigmoid()
    hidden, _ = sigmoid.forward(lower.forward(x)[0])
    out, _ = sigmoid.forward(upper.forward(hidden)[0])
    loss, error_out = squared_error(out, label)
    error_hidden = upper.backward(error_out, hidden)  # the gradient would include out's slope
    upper.weights -= upper.gradients(rate * sigmoid.backward(error_out, out), hidden)[0]
    lower.weights -= lower.gradients(rate * sigmoid.backward(error_hidden, hidden), x)[0]
    return float(loss[0])
