"""Recipes: each names a network and a way to train it. A user's own network is one more."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from ...errors import InputError
from ...layers import Layer, ReLU, Sigmoid, Tanh
from ...optimisers import SGD, Adam, Momentum, Muon, Optimiser
from ...training import rise_and_fall, steady
from ..dataset import INPUTS
from .checks import Check, number, one_of, whole_number, whole_numbers, yes_or_no

ACTIVATIONS: dict[str, type[Layer] | None] = {
    "relu": ReLU,
    "sigmoid": Sigmoid,
    "tanh": Tanh,
    "none": None,
}
OPTIMISERS: dict[str, type[Optimiser]] = {
    "sgd": SGD,
    "momentum": Momentum,
    "adam": Adam,
    "muon": Muon,
}
SCHEDULES = {"steady": steady, "rise-and-fall": rise_and_fall}
USUAL_RATES = {"sgd": 0.1, "momentum": 0.03, "adam": 0.003, "muon": 0.03}
MOST_WEIGHTS = 5_000_000
MOST_HIDDEN_LAYERS = 8
MOST_BATCH = 60_000


@dataclass(frozen=True)
class Recipe:
    name: str
    summary: str
    duration: str  # roughly, on two cores
    method: str = "usual"  # which of `run.METHODS` sets the run up

    # The network
    input_size: int = 28
    convolutions: tuple[tuple[int, int, int], ...] = ()  # filters, window, stride
    hidden: tuple[int, ...] = ()
    activation: str = "relu"
    folds: bool = False  # Abs follows the first convolution, in place of the activation
    start: float = 1  # the size of the first weights, as a share of the usual
    dropout: float = 0  # the share of each hidden layer that is silenced in training

    # The steps
    optimiser: str = "muon"
    learning_rate: float = 0.1
    schedule: str = "rise-and-fall"
    decay: float = 0.1  # Muon's pull of the weights towards 0
    batch_size: int = 64
    epochs: float = 1  # passes over the data, counting every sample that is looked at
    least_steps: int = 150  # so that a small file is learnt too
    screening: int = 1
    smoothing: float = 0.1
    shard_size: int = 32

    # The data
    input: str | None = None  # one of INPUTS; None leaves it to the data
    share: float = 1  # of the training rows
    augment: bool = False
    augment_was_asked: bool = False  # by the user; if not, it is only for handwritten digits
    repeats: int = 1  # of each real digit, so that generated ones do not swamp them
    synthetic: float = 0  # generated digits, for each real one
    doodles: float = 0  # generated non-digits, for each real digit
    redrawn: float = 0  # real digits passed through the normaliser, for each real one

    def adjusted(self, **changes: Any) -> "Recipe":
        """This recipe with a user's changes, which are checked."""
        fixed = [name for name in changes if name not in ADJUSTABLE.get(self.method, SETTINGS)]
        if fixed:
            raise InputError(f"recipe {self.name} has no {fixed[0].replace('_', ' ')} setting")
        changes = {name: SETTINGS[name](name, value) for name, value in changes.items()}
        if changes.get("optimiser", self.optimiser) != self.optimiser:
            changes.setdefault("learning_rate", USUAL_RATES[changes["optimiser"]])
        if changes.get("activation", self.activation) != self.activation:
            changes["folds"] = False  # what a user chooses is for every layer
        if "augment" in changes:
            changes["augment_was_asked"] = changes["augment"]
        if "epochs" in changes:
            changes["least_steps"] = 1
        recipe = replace(self, **changes)
        weights = sum(a * b for a, b in pairwise((self.input_size**2, *recipe.hidden, 10)))
        for is_fine, rule in (
            (0 < recipe.learning_rate < 1e9, "the learning rate must be above 0, and finite"),
            (0 < recipe.epochs <= 100_000, "epochs must be above 0, and at most 100,000"),
            (1 <= recipe.batch_size <= MOST_BATCH, f"the batch size must be 1 to {MOST_BATCH:,}"),
            (0 < recipe.share <= 1, "the share of the data must be above 0, and at most 1"),
            (0 <= recipe.dropout < 1, "dropout must be a share from 0 to under 1"),
            (all(size > 0 for size in recipe.hidden), "a hidden layer needs at least 1 neuron"),
            (len(recipe.hidden) <= MOST_HIDDEN_LAYERS, f"the limit is {MOST_HIDDEN_LAYERS} layers"),
            (weights <= MOST_WEIGHTS, f"the limit is {MOST_WEIGHTS:,} weights"),
        ):
            if not is_fine:
                raise InputError(rule)
        return recipe


