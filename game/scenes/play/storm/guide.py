"""For a newcomer: until the first hit, the first creature's digit writes itself on the sky."""

import numpy as np

from game.rules.storm.run import Storm
from game.scenes.parts.demonstration import Demonstration
from game.ui.box import Box
from nn.arrays import Array

TOP_ROW, ROWS = 18, 28  # of the sky's cells
LIGHT, AFTER_SECONDS = 0.3, 1.5


class Guide:
    def __init__(self, storm: Storm, calm: bool) -> None:
        self._storm, self._calm = storm, calm
        self._shown: Demonstration | None = None

    def update(self, dt: float) -> None:
        storm = self._storm
        first = next(iter(storm.field.enemies), None)
        if not first or storm.fight.hits or storm.number or storm.mode.is_endless:
            self._shown = None
        elif self._shown:
            self._shown.update(dt)
        elif first.age > AFTER_SECONDS:
            self._shown = Demonstration(int(first.answer), ROWS, self._calm)

    def under(self, cells: Array, window: Box) -> Array:
        """The player's `cells`, with the guide faintly in the middle of the window."""
        if self._shown:
            left = max(round(window.w / window.h * len(cells) - ROWS) // 2, 0)
            cells = cells.copy()
            room = cells[TOP_ROW : TOP_ROW + ROWS, left : left + ROWS]
            np.maximum(room, LIGHT * self._shown.canvas.cells[:, : room.shape[1]], out=room)
        return cells
