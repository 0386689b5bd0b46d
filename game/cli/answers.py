"""The three ways in which `classify` words a reading: for people, as JSON, and as CSV."""

import json
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from game.services.messages import printable
from nn.arrays import Array
from nn.digits.dataset import DIGITS
from nn.digits.ink.numbers import NOT_WRITING
from nn.digits.model import Model
from nn.digits.reading import Glyph, Reading

SHADES = " .:-=+*#%@"
FORMULA_STARTS = ("=", "+", "-", "@")

Wording: TypeAlias = Callable[[str, Reading, Model], list[str]]  # from a sample's name, its lines


def in_words(name: str, reading: Reading, model: Model) -> list[str]:
    return [f"{name}: {_answer(reading, model)}"]


def as_json(name: str, reading: Reading, model: Model) -> list[str]:
    record = {
        "source": name,
        "digit": reading.digit,
        "best": _best(reading),
        "probabilities": _shares(reading),
        "text": reading.text,
        "glyphs": list(map(_glyph, reading.glyphs)),
    }
    return [json.dumps(record)]


def csv_header(model: Model) -> str:
    return _row("source", "digit", "best", *(f"p{name}" for name in model.classes), "text")


def as_csv(name: str, reading: Reading, model: Model) -> list[str]:
    same_file = printable(f"./{name}" if name.lstrip().startswith(FORMULA_STARTS) else name)
    row = _row(same_file, reading.digit, _best(reading), *_shares(reading), reading.text)
    return row.split("\n")


def _best(reading: Reading) -> int | str:
    return DIGITS.index(reading.best) if reading.best in DIGITS else reading.best


def _shares(reading: Reading) -> list[float]:
    """Rounded down, so that they never add up to over 1."""
    return [int(share * 1e6) / 1e6 for share in reading.probabilities.tolist()]


def _glyph(glyph: Glyph) -> dict[str, object]:
    return {
        "text": glyph.text,
        "confidence": round(glyph.confidence, 6),
        "box": [round(float(edge), 4) for edge in glyph.box],
        "doubtful": glyph.doubtful,
    }


def _answer(reading: Reading, model: Model) -> str:
    if reading.text is None:
        refusal = "not a digit" if model.classes == DIGITS else "none of these"
        return refusal + f" ({reading.reason})" * (reading.reason != NOT_WRITING)
    doubts = [f"no. {number}" for number, glyph in enumerate(reading.glyphs, 1) if glyph.doubtful]
    remark = f"; doubtful: {', '.join(doubts)}" * (len(reading.glyphs) > 1 and bool(doubts))
    return f"{' / '.join(reading.text.splitlines())} ({reading.confidence:.0%}{remark})"


def _row(*values: object) -> str:
    return ",".join(map(_cell, values))


def _cell(value: object) -> str:
    """Text stays text in a spreadsheet, even in one that splits cells at semicolons."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',;"\n') else text


def text_art(image: Array, model: Model, reading: Reading) -> Iterator[str]:
    """The image, two rows of pixels to a line of text, with the likeliest bars beside it."""
    levels = image.reshape(14, 2, -1).mean(axis=1) * (len(SHADES) - 1) / 255
    shown = sorted(np.argsort(-reading.probabilities)[:10])
    shares = {model.classes[index]: float(reading.probabilities[index]) for index in shown}
    bars = iter(["", "", *(f"{c} {'#' * round(20 * p):.<20} {p:4.0%}" for c, p in shares.items())])
    for row in levels:
        yield f"{''.join(SHADES[round(level)] for level in row)}  {next(bars, '')}".rstrip()
