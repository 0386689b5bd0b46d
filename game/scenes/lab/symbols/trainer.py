"""Training on a set in the background, and the panel that shows how far it has come."""

from game.services.symbol_examples import learn
from game.services.symbol_sets import SymbolSet
from game.services.worker import Failed, Worker
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.widgets import Widgets
from nn.digits.training.events import Advance
from nn.work import Event, Finished


class Trainer:
    def __init__(self, symbols: SymbolSet, seed: int) -> None:
        self._symbols, self._asked = symbols, set(symbols.examples)
        self._worker = Worker(learn, list(symbols.examples.values()), seed)
        self.done = 0.0

    def update(self) -> Event | None:
        """The last event, once it has come. By then, the set has its new model."""
        for event in self._worker.news():
            if isinstance(event, Advance):
                self.done = event.done
            elif isinstance(event, Finished):
                self._symbols.model, self._symbols.learnt = event.result, self._asked
            if isinstance(event, Finished | Failed):
                return event
        return None

    def cancel(self) -> None:
        self._worker.cancel()

    def draw(self, ui: Widgets, box: Box) -> None:
        picture, rest = box.middle(box.w, 170).cut_top(90, 16)
        meter, words = rest.cut_top(16, 8)
        fit_sprite(ui.paint, ICONS["network"], picture, theme.ACCENT)
        ui.meter(meter, self.done)
        ui.paint.text(f"Learning: {self.done:.0%}", words, 20, align="centre", bold=True)


def draw_steps(ui: Widgets, box: Box, steps: dict[str, bool]) -> None:
    """What there is to do before there are any bars, with a tick for what is done."""
    rows = box.middle(box.w, min(box.h, 76 * len(steps))).rows(len(steps))
    for number, ((words, is_done), row) in enumerate(zip(steps.items(), rows, strict=True), 1):
        mark, text = row.cut_left(28, 10)
        mark = mark.cut_top(28)[0]
        if is_done:
            fit_sprite(ui.paint, ICONS["tick"], mark, theme.ACCENT)
        else:
            ui.paint.text(str(number), mark, theme.TITLE, theme.WARM, "centre", bold=True)
        ui.paint.paragraph(words, text, 19, theme.MUTED if is_done else theme.TEXT)
