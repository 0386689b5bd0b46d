"""Numbers by imaginary writers, on which the costs of cutting were chosen and are tested."""

import numpy as np

from nn.arrays import Array
from nn.digits.synthetic.handwriting import write_digit

HEIGHT = 0.4  # of the canvas
LINE_PITCH = 1.7  # in heights


def lone_digit(digit: int, rng: np.random.Generator) -> list[Array]:
    """Its strokes, one unit high, with its left edge and its middle at 0."""
    strokes = write_digit(digit, 1, rng).strokes(0)
    strokes = [stroke for stroke in strokes if np.ptp(stroke, axis=0).max() > 0]
    points = np.concatenate(strokes)
    (left, top), height = points.min(axis=0), np.ptp(points[:, 1])
    return [(stroke - [left, top + height / 2]) / height for stroke in strokes]


def written(
    text: str, rng: np.random.Generator, gap: float = 0.2, unevenness: float = 0.1
) -> list[list[Array]]:
    """Each digit's strokes, on a canvas. `gap` is their mean distance apart, in heights."""
    found = []
    for row, line in enumerate(text.split("\n")):
        x = 0.2
        for character in line:
            size = np.exp(unevenness * rng.normal())
            y = 1 + row * LINE_PITCH + 0.6 * unevenness * rng.normal()
            strokes = [stroke * size + [x, y] for stroke in lone_digit(int(character), rng)]
            x = np.concatenate(strokes)[:, 0].max() + gap + unevenness * rng.normal()
            found.append([stroke * HEIGHT for stroke in strokes])
    return found


def strokes_of(digits: list[list[Array]]) -> list[Array]:
    return [stroke for digit in digits for stroke in digit]


def any_number(length: int, rng: np.random.Generator) -> str:
    return "".join(map(str, rng.integers(10, size=length)))