SETTINGS: dict[str, Check] = {  # that a user may change
    "epochs": number,
    "learning_rate": number,
    "schedule": one_of(SCHEDULES),
    "batch_size": whole_number,
    "hidden": whole_numbers,
    "activation": one_of(ACTIVATIONS),
    "dropout": number,
    "optimiser": one_of(OPTIMISERS),
    "augment": yes_or_no,
    "share": number,
    "input": one_of(INPUTS),
}
# Recipes that follow a method of their own take only these changes.
ADJUSTABLE = {
    "two-layer": ("learning_rate", "epochs", "share", "input"),
    "sigmoid": ("learning_rate", "epochs", "share", "input"),
    "personal": ("learning_rate",),
    "symbols": ("learning_rate",),
}

QUICK = Recipe(
    "quick",
    "A small convolutional network that reaches 99% on MNIST in moments.",
    "1 second",
    input_size=24,
    convolutions=((12, 6, 3), (32, 3, 2)),
    hidden=(96,),
    folds=True,
    start=0.5,
    learning_rate=0.12,
    decay=0.16,
    batch_size=96,
    shard_size=96,
    epochs=1.75,
    screening=6,
    smoothing=0.2,
)
STANDARD = Recipe(
    "standard",
    "Adds generated handwriting and doodles, so it reads real drawings well.",
    "10 seconds",
    input_size=24,
    convolutions=((24, 6, 2), (48, 4, 2), (96, 3, 1)),
    learning_rate=0.05,
    batch_size=128,
    shard_size=64,
    epochs=2.5,
    screening=5,
    augment=True,
    synthetic=1,
    doodles=0.7,
)
BEST = Recipe(
    "best",
    "The shipped model: a deeper network, trained for much longer.",
    "20 minutes",
    convolutions=((32, 4, 2), (64, 3, 1), (96, 3, 2), (128, 3, 1), (192, 3, 1)),
    learning_rate=0.04,
    decay=0.04,
    batch_size=256,
    epochs=4.4,
    screening=5,
    smoothing=0.03,
    augment=True,
    repeats=17,
    synthetic=10,
    doodles=4,
    redrawn=1,
)
TWO_LAYER = Recipe(
    "two-layer",
    "The classic first network, 784-10-10, by plain gradient descent.",
    "17 seconds",
    method="two-layer",
    hidden=(10,),
    optimiser="sgd",
    learning_rate=0.5,
    schedule="steady",
    batch_size=MOST_BATCH,
    epochs=500,
    smoothing=0,
    shard_size=2000,
)
SIGMOID = Recipe(
    "sigmoid",
    "The 400-100-10 sigmoid network on a 20x20 grid, one image at a time.",
    "1 second",
    method="sigmoid",
    input_size=20,
    hidden=(100,),
    activation="sigmoid",
    optimiser="sgd",
    learning_rate=0.3,
    schedule="steady",
    batch_size=1,
    epochs=6,
    least_steps=3000,
    smoothing=0,
)
CUSTOM = Recipe(
    "custom",
    "Build your own network, and choose how it learns.",
    "you decide",
    hidden=(128,),
    optimiser="adam",
    learning_rate=USUAL_RATES["adam"],
    schedule="steady",
    decay=0,
    epochs=3,
    smoothing=0,
    shard_size=256,
)
PERSONAL = Recipe(
    "personal",
    "Fine-tunes the model in use on the drawings that you taught it.",
    "4 seconds",
    method="personal",
    optimiser="adam",
    learning_rate=0.001,
    batch_size=128,
    least_steps=300,
    smoothing=0,
    screening=2,
    synthetic=1,
    doodles=0.3,
)
SYMBOLS = Recipe(
    "symbols",
    "Learns symbols of your own, from a few examples of each.",
    "6 seconds",
    method="symbols",
    hidden=(256,),
    learning_rate=0.2,
    batch_size=256,
    epochs=5,
    smoothing=0.5,
    least_steps=60,
    shard_size=128,
)

RECIPES = {
    recipe.name: recipe
    for recipe in (STANDARD, QUICK, BEST, TWO_LAYER, SIGMOID, CUSTOM, PERSONAL, SYMBOLS)
}


def choose_recipe(name: str | None, **changes: Any) -> Recipe:
    """By name, with a user's changes. Someone who sets the hidden layers wants `custom`."""
    name = name or ("custom" if "hidden" in changes else "standard")
    if name not in RECIPES:
        raise InputError(f"there is no recipe {name}; choose from {', '.join(RECIPES)}")
    return RECIPES[name].adjusted(**changes)
