"""Accuracy on real people's pictures, saved again in each of the ways that people save them."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from game.services.data import open_picture
from PIL import Image

from game.services.places import SHIPPED_MODEL
from nn.digits import model_file
from nn.digits.dataset import join
from nn.digits.reading import read

from .drawings import picture_sets
from .resaving import WAYS


def measure(folder: Path) -> dict[str, Any]:
    model = model_file.load(SHIPPED_MODEL)
    paths = [path for found in picture_sets(folder) for path in sorted(found.glob("[0-9]/*"))]
    clean = join([open_picture(print, path) for path in paths])
    figures = {"clean": read(model, clean.images).accuracy(clean.labels)}
    greys = [np.asarray(Image.open(path).convert("L")) / 255 for path in paths]
    inks = [np.abs(grey - np.median(grey)) for grey in greys]
    with tempfile.TemporaryDirectory() as scratch:
        for name, save in WAYS.items():
            images = []
            for ink in inks:
                save(ink, Path(scratch, name))
                images.append(open_picture(print, Path(scratch, name)).images)
            figures[name] = read(model, np.concatenate(images)).accuracy(clean.labels)
    return figures
