"""Answers right on real pictures, saved again in each of the ways that people save them."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from nn import digits

from .drawings import picture_sets
from .resaving import WAYS


def measure(folder: Path) -> dict[str, Any]:
    paths = [path for found in picture_sets(folder) for path in sorted(found.glob("[0-9]/*"))]
    right = dict.fromkeys(("clean", *WAYS), 0)
    with tempfile.TemporaryDirectory() as scratch:
        for path in paths:
            grey = np.asarray(Image.open(path).convert("L")) / 255
            right["clean"] += digits.read(path).text == path.parent.name
            for name, save in WAYS.items():
                save(np.abs(grey - np.median(grey)), Path(scratch, name))
                right[name] += digits.read(Path(scratch, name)).text == path.parent.name
    return {name: count / len(paths) for name, count in right.items()}
