"""Training on a set in the background, and the panel that shows how far it has come."""

from game.services.symbol_sets import SymbolSet
from game.services.symbol_work import learn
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
        self._symbols, self._asked = symbols, dict(symbols.examples)
        self._worker = Worker(learn, list(symbols.examples), seed)
        self.done = 0.0

    def update(self) -> Event | None:
        """The last event, once it has come. By then, the set has its new model."""
        for event in self._worker.news():
            if isinstance(event, Advance):
                self.done = event.done
            elif isinstance(event, Finished):
                self._symbols.model, self._symbols.learnt = event.result, self._asked
                self._symbols.shelved_as = ""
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
        status = f"Learning: {self.done:.0%}" if self.done else "Varying them…"
        ui.paint.fitted_text(status, words, 20, align="centre")
