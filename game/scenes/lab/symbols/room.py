"""What the workshop and its game share: the set in hand, and its model's bars."""

from game.scenes.lab.room import GAP, LINE_SIZE, Room
from game.scenes.parts import words
from game.services.symbol_sets import SymbolSet
from game.ui import theme
from game.ui.bars import MOST_BARS
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.reading import Reading

BAR_HEIGHT = 46  # at most


class SymbolsRoom(Room):
    hue = theme.HUES["mint"]

    @property
    def symbols(self) -> SymbolSet:
        return self.user.symbols.current

    @property
    def reading(self) -> Reading | None:
        return self.pad.reading(self.symbols.model) if self.symbols.model else None

    def settings(self) -> object:
        return self.symbols.model

    def refresh(self) -> None:
        model, reading = self.symbols.model, self.reading
        self.bars.aim(model.classes if model else (), reading.probabilities if reading else None)

    def draw_canvas(
        self, ui: Widgets, body: Box, hint: str, main: Button, is_due: bool = False
    ) -> Box:
        """With its tools, on the side of the drawing hand. Returns the room that is left."""
        under = 2 * (theme.BUTTON_HEIGHT + GAP)
        side, rest = self.cut_for_hand(body, min(body.h - under, 0.37 * body.w), GAP)
        canvas, side = side.cut_top(side.w, GAP)
        tools, side = side.cut_top(theme.BUTTON_HEIGHT, GAP)
        self.pad.draw(ui, canvas, hint)
        ui.buttons(tools, self.pad.tools())
        ui.button(side.cut_top(min(side.h, 56))[0], main, primary=is_due)
        return rest

    def draw_bars(self, ui: Widgets, box: Box) -> None:
        answer, rest = box.cut_top(48, 0)
        note, bars = rest.cut_top(26, 4)
        reading, model = self.reading, self.symbols.model
        text, line = words.verdict(reading, model) if reading and model else ("…", "Draw one")
        ui.paint.fitted_text(text, answer, 44, self.hue if reading else theme.FAINT, "centre")
        ui.paint.text(line, note, LINE_SIZE, theme.MUTED, "centre")
        height = min(bars.h, BAR_HEIGHT * min(len(self.bars.classes), MOST_BARS))
        self.bars.draw(ui, bars.cut_top(height)[0], self.hue)
