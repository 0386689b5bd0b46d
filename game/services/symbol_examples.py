"""The drawings in a set of symbols: making them, reading them, and learning from them."""

import json
import os
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from nn.arrays import Array
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.formats.finding import find
from nn.digits.formats.kinds import Kind
from nn.digits.formats.source import Source
from nn.digits.model import Model
from nn.digits.training.job import Job
from nn.digits.training.recipes import SYMBOLS
from nn.digits.training.run import run
from nn.errors import InputError, NewerFormatError
from nn.work import Work

VERSION = 1


def as_label(name: str) -> str:
    """A typed name, as a drawings file will give it back."""
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    return str(Drawing.from_json({"label": tidy, "strokes": []}).label) if tidy else ""


def new_example(strokes: list[Array], label: str) -> Drawing:
    """Its `id` keeps it apart from another that happens to be drawn just the same."""
    return Drawing(strokes, label, {"id": os.urandom(4).hex(), "version": VERSION})


def examples_at(path: Path) -> list[Drawing]:
    """From a drawings file, or a folder or zip of them."""
    examples = []
    for source in (file.source for file in find(path).files if file.kind is Kind.DRAWINGS):
        examples += filter(is_example, _drawings_in(source))
    if not examples:
        raise InputError(f"{path.name} holds no labelled drawings.")
    return examples


def learn(drawings: list[Drawing], seed: int) -> Work[Model]:
    data = replace(to_dataset(drawings), name="your symbols")
    return (yield from run(Job(SYMBOLS, data, seed))).model


def _drawings_in(source: Source) -> Iterable[Drawing]:
    for number, line in source.lines():
        try:
            yield parse(line)
        except (ValueError, TypeError, RecursionError) as error:
            raise source.error("this line is not a drawing that can be read", number) from error


def parse(text: str) -> Drawing:
    drawing = Drawing.from_json(json.loads(text))
    if drawing.extras.get("version", VERSION) > VERSION:
        raise NewerFormatError
    return drawing


def text_of(drawing: Drawing) -> str:
    return json.dumps(drawing.to_json())


def is_example(drawing: Drawing) -> bool:
    return drawing.label is not None and bool(drawing.strokes)
