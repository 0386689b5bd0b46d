"""How a model that has been meddled with does on the test digits."""

from game.ui import theme
from game.ui.box import Box
from game.ui.painter import Painter
from nn.arrays import Array
from nn.digits.dataset import Dataset
from nn.digits.model import Model

NOTICEABLE = 0.02  # a smaller fall may be chance


class Score:
    """Its first answers are the untouched model's, and later ones are set against them.

    A model that lacks the digits has no right answers here, so its own first ones stand in.
    """

    def __init__(self, model: Model, test: Dataset) -> None:
        self._labels = test.labels_in(model.classes) if model.knows_digits else None
        self._caption = f"of {len(test):,} " + (
            "test digits right" if model.knows_digits else "answers kept"
        )
        self.first: float | None = None
        self.now: float | None = None

    @property
    def has_fallen(self) -> bool:
        return (self.first or 0) - (self.now or 0) > NOTICEABLE

    def mark(self, answers: Array) -> None:
        if self._labels is None:
            self._labels = answers
        self.now = float((answers == self._labels).mean())
        self.first = self.now if self.first is None else self.first

    def draw(self, paint: Painter, box: Box, is_stale: bool) -> None:
        figures, caption = box.middle(box.w, 50).cut_top(32, 0)
        colour = theme.FAINT if is_stale else theme.WRONG if self.has_fallen else theme.TEXT
        text = "…" if self.now is None else f"{self.now:.1%}"
        paint.text(text, figures, theme.TITLE, colour, bold=True)
        if self.now != self.first:
            paint.text(f"was {self.first:.1%}", figures, theme.SMALL, theme.MUTED, "right")
        paint.text(self._caption, caption, theme.SMALL, theme.MUTED)
