"""The `classify` command."""

import csv
import sys
from argparse import Namespace

import numpy as np

from game.services.data import is_picture, pieces_to_test, read_pieces
from game.services.home import Home
from nn.arrays import Array
from nn.digits.reading import Reading, read
from nn.errors import InputError

from .choices import chosen_model
from .console import Console

SHADES = " .:-=+*#%@"


def run(options: Namespace, home: Home, console: Console) -> None:
    if options.csv and options.json:
        raise InputError("choose --csv or --json, not both")
    _, model = chosen_model(home, options.model)
    pieces = [piece for path in options.paths for piece in pieces_to_test(path)]
    parts = list(read_pieces(pieces, console.progress))
    images = np.concatenate([samples.images for _, samples in parts])
    readings = read(model, images, lambda done: console.progress(f"classifying: {done:.0%}"))
    names = (piece.sample_name(i) for piece, samples in parts for i in range(len(samples)))
    shows_art = len(pieces) == 1 and is_picture(pieces[0].source) and sys.stdout.isatty()
    table = csv.writer(sys.stdout, lineterminator="\n")
    console.clear()
    if options.csv:
        table.writerow(["source", "digit", "best", *(f"p{digit}" for digit in range(10))])
    for index, name in enumerate(names):
        reading = readings[index]
        shares = (np.floor(reading.probabilities.astype(float) * 1e6) / 1e6).tolist()
        if options.csv:
            table.writerow([_as_text(name), reading.digit, reading.best, *shares])
            continue
        record = {"source": name, "digit": reading.digit, "best": reading.best}
        answer = "not a digit" if reading.refused else f"{reading.best} ({reading.confidence:.0%})"
        art = text_art(images[index], reading) if shows_art else ""
        console.result({**record, "probabilities": shares}, f"{art}{name}: {answer}")


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula; `./` names the same file."""
    return f"./{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def text_art(image: Array, reading: Reading) -> str:
    """The image, two rows of pixels to a line of text, with the bars beside it."""
    levels = image.reshape(14, 2, -1).mean(axis=1) * (len(SHADES) - 1) / 255
    bars = [
        f"{d} {'#' * round(20 * float(p)):.<20} {p:4.0%}"
        for d, p in enumerate(reading.probabilities)
    ]
    lines = ("".join(SHADES[round(level)] for level in row) for row in levels)
    return "".join(
        f"{line}  {bar}".rstrip() + "\n"
        for line, bar in zip(lines, ["", "", *bars, "", ""], strict=True)
    )
