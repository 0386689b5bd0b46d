"""Small phrases that more than one screen needs."""

from nn.digits.dataset import DIGITS
from nn.digits.model import Model
from nn.digits.reading import Reading


def verdict(reading: Reading, model: Model) -> tuple[str, str]:
    """The verdict, to be set large, and a line to go with it."""
    if reading.text is None:
        return "?", "Not a digit" if model.classes == DIGITS else "None of these"
    doubts = sum(glyph.doubtful for glyph in reading.glyphs)
    if doubts and len(reading.glyphs) > 1:
        return reading.text, f"{doubts} doubtful"
    return reading.text, f"{reading.confidence:.0%} sure"


def duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds >= 100 else f"{seconds:.0f} s"


def percent(share: float | None) -> str:
    return "not tested" if share is None else f"{share:.2%}"


def model_note(name: str, model: Model, is_learning: bool) -> str:
    if is_learning:
        return "Learning your handwriting…"
    accuracy = model.card.mnist_accuracy
    return f"Model: {name}" + (f", {accuracy:.2%} on MNIST" if accuracy else "")
