"""What only a name can say: a picture's label, a file's part, and which IDX files are a pair."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePath

from .source import Source

WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Only these may stand before the digit: in `writer_3` or `day 2` it is no label.
PREFIX = r"(?:(?:digit|class|label|number|num)s?[ _-]*)?"
WHERE_LABELS_ARE = (
    "Labels come from a table's label column, the labels file beside IDX images, an .npz file's y,"
    " a drawing's \"label\", or a picture's folder, named as in 7, 07, seven or digit_7"
)
PART_WORDS = {
    "train": {"train", "training", "trainset"},
    "test": {"test", "testing", "testset", "t10k"},
}


@lru_cache
def label_of_folder(name: str) -> str | None:
    for digit, word in enumerate(WORDS):
        if re.fullmatch(rf"{PREFIX}(0*{digit}([ _-]+{word})?|{word}(e?s)?)", name.strip().lower()):
            return str(digit)
    return None


def folder_name(source: Source) -> str:
    """As the name of a class. A Mac stores é as two characters, and a keyboard types it as one."""
    return unicodedata.normalize("NFC", source.path.parent.name.strip())


def is_emnist(source: Source) -> bool:
    """EMNIST stores each image transposed, and only its files' names show it."""
    return bool(re.search("emnist.(balanced|byclass|bymerge|digits|letters|mnist)", source.name))


def idx_key(source: Source) -> str:
    """What is left of the name that an images file and its labels file share."""
    return re.sub(r"images?|labels?|idx\d?|ubyte|[\W_]", "", source.name)


def parts_of(paths: Iterable[PurePath]) -> dict[PurePath, str]:
    """For each path: "train", "test" or "all". The innermost name that marks a part decides.

    "test" marks one only beside something that says "train": a file may be `spelling_test.csv`.
    """
    chains = {path: [path, *path.parents] for path in dict.fromkeys(paths)}
    said = {place: _part_said(place.name) for chain in chains.values() for place in chain}
    has_train = {place.parent for place, part in said.items() if part == "train"}
    marks = {
        place: part
        for place, part in said.items()
        if part == "train" or (part == "test" and place.parent in has_train)
    }
    return {
        path: next((marks[place] for place in chain if place in marks), "all")
        for path, chain in chains.items()
    }


def _part_said(name: str) -> str | None:
    words = re.findall("[a-z]+(?:10k)?", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    parts = [part for part, spellings in PART_WORDS.items() if spellings & set(words)]
    return parts[0] if len(parts) == 1 else None
