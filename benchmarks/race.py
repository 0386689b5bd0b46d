"""The race to 99% on MNIST, against tuned PyTorch; and our recipes, against the same in PyTorch."""

import random
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from nn.digits.shipped import DATA_FOLDER

from .processes import Finished, has, run, train

SEEDS = 5
TRAINERS: dict[str, Callable[[int], Finished]] = {
    "quick": lambda seed: train("quick", "--seed", seed),
    "torch_tuned": lambda seed: run("-m", "benchmarks.torch_race", DATA_FOLDER, "tuned", seed),
    "quick_in_torch": lambda seed: run("-m", "benchmarks.torch_twin", "quick", seed),
    "custom": lambda seed: train("custom", "--seed", seed),
    "custom_in_torch": lambda seed: run("-m", "benchmarks.torch_twin", "custom", seed),
}


def measure(scratch: Path) -> dict[str, Any]:
    if not has("torch"):
        raise SystemExit("the race needs PyTorch: python -m pip install torch")
    seeds = random.sample(range(1_000_000), SEEDS)  # new each time, so that none can be picked
    # In turn, so that a drifting machine treats all alike.
    rounds = [[trainer(seed) for trainer in TRAINERS.values()] for seed in seeds]
    runs = dict(zip(TRAINERS, zip(*rounds, strict=True), strict=True))
    seconds = {name: median(result["seconds"] for result in runs[name]) for name in runs}
    figures = {
        name: {
            "seconds": seconds[name],
            "accuracy": median(result["accuracy"] for result in results),
            "accuracies": [result["accuracy"] for result in results],
            "peak_mb": max(result.peak_mb for result in results),
        }
        for name, results in runs.items()
    }
    return {
        "seeds": seeds,
        **figures,
        "ratio": seconds["quick"] / seconds["torch_tuned"],
        "recipe_ratio": seconds["quick_in_torch"] / seconds["torch_tuned"],
        "engine_ratio": seconds["quick"] / seconds["quick_in_torch"],
        "custom_ratio": seconds["custom"] / seconds["custom_in_torch"],
        "quick_off_the_clock_seconds": median(r.seconds - r["seconds"] for r in runs["quick"]),
    }
