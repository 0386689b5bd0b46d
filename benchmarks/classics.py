"""The two classic recipes, beside plain float64 transcriptions of their formulas."""

import json
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from nn.digits.training.job import Job, usual_data
from nn.digits.training.recipes import RECIPES
from nn.digits.training.run import build
from nn.digits.training.splitting import read_and_split
from nn.work import finish

from .processes import run, train
from .transcriptions import sigmoid_by_formula, two_layer_by_formula


def measure(scratch: Path) -> dict[str, Any]:
    figures = {}
    for name in ("two-layer", "sigmoid"):
        ours, theirs = [], []
        for seed in range(5):
            ours.append(train(name, "--seed", seed))
            if seed < 3:
                theirs.append(run("-m", "benchmarks.classics", name)["seconds"])
        tests = [run("main.py", "evaluate", "--json", "--model", r["model"]) for r in ours]
        seconds = median(result["seconds"] for result in ours)
        figures[name] = {
            "seconds": seconds,
            "transcription_seconds": median(theirs),
            "speed_up": median(theirs) / seconds,
            "mnist_accuracy": median(test["accuracy"] for test in tests),
            "mnist_accuracies": [test["accuracy"] for test in tests],
        }
    return figures


def time_transcription(name: str) -> float:
    job = Job(RECIPES[name], usual_data(RECIPES[name]))
    splits = finish(read_and_split(job))
    weights = [p.astype(float) for p in build(job, splits).model.network.parameters]
    images, labels = splits.train.images, splits.train.labels
    start = time.perf_counter()
    if name == "sigmoid":
        rows = images[:, 4:24, 4:24].reshape(-1, 400) / 255 * 0.99 + 0.01
        for _ in range(6):
            sigmoid_by_formula(weights, rows, labels)
    else:
        rows = images.reshape(-1, 784) / 255
        two_layer_by_formula(weights, np.transpose(rows - rows.mean(axis=0)), labels)
    return time.perf_counter() - start


if __name__ == "__main__":
    print(json.dumps({"seconds": time_transcription(sys.argv[1])}))
