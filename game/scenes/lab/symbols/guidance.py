"""What Pip says in the workshop: what it reads, or else what there is to do next."""

from collections import Counter

from game.rules.guessing import SURE
from game.services.symbol_sets import SymbolSet
from nn.digits.reading import Reading
from nn.digits.training.symbol_classes import FEWEST_CLASSES

from .board import ENOUGH


def advise(symbols: SymbolSet, label: str, reading: Reading | None, blank: bool) -> tuple[str, str]:
    """A mood, and a line. `label` is the chosen symbol's."""
    if reading and reading.text is None:
        return "puzzled", "I can't tell. Choose its symbol, and add it."
    if reading:
        mood = "sure" if reading.confidence >= SURE else "watching"
        return mood, f"I see {reading.text}. Wrong? Choose its symbol, and add it."
    if not blank:
        return "watching", f"Press Space to add it as {label}."
    if symbols.model and symbols.learnt == symbols.examples.keys():
        return "cheering", "I've learnt them! Draw one, or play with P."
    if len(symbols.classes) < FEWEST_CLASSES:
        return "calm", "Name two or more symbols with N."
    counts = Counter(drawing.label for drawing in symbols.examples.values())
    if counts[label] < ENOUGH:
        return "calm", f"Draw {label}: {ENOUGH - counts[label]} more, each a little different."
    if short := [name for name in symbols.classes if counts[name] < ENOUGH]:
        return "calm", f"Good. Now choose {short[0]} with → and draw that."
    return "sure", "Your examples have changed. Press T." if symbols.model else "Ready! Press T."
