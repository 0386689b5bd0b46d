"""The race to 99% on MNIST: recipe `quick`, tuned PyTorch, and `quick` written in PyTorch."""

from pathlib import Path
from statistics import median
from typing import Any

from nn.digits.shipped import DATA_FOLDER

from .processes import Finished, has, run, train

SEEDS = range(5)


def measure(scratch: Path) -> dict[str, Any]:
    if not has("torch"):
        raise SystemExit("the race needs PyTorch: python -m pip install torch")
    runs: dict[str, list[Finished]] = {"quick": [], "torch_tuned": [], "quick_in_torch": []}
    for seed in SEEDS:  # in turn, so that a drifting machine treats all alike
        runs["quick"].append(train("quick", "--seed", seed))
        runs["torch_tuned"].append(run("-m", "benchmarks.torch_race", DATA_FOLDER, "tuned", seed))
        runs["quick_in_torch"].append(run("-m", "benchmarks.torch_twin", "quick", seed))
    figures: dict[str, Any] = {
        name: {
            "seconds": median(result["seconds"] for result in results),
            "accuracy": median(result["accuracy"] for result in results),
            "accuracies": [result["accuracy"] for result in results],
            "peak_mb": max(result.peak_mb for result in results),
        }
        for name, results in runs.items()
    }
    ours, theirs, twin = (figures[name]["seconds"] for name in runs)
    return {
        **figures,
        "ratio": ours / theirs,
        "recipe_ratio": twin / theirs,
        "engine_ratio": ours / twin,
    }
