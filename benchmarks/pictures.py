"""Answers right on real pictures, saved again in each of the ways that people save them."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from nn import digits

from .drawings import picture_sets
from .photos import PAPERS, any_scene, photo, shaded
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
    shares = {name: count / len(paths) for name, count in right.items()}
    return shares | {"shadows_refused": shadows_refused(np.random.default_rng(1))}


def shadows_refused(rng: np.random.Generator, count: int = 100) -> float:
    """Of made-up photos of a blank page, plain or ruled, under hard shadows."""
    scenes = (replace(any_scene(rng), paper=PAPERS[at % 3], height=130) for at in range(count))
    pages = (shaded(photo("", scene, rng), rng) for scene in scenes)
    return sum(digits.read(np.asarray(page)).refused for page in pages) / count
