"""An example of a symbol is a line of a drawings file. A set keeps it as that text."""

import json
import os
import unicodedata

from nn.arrays import Array
from nn.digits.formats.drawings import Drawing
from nn.errors import NewerFormatError

VERSION = 1
NOT_A_DRAWING = (ValueError, TypeError, RecursionError)  # what `parse` raises

Examples = dict[str, str]  # the label of each line. A copy of a line counts once.


def as_label(name: str) -> str:
    """A typed name, as a drawings file will give it back."""
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    return str(Drawing.from_json({"label": tidy, "strokes": []}).label) if tidy else ""


def new_example(strokes: list[Array], label: str) -> Examples:
    """Its `id` keeps it apart from another that happens to be drawn just the same."""
    drawing = Drawing(strokes, label, {"id": os.urandom(4).hex(), "version": VERSION})
    return {text_of(drawing): label}


def parse(text: str) -> Drawing:
    drawing = Drawing.from_json(json.loads(text))
    if drawing.extras.get("version", VERSION) > VERSION:
        raise NewerFormatError
    return drawing


def text_of(drawing: Drawing) -> str:
    return json.dumps(drawing.to_json())


def label_of(drawing: Drawing) -> str:
    """Empty if it has no label or no ink, and so is an example of nothing."""
    return drawing.label if drawing.label and drawing.strokes else ""
