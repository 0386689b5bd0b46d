"""What long work tells a person."""

from nn.errors import InputError

EXPECTED = (InputError, OSError, MemoryError)


class Note(str):
    """A line of progress that must be seen, however quickly the work goes."""


def describe(error: Exception) -> str:
    """An error as one line."""
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    elif isinstance(error, MemoryError):
        text = "there is not enough memory for this"
    else:
        text = str(error) if isinstance(error, EXPECTED) else f"{type(error).__name__}: {error}"
    return " ".join(text.splitlines())
