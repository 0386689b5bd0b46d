"""Our own networks and optimisers in PyTorch, to tell the recipe's gain from the engine's.

python -m benchmarks.torch_twin quick|custom SEED
"""

import json
import math
import sys
import time
from collections.abc import Callable
from typing import Any

import torch

from nn.digits.shipped import DATA_FOLDER
from nn.digits.training.minibatch import MOST_VALIDATION
from nn.digits.training.recipes import RECIPES, SCHEDULES, Recipe
from nn.optimisers import Adam, Muon
from nn.screening import UNSCREENED

from .torch_race import load, scale


class Abs(torch.nn.Module):  # type: ignore[misc]  # the linters run without PyTorch
    def forward(self, x: Any) -> Any:
        return x.abs()


def build(recipe: Recipe) -> Any:
    layers: list[Any] = []
    channels, side = 1, recipe.input_size
    for filters, size, stride in recipe.convolutions:
        activation = Abs() if recipe.folds and not layers else torch.nn.ReLU(inplace=True)
        layers += [torch.nn.Conv2d(channels, filters, size, stride), activation]
        channels, side = filters, (side - size) // stride + 1
    layers.append(torch.nn.Flatten())
    width = channels * side * side
    for neurons in recipe.hidden:
        layers += [torch.nn.Linear(width, neurons), torch.nn.ReLU(inplace=True)]
        width = neurons
    layers.append(torch.nn.Linear(width, 10))
    for layer in layers:
        if hasattr(layer, "weight"):
            gain = 0.5 * recipe.start if layer.weight.ndim == 4 else recipe.start
            gain = 0.3 if layer is layers[-1] else gain
            torch.nn.init.normal_(layer.weight, std=gain * math.sqrt(2 / layer.weight[0].numel()))
            torch.nn.init.zeros_(layer.bias)
    return torch.nn.Sequential(*layers).to(memory_format=torch.channels_last)


def stepper(recipe: Recipe, network: Any) -> Callable[[float], None]:
    is_muon = recipe.optimiser == "muon"
    hidden = [p for p in network.parameters() if p.ndim > 1][:-1] if is_muon else []
    others = [p for p in network.parameters() if all(p is not h for h in hidden)]
    velocities = [torch.zeros_like(p) for p in hidden]
    adam = torch.optim.Adam(others, betas=(Adam.beta, Adam.beta_squares), fused=True)

    def step(pace: float) -> None:
        rate = pace * recipe.learning_rate
        adam.param_groups[0]["lr"] = rate * (Muon.adam_share if is_muon else 1)
        adam.step()
        with torch.no_grad():
            for weights, velocity in zip(hidden, velocities, strict=True):
                velocity.mul_(Muon.beta).add_(weights.grad)
                x = weights.grad.add(velocity, alpha=Muon.beta).flatten(1)
                x = x / (x.norm() + 1e-12)
                for _ in range(3):
                    gram = x @ x.T
                    mix = torch.addmm(gram, gram, gram, beta=-4.7750, alpha=2.0315)
                    x = torch.addmm(x, mix, x, beta=3.4445)
                weights.mul_(1 - rate * recipe.decay).sub_(x.view(weights.shape), alpha=rate)

    return step


def inputs(recipe: Recipe, images: Any) -> Any:
    middle = slice((28 - recipe.input_size) // 2, (28 + recipe.input_size) // 2)
    return scale(images[:, :, middle, middle])


def train(recipe: Recipe, images: Any, labels: Any) -> Any:
    network = build(recipe)
    step_optimiser, loss = stepper(recipe, network), torch.nn.functional.cross_entropy
    order = torch.cat([torch.randperm(len(images)) for _ in range(int(recipe.epochs) + 1)])
    steps = math.ceil(recipe.epochs * len(images) / (recipe.batch_size * recipe.screening))

    def deal(count: int) -> tuple[Any, Any]:
        nonlocal order
        rows, order = order[:count], order[count:]
        return inputs(recipe, images[rows]), labels[rows]

    picked = None
    for step in range(steps):
        done = (step + 0.5) / steps
        x, y = picked or deal(recipe.batch_size)
        if recipe.screening > 1 and done > UNSCREENED and step + 1 < steps:
            many, answers = deal(recipe.batch_size * recipe.screening)
            with torch.no_grad():
                losses = loss(network(many), answers, reduction="none")
            hardest = losses.topk(recipe.batch_size).indices
            picked = many[hardest], answers[hardest]  # for the next step
        network.zero_grad()
        loss(network(x), y, label_smoothing=recipe.smoothing).backward()
        step_optimiser(SCHEDULES[recipe.schedule](done))
    return network


def main(name: str, seed: str) -> None:
    recipe = RECIPES[name]
    # As many as ours learns from: it holds some back for validation.
    images, labels = (part[:-MOST_VALIDATION] for part in load(DATA_FOLDER, "train"))
    test_images, test_labels = load(DATA_FOLDER, "t10k")
    train(recipe, images[:2560], labels[:2560])  # PyTorch's lazy set-up stays off the clock
    torch.manual_seed(int(seed))
    start = time.perf_counter()
    network = train(recipe, images, labels)
    seconds = time.perf_counter() - start
    accuracy = (network(inputs(recipe, test_images)).argmax(1) == test_labels).double().mean()
    print(json.dumps({"seconds": seconds, "accuracy": accuracy.item()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
