"""A digit that draws itself, stroke by stroke."""

from game.rules.canvas import Canvas
from nn.digits.synthetic.handwriting import model_digit

SECONDS = 1.0
TICKS = 24  # on a coarse grid, more frames would look no smoother


class Demonstration:
    def __init__(self, digit: int, grid: int, at_once: bool = False) -> None:
        self.canvas = Canvas(grid)
        self._moves = [
            (self.canvas.move if index else self.canvas.press, (x, y))
            for stroke in model_digit(digit)
            for index, (x, y) in enumerate(stroke.tolist())
        ]
        self._seconds, self._done = 0.0, 0
        self.update(SECONDS * at_once)

    @property
    def pen(self) -> tuple[float, float]:
        """Where it is drawing; once it has finished, back at the start."""
        return self._moves[self._done % len(self._moves)][1]

    def update(self, dt: float) -> bool:
        """Returns whether it was still drawing."""
        self._seconds += dt
        ticks = int(TICKS * self._seconds / SECONDS)
        due = self._moves[self._done : len(self._moves) * ticks // TICKS]
        for act, point in due:
            act(point)
        self._done += len(due)
        return bool(due)
