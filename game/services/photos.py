"""Reading one picture, so that it can be shown with what was read."""

from pathlib import Path
from typing import NamedTuple

from nn.arrays import Array
from nn.digits.evaluation import evaluate_stepwise
from nn.digits.formats.finding import find
from nn.digits.formats.opening import read_found
from nn.digits.model import Model
from nn.digits.reading import Reading
from nn.work import Work

SIDE = 1400  # pixels, at most


class Photo(NamedTuple):
    pixels: Array  # (height, width, 3)
    scale: float  # from the glyphs' boxes to `pixels`
    reading: Reading
    image: Array  # all of its ink as one symbol


def open_photo(path: Path, model: Model) -> Work[Photo]:
    from nn.digits.pictures import preview  # Pillow waits until there is a picture

    found = find(path)
    data = (yield from read_found(found, form=model.input)).data
    reading = (yield from evaluate_stepwise(model, data)).readings[0]
    pixels, scale = preview(found.files[0].source, SIDE)
    return Photo(pixels, scale, reading, data.images[0])
