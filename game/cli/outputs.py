"""The files that the commands write. None replaces another without --force."""

from collections.abc import Iterable
from pathlib import Path

from nn.atomic import check_writable
from nn.errors import InputError

TEST_FIGURES = ("predictions.png", "confusion.png", "weights.png")
TRAINING_FIGURES = (*TEST_FIGURES, "training.png", "curves.csv")
TAKEN = "it exists; add --force to replace it"


def check_free(folder: Path, names: Iterable[str], force: bool) -> None:
    """Finds out before long work, and not after it, that the results could not be kept."""
    for path in (folder / name for name in names):
        if path.is_dir():
            raise InputError(f"{path}: it is a folder")
        if path.exists() and not force:
            raise InputError(f"{path}: {TAKEN}")
    check_writable(folder)
