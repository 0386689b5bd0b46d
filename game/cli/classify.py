"""The `classify` command."""

import re
from argparse import Namespace
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np

from game.services.messages import printable
from game.services.user_folder import UserFolder
from nn.arrays import Array
from nn.digits.dataset import DIGITS, Skipped
from nn.digits.evaluation import evaluate_stepwise
from nn.digits.formats.finding import Found, find
from nn.digits.formats.kinds import Kind
from nn.digits.formats.opening import Opened, read_found
from nn.digits.formats.source import Source
from nn.digits.ink.numbers import NOT_WRITING
from nn.digits.model import Model
from nn.digits.reading import Glyph, Reading
from nn.errors import InputError
from nn.work import Event, Work, relay

from . import outputs
from .console import Console
from .inputs import chosen_model, expanded, on_every_core

SHADES = " .:-=+*#%@"
FORMULA_STARTS = ("=", "+", "-", "@")


def run(options: Namespace, user: UserFolder, console: Console) -> None:
    if options.csv and options.json:
        raise InputError("choose --csv or --json, not both")
    _, model = chosen_model(user, options.model)
    opened = console.follow(_open_all(list(expanded(options.paths)), model.input))
    views = _views(opened, options.figures) if options.figures else {}
    if options.figures:
        outputs.check_free(
            options.figures, [path.name for path, _ in views.values()], options.force
        )
    readings = console.follow(evaluate_stepwise(model, opened.data)).readings
    if options.figures:
        marked = ((path, source, readings[index]) for index, (path, source) in views.items())
        console.follow(outputs.figures().save_marked(marked, options.force))
        if not views:
            console.note("There are no figures: only pictures get one.")
    is_one_picture = len(readings) == 1 and opened.files[0][0].kind is Kind.PICTURE
    if options.csv:
        console.line(_row("source", "digit", "best", *(f"p{c}" for c in model.classes), "text"))
    for index, name in enumerate(opened.sample_names()):
        reading = readings[index]
        shares = (np.floor(reading.probabilities.astype(float) * 1e6) / 1e6).tolist()
        best = DIGITS.index(reading.best) if reading.best in DIGITS else reading.best
        if options.csv:
            same_file = f"./{name}" if name.lstrip().startswith(FORMULA_STARTS) else name
            for line in _row(
                printable(same_file), reading.digit, best, *shares, reading.text
            ).split("\n"):
                console.line(line)
            continue
        record = {"source": name, "digit": reading.digit, "best": best, "probabilities": shares}
        shows_art = is_one_picture and console.is_terminal and len(reading.glyphs) < 2
        art = text_art(opened.data.images[0], model, reading) if shows_art else ()
        record |= {"text": reading.text, "glyphs": list(map(_glyph, reading.glyphs))}
        console.result(record, *art, f"{name}: {_answer(reading, model)}")


def _open_all(paths: list[Path], form: str) -> Work[Opened]:
    """A bad picture in a folder is skipped. One that was asked for by name is an error."""
    finds = [find(path) for path in paths]
    files = [file for found in finds for file in found.files]
    skipped = [item for found in finds for item in found.skipped]
    asked_for = set(map(str, paths))

    def insist(event: Event) -> None:
        if isinstance(event, Skipped) and event.name in asked_for:
            raise InputError(f"{event.name}: {event.reason}")

    return relay(read_found(Found(paths[0], files, skipped), on_every_core, form), insist)


def _views(opened: Opened, folder: Path) -> dict[int, tuple[Path, Source]]:
    """For each sample that is a picture: where its figure goes. Two never share a name."""
    views, taken, index = {}, set(), 0
    for file, samples in opened.files:
        if file.kind is Kind.PICTURE:
            stem = re.sub(r"[^\w .-]", "_", file.source.path.stem)[:100]
            names = (f"{stem}.read{f'-{number}' * (number > 1)}.png" for number in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            views[index] = folder / name, file.source
        index += samples
    return views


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
