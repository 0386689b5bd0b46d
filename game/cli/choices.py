"""Options that several commands share."""

from pathlib import Path

from game.services.home import Home
from nn.digits.model import Model
from nn.errors import InputError


def chosen_model(home: Home, name: str | None) -> tuple[str, Model]:
    found = home.shelf.find(name) if name else home.shelf.in_use()
    if found is None:
        raise InputError("there is no usable model; make one with the train command")
    return found


def check_writable(folder: Path) -> None:
    """Finds out before long work, and not after it, that the results could not be kept."""
    import tempfile

    folder.mkdir(parents=True, exist_ok=True)
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write here ({error.strerror})") from error
