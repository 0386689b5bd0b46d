"""Real writers' hands, for the bots to write with."""

from collections import defaultdict
from pathlib import Path

from nn.digits.formats.drawings import Drawing
from scripts.bots import Hand

from .drawings import stroke_sets
from .thirds import is_unseen


def writers_of(drawings: list[Drawing]) -> list[str]:
    return [str(drawing.extras.get("writer", index)) for index, drawing in enumerate(drawings)]


def hands_in(folder: Path) -> list[tuple[Hand, bool]]:
    """Of each writer who drew all ten digits, with whether they are in the unseen third."""
    hands = []
    for drawings in stroke_sets(folder).values():
        writers = writers_of(drawings)
        by_writer: dict[tuple[str, bool], Hand] = defaultdict(lambda: defaultdict(list))
        for drawing, writer, unseen in zip(
            drawings, writers, is_unseen(writers).tolist(), strict=True
        ):
            by_writer[writer, unseen][str(drawing.label)].append(drawing.strokes)
        hands += [
            (dict(hand), unseen) for (_, unseen), hand in by_writer.items() if len(hand) == 10
        ]
    return hands
