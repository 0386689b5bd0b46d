"""Which neuron is being looked at and, for a filter, where its window is."""

from dataclasses import dataclass

import numpy as np

from nn.arrays import Array
from nn.digits.inside.levels import Level
from nn.digits.inside.neuron import Neuron, neuron, strongest


@dataclass
class Choice:
    """What has not been chosen by hand follows the ink, to wherever most is going on."""

    levels: list[Level]
    depth: int = 0
    index: int = 0
    place: tuple[int, int] | None = None  # of the window
    channel: int | None = None  # the map below whose numbers are shown
    rank: int = 0  # of the product that a dense neuron spells out; 0 is the largest

    @property
    def level(self) -> Level:
        return self.levels[self.depth]

    @property
    def is_answer(self) -> bool:
        return self.depth == len(self.levels) - 1

    def open_level(self, depth: int, trace: list[Array]) -> None:
        """Starts at its liveliest neuron."""
        self.depth, self.place = depth % len(self.levels), None
        self.pick(int(trace[self.level.end].reshape(self.level.count, -1).max(axis=1).argmax()))

    def pick(self, index: int) -> None:
        if 0 <= index < self.level.count:
            self.index, self.channel, self.rank = index, None, 0

    def window(self, trace: list[Array]) -> tuple[int, int]:
        if self.place or not self.level.slides:
            return self.place or (0, 0)
        totals = trace[self.level.start + 1][self.index, ..., 0]
        row, column = divmod(int(totals.argmax()), totals.shape[1])
        return row, column

    def put_window(self, row: float, column: float) -> None:
        if self.level.slides:
            _, rows, columns = self.level.shape
            self.place = int(np.clip(row, 0, rows - 1)), int(np.clip(column, 0, columns - 1))

    def slide_on(self, trace: list[Array]) -> None:
        """To the next place, as one reads a page, and from the last back to the first."""
        _, rows, columns = self.level.shape
        row, column = self.window(trace)
        self.place = divmod((row * columns + column + 1) % (rows * columns), columns)

    def neuron(self, trace: list[Array]) -> Neuron:
        return neuron(self.level, trace, self.index, self.window(trace))

    def map_of(self, chosen: Neuron) -> int:
        if self.channel is None:
            return strongest(chosen.products.sum(axis=(1, 2)))[0]
        return self.channel

    def input_of(self, chosen: Neuron) -> int:
        order = np.argsort(-np.abs(chosen.products), axis=None, kind="stable")
        return int(order[self.rank % len(order)])

    def next_part(self, trace: list[Array]) -> None:
        """Spells out another part of the sum: a filter's next map, or the next largest product."""
        if self.level.slides:
            self.channel = (self.map_of(self.neuron(trace)) + 1) % self.level.field[0]
        else:
            self.rank += 1
