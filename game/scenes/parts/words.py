"""Small phrases that more than one screen needs."""

from nn.digits.model import Model
from nn.digits.reading import Reading


def a_digit(digit: int) -> str:
    return f"an {digit}" if digit == 8 else f"a {digit}"


def sees(reading: Reading) -> str:
    return "I don't see a digit" if reading.digit is None else f"I see {a_digit(reading.digit)}"


def verdict(reading: Reading) -> tuple[str, str]:
    """The verdict, to be set large, and a line to go with it."""
    if reading.digit is None:
        return "?", "Not a digit"
    return str(reading.digit), f"{reading.confidence:.0%} sure"


def duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds >= 100 else f"{seconds:.0f} s"


def model_note(name: str, model: Model, is_learning: bool) -> str:
    if is_learning:
        return "Learning your handwriting…"
    return f"Model: {name}, {model.card.mnist_accuracy:.2%} on MNIST"
