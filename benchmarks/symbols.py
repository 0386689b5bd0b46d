"""Your own symbols: learn the capitals from five writers, and read everyone else's.

The recipe's settings were chosen on two thirds of the writers. `unseen` is the score on the rest.
"""

import json
from pathlib import Path
from statistics import fmean
from time import perf_counter, process_time
from typing import Any

import numpy as np

from nn import digits
from nn.digits.formats.drawings import Drawing
from nn.digits.reading import read_images

from .real_sets import of_drawings

CHOICES, WRITERS = 3, 5


def measure(drawings: Path) -> dict[str, Any]:
    lines = (drawings.parent / "symbols" / "capitals.jsonl").read_text("utf-8").splitlines()
    capitals = [Drawing.from_json(json.loads(line)) for line in lines]
    data, unseen = of_drawings(capitals)
    doodles = digits.open_data(drawings / "doodles.jsonl")
    writers = np.array([drawing.extras["writer"] for drawing in capitals])
    order = np.random.default_rng(0).permutation(np.unique(writers))
    trials = []
    for chosen in order[: CHOICES * WRITERS].reshape(CHOICES, WRITERS):
        rows = [
            np.flatnonzero((writers == writer) & (data.labels == label))[0]
            for writer in chosen
            for label in np.unique(data.labels)
        ]
        started, cpu_started = perf_counter(), process_time()
        model = digits.train("symbols", data=data[np.array(rows)])
        seconds, cpu_seconds = perf_counter() - started, process_time() - cpu_started
        others = ~np.isin(writers, chosen)
        test = digits.evaluate(model, data[others])
        trials.append(
            {
                "accuracy": test.accuracy,
                "answered": test.answered,
                "unseen": float(test.right[unseen[others]].mean()),
                "doodles_refused": float(read_images(model, doodles.images).refused.mean()),
                "seconds": seconds,
                "cpu_seconds": cpu_seconds,
            }
        )
    means = {name: fmean(trial[name] or 0 for trial in trials) for name in trials[0]}
    return means | {"each": {str(n): trial["accuracy"] for n, trial in enumerate(trials, 1)}}
