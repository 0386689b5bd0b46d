"""Errors, as one line for a person."""

from nn.errors import InputError

EXPECTED = (InputError, OSError, MemoryError)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    elif isinstance(error, MemoryError):
        text = "there is not enough memory for this"
    else:
        text = str(error) if isinstance(error, EXPECTED) else f"{type(error).__name__}: {error}"
    return " ".join(text.splitlines())
