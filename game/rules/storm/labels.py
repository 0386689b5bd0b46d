"""What a creature shows. It is all that a player, or a bot, can know of its answer."""

from enum import Enum
from typing import NamedTuple

MESSY_VARIANTS = 12  # of each digit


class Style(Enum):
    """Each value is the width of one item."""

    NUMBER = 23.0  # each item is a character of a number, or of a question
    BEADS = 36.0
    DOTS = 40.0  # one item: how many
    MESSY = 46.0  # each item is a digit and, after it, which of its MNIST images to show


class Label(NamedTuple):
    style: Style
    items: tuple[str, ...]
    done: int = 0  # beads that have been peeled off
    is_hidden: bool = False  # its items are then all "?"
    rule: str = ""  # for choosing among the items: "odd one out" or "biggest"
    time_left: float | None = None  # as a share, until it changes

    @property
    def width(self) -> float:
        return 20 + self.style.value * len(self.items)

    def hidden(self) -> "Label":
        return self._replace(items=("?",) * len(self.items), is_hidden=True)


def written(text: str) -> Label:
    return Label(Style.NUMBER, tuple(text))
