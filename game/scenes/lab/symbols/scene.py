"""The workshop: name some symbols, draw a few of each, train, and add examples where it fails."""

from pathlib import Path

import pygame

from game.scenes.lab.bench import GAP
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services.messages import EXPECTED, describe
from game.services.symbol_examples import examples_at, new_example
from game.services.symbol_sets import SymbolSet
from game.services.worker import Failed
from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing
from nn.digits.training.symbol_classes import FEWEST_CLASSES

from .board import ENOUGH, Board
from .guidance import advise
from .naming import Naming
from .room import SymbolsRoom
from .trainer import Trainer, draw_steps

PLAY = routes.Lab("draw this")
EMPTY = "Teach me letters, shapes or another script! Or drop a drawings file here."


class SymbolsScene(SymbolsRoom):
    title = "Your symbols"

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.naming: Naming | None = None
        self.trainer: Trainer | None = None
        self.switch_to(self.symbols)

    def switch_to(self, symbols: SymbolSet) -> None:
        self.close()
        self.board = Board(self.user.symbols.choose(symbols))
        self.removed: Drawing | None = None
        self._others = [each for each in self.user.symbols.all() if each is not symbols]

    def next_set(self) -> None:
        later = [each for each in self._others if each.folder > self.symbols.folder]
        self.switch_to((later or self._others)[0])

    def ask_names(self, old_name: str = "") -> None:
        def keep(names: list[str]) -> None:
            if old_name:
                self.symbols.rename(old_name, names[0])
            self.symbols.name_classes(names)
            self.board.choose(names[0])

        self.pad.release()
        self.naming, self.is_typing, self.controls.focus = Naming(keep, old_name), True, ""

    def add_drawing(self) -> None:
        if self.pad.canvas.blank:
            self.say("Draw it first.")
        elif self._add([new_example(self.pad.canvas.strokes, self.board.label)]):
            self.pad.canvas.reset()
            self.pad.fly_to(self.board.strip.centre)
            self.sound("clink")

    def remove(self) -> None:
        """The chosen example; or the symbol, once it has none."""
        if text := self.board.example:
            self.removed = self.symbols.examples[text]
            self.symbols.remove(text)
            self.sound("crumble")
        else:
            self.symbols.classes.remove(self.board.label)

    def put_back(self) -> None:
        if self.removed and self._add([self.removed]):
            self.removed = None

    def drop(self, path: Path) -> None:
        """Other people's drawings join the set."""
        before = len(self.symbols.examples)
        try:
            self.symbols.add(examples_at(path))
        except EXPECTED as error:
            self.say(describe(error))
        else:
            self.say(f"New examples from {path.name}: {len(self.symbols.examples) - before:,}.")

    def train(self) -> None:
        self.symbols.refresh()
        if len({each.label for each in self.symbols.examples.values()}) < FEWEST_CLASSES:
            self.say("I need drawings of two symbols at least.")
        else:
            self.trainer = Trainer(self.symbols, self.state.rng.getrandbits(31))

    def keep(self) -> None:
        """Tells where the drawings are, and puts any model on the shelf."""
        model, place = self.symbols.model, f"The drawings are in {self.symbols.folder}"
        name = model and (self.user.shelf.name_of(model) or self.user.shelf.add(model))
        self.say(f'The model is on the shelf as "{name}". {place}' if name else place)

    def close(self) -> None:
        if self.trainer:
            self.trainer.cancel()
        self.trainer = None

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.naming:
            return super().handle(event) if self.symbols.classes else self.controls.handle(event)
        acted = self.naming.field.handle(event) or self.controls.handle(event)
        if not self.naming.is_open:
            self.naming, self.is_typing, self.controls.focus = None, False, ""
        return acted

    def update(self, dt: float) -> bool:
        trainer = self.trainer
        done = trainer and trainer.done
        if trainer and (end := trainer.update()):
            self.trainer = None
            if isinstance(end, Failed):
                self.say(f"Could not learn your symbols: {end.message}")
            else:
                self.sound("medal")
                self.mascot.hop()
        return super().update(dt) or done != (self.trainer and self.trainer.done)

    def guidance(self) -> tuple[str, str]:
        if self.trainer:
            return "pressing", "I'm learning from many variations of each…"
        return advise(self.symbols, self.board.label, self.reading, self.pad.canvas.blank)

    def draw_room(self, ui: Widgets, body: Box) -> None:
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT, GAP)
        if label := self.board.label:
            add: Button = (f"Add as {label}", "Space", self.add_drawing)
            rest = self.draw_canvas(ui, body, f"Draw {label}", add, not self.pad.canvas.blank)
            middle, board = self.cut_for_hand(rest, 0.38 * rest.w, GAP)
            self.board.draw(ui, board)
            self._draw_model(ui, middle)
            ui.buttons(footer, self._tools())
        else:
            ui.advice(body, EMPTY, "sure", ("Name them", "N", self.ask_names))
            ui.shortcut("Enter", self.ask_names)
            ui.buttons_right(footer, [("Next set", "S", self.next_set)] * bool(self._others))
        if self.naming:
            self.naming.draw(ui)

    def _tools(self) -> list[Button]:
        return [
            ("Add names", "N", self.ask_names),
            ("Rename", "R", lambda: self.ask_names(self.board.label)),
            ("Remove", "Del", self.remove),
            *[("Put back", "U", self.put_back)] * bool(self.removed),
            ("Keep" if self.symbols.model else "Where?", "K", self.keep),
            *[("Next set", "S", self.next_set)] * bool(self._others),
            ("New set", "W", lambda: self.switch_to(self.user.symbols.new())),
        ]

    def _draw_model(self, ui: Widgets, box: Box) -> None:
        symbols = self.symbols
        row, panel = box.cut_bottom(theme.BUTTON_HEIGHT, GAP)
        is_ready = all(len(symbols.of(label)) >= ENOUGH for label in symbols.classes)
        is_named = len(symbols.classes) >= FEWEST_CLASSES
        train: Button = ("Train", "T", self.train)
        ui.paint.plate(panel)
        if self.trainer:
            self.trainer.draw(ui, panel.inset(16))
            ui.button(row, ("Stop", "T", self.close))
        elif symbols.model:
            self.draw_bars(ui, panel.inset(12, 8))
            is_stale = symbols.learnt != symbols.examples.keys()
            ui.buttons(row, [train, ("Play", "P", self.to(PLAY))], "Train" if is_stale else "Play")
        else:
            steps = {"Name two or more symbols": is_named, f"Draw {ENOUGH} of each": is_ready}
            draw_steps(ui, panel.inset(14), steps | {"Train, and the bars are yours": False})
            ui.button(row, train, primary=is_named and is_ready)

    def _add(self, drawings: list[Drawing]) -> bool:
        try:
            self.symbols.add(drawings)
        except EXPECTED as error:
            self.say(describe(error))
            return False
        self.board.choose(str(drawings[-1].label))
        return True
