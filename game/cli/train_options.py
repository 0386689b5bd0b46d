"""The options that only the `train` command has."""

import argparse
from pathlib import Path

from nn.digits.dataset import INPUTS
from nn.digits.training.recipes import ACTIVATIONS, OPTIMISERS, RECIPES, SCHEDULES


def layer_sizes(text: str) -> tuple[int, ...]:
    return () if text == "none" else tuple(map(int, text.split(",")))


def add_options(train: argparse.ArgumentParser) -> None:
    train.add_argument("--recipe", choices=RECIPES, help="default: standard; custom with --hidden")
    train.add_argument("--out", type=Path, metavar="FILE", help="save here, not on the shelf")
    add = train.add_argument_group("changes to the recipe").add_argument
    add("--epochs", type=float, metavar="N", help="passes over the data")
    add("--learning-rate", "--lr", type=float, metavar="RATE", help="the size of a step")
    add("--schedule", choices=SCHEDULES, help="how the rate changes over the run")
    add("--batch-size", type=int, metavar="N", help="samples a step")
    add("--hidden", type=layer_sizes, metavar="N,N", help="the hidden layers' sizes, or none")
    add("--activation", choices=ACTIVATIONS, help="of the hidden layers")
    add("--dropout", type=float, metavar="S", help="the share of each hidden layer to silence")
    add("--optimiser", "--optimizer", choices=OPTIMISERS, help="sets its usual rate too")
    add("--augment", action=argparse.BooleanOptionalAction, help="warp the digits at random")
    add("--share", type=float, metavar="S", help="how much of the data to use, from 0 to 1")
    add("--input", choices=INPUTS, help="normalise a data file's images, or learn them as they are")
