"""What the program tells a person about trouble."""

from nn.errors import InputError

EXPECTED = (InputError, OSError, MemoryError)


def describe(error: Exception) -> str:
    """An error as one line."""
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    elif isinstance(error, MemoryError):
        text = "there is not enough memory for this"
    else:
        text = str(error) if isinstance(error, EXPECTED) else f"{type(error).__name__}: {error}"
    return printable(text)


def printable(text: str) -> str:
    """A file's name can hold anything. Line breaks and a terminal's codes are spelt out."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
