"""The mascot at work beside a canvas: its guess in a bubble, and the live bars under that."""

from game.rules.guessing import Guesser
from game.ui import theme
from game.ui.bars import Bars
from game.ui.box import Box, Point
from game.ui.mascot import Mascot
from game.ui.theme import Colour
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.reading import Reading


class Companion:
    def __init__(self, classes: tuple[str, ...], calm: bool, line: str = "") -> None:
        self.mascot, self.bars, self.guesser = Mascot(calm), Bars(), Guesser()
        self.classes = classes
        self.idle_line, self.idle_mood = line, "calm"  # while there is no ink
        self.line = line
        self._reaction: tuple[str, str] | None = None
        self._reaction_seconds = 0.0
        self.bars.aim(classes, None)

    def react(
        self, mood: str, line: str, seconds: float = 1.0, reading: Reading | None = None
    ) -> None:
        """To something that has happened. The bars hold `reading`. New ink cuts it short."""
        self._reaction, self._reaction_seconds = (line, mood), seconds
        self.bars.aim(self.classes, _shares(reading))
        self.guesser.update(None, False, 0)
        if mood == "cheering":
            self.mascot.hop()

    def update(
        self,
        dt: float,
        reading: Reading | None,
        pen_down: bool,
        pointer: Point | None,
        bars: Array | None = None,
    ) -> bool:
        """Returns whether it looks any different. `bars` are the reading's unless given."""
        before, guesser = self.line, self.guesser
        guesser.update(reading, pen_down, dt)
        self._reaction_seconds -= dt
        if pen_down or self._reaction_seconds <= 0:
            self._reaction = None
        if not self._reaction:
            self.bars.aim(self.classes, _shares(reading) if bars is None else bars)
        usual = (guesser.line, guesser.mood) if reading else (self.idle_line, self.idle_mood)
        self.line, self.mascot.mood = self._reaction or usual
        self.mascot.look_at(pointer)
        moved = self.bars.update(1 if self.mascot.calm else dt)
        return self.mascot.update(dt) or moved or self.line != before

    def draw(
        self, ui: Widgets, box: Box, hue: Colour = theme.ACCENT, flipped: bool = False
    ) -> None:
        cut = box.cut_right if flipped else box.cut_left
        figure, bubble = cut(min(1.2 * box.h, 0.36 * box.w), 14)
        self.mascot.draw(ui.paint, figure)
        self.draw_bubble(ui, bubble, hue, flipped)

    def draw_bubble(self, ui: Widgets, box: Box, hue: Colour, flipped: bool = False) -> None:
        line, bars = ui.bubble(box, hue, "right" if flipped else "left").cut_top(
            max(0.26 * box.h, 26), 2
        )
        ui.paint.fitted_text(self.line, line, min(theme.TITLE, 0.8 * line.h))
        self.bars.draw_upright(ui, bars, hue)


def _shares(reading: Reading | None) -> Array | None:
    """Of a number, those of its last digit."""
    return (reading.glyphs[-1] if reading.glyphs else reading).probabilities if reading else None
