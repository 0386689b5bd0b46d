"""Recipe `personal`, writer by writer: taught 5 drawings a digit, and tested on the others."""

from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from game.services.material import MNIST, gather

from game.services.places import SHIPPED_MODEL
from nn.digits import model_file
from nn.digits.dataset import join
from nn.digits.formats.drawings import to_dataset
from nn.digits.reading import read
from nn.digits.training.recipes import PERSONAL
from nn.digits.training.run import Run

from .drawings import stroke_sets

TAUGHT = 5  # a writer's first drawings of each digit


def measure(folder: Path) -> dict[str, Any]:
    """Uses the largest set, whose drawings must name their `writer`."""
    base, mnist = model_file.load(SHIPPED_MODEL), gather(MNIST, print)
    drawings = max(stroke_sets(folder).values(), key=len)
    doodles = join([to_dataset(found) for found in stroke_sets(folder, labelled=False).values()])
    before = after = 0
    seconds, losses, refusals = [], [], []
    for writer in dict.fromkeys(drawing.extras["writer"] for drawing in drawings):
        own = to_dataset([drawing for drawing in drawings if drawing.extras["writer"] == writer])
        rows = np.concatenate([np.flatnonzero(own.labels == digit)[:TAUGHT] for digit in range(10)])
        others = own[np.setdiff1d(np.arange(len(own)), rows)]
        run = Run(PERSONAL, replace(mnist, base=base, taught=own[rows]))
        list(run)
        model, _ = run.finish()
        before += int((read(base, others.images).best != others.labels).sum())
        after += int((read(model, others.images).best != others.labels).sum())
        seconds.append(model.card.seconds)
        losses.append(100 * (base.card.mnist_accuracy - model.card.mnist_accuracy))
        refusals.append(float(read(model, doodles.images).refused.mean()))
    return {
        "writers": len(seconds),
        "errors_before": before,
        "errors_after": after,
        "errors_removed": 1 - after / max(before, 1),
        "mnist_points_lost": mean(losses),
        "doodles_refused": mean(refusals),
        "longest_seconds": max(seconds),
    }
