"""The workshop: name some symbols, draw a few of each, train, and add examples where it fails."""

from pathlib import Path

import pygame

from game.scenes.lab.room import GAP
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services.messages import EXPECTED, describe
from game.services.symbol_examples import Examples, new_example
from game.services.symbol_sets import SymbolSet
from game.services.symbol_work import examples_at
from game.services.worker import Failed
from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.training.symbol_classes import FEWEST_CLASSES
from nn.work import Work, finish

from .board import Board
from .guidance import advise, draw_invitation, draw_steps, is_ready
from .naming import Naming
from .room import SymbolsRoom
from .trainer import Trainer

PLAY = routes.Lab("draw this")


class SymbolsScene(SymbolsRoom):
    title = "Your symbols"

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.naming: Naming | None = None
        self.trainer: Trainer | None = None
        self.switch_to(self.symbols)

    def switch_to(self, symbols: SymbolSet) -> None:
        self.close()
        self.board = Board(self.user.symbols.choose(symbols), self.patchwork)
        self.removed: Examples = {}
        self._others = [each for each in self.user.symbols.all() if each is not symbols]
        self._start(symbols.open())

    def next_set(self) -> None:
        later = [each for each in self._others if each.folder > self.symbols.folder]
        self.switch_to((later or self._others)[0])

    def ask_names(self, old_name: str = "") -> None:
        def keep(names: list[str]) -> None:
            if old_name:
                self._start(self.symbols.rename(old_name, names[0]))
            else:
                self.symbols.name_classes(names)
            self.board.choose(names[0])

        self.pad.release()
        self.naming, self.is_typing, self.controls.focus = Naming(keep, old_name), True, ""

    def add_drawing(self) -> None:
        if self.pad.canvas.blank:
            self.say("Draw it first.")
        elif self._add(new_example(self.pad.canvas.strokes, self.board.label)):
            self.pad.canvas.reset()
            self.pad.fly_to(self.board.strip.centre)
            self.sound("clink")

    def remove(self) -> None:
        """The chosen example; or the symbol, once it has none."""
        if text := self.board.example:
            self.removed = {text: self.board.label}
            finish(self.symbols.remove(text))
            self.sound("crumble")
        else:
            self.symbols.classes.remove(self.board.label)

    def put_back(self) -> None:
        if self.removed and self._add(self.removed):
            self.removed = {}

    def drop(self, path: Path) -> None:
        """Other people's drawings join the set."""

        def gather() -> Work[None]:
            count = yield from self.symbols.add((yield from examples_at(path)))
            self.say(f"New examples from {path.name}: {count:,}.")

        if self.errand.is_busy or self.naming:
            self.say("One thing at a time. Drop it again in a moment.")
        else:
            self._start(gather())

    def train(self) -> None:
        finish(self.symbols.open())
        if sum(bool(self.symbols.of(label)) for label in self.symbols.classes) < FEWEST_CLASSES:
            self.say("I need drawings of two symbols at least.")
        else:
            self.trainer = Trainer(self.symbols, self.state.rng.getrandbits(31))

    def keep(self) -> None:
        """Tells where the drawings are, and puts any model on the shelf."""
        symbols, shelf = self.symbols, self.user.shelf
        if symbols.model and symbols.shelved_as not in shelf.names():
            symbols.shelved_as = shelf.add(symbols.model)
        model = f'The model is in Models as "{symbols.shelved_as}". ' * bool(symbols.model)
        self.say(f"{model}The drawings are in {symbols.folder}")

    def close(self) -> None:
        if self.trainer:
            self.trainer.cancel()
        self.trainer = None

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.naming:
            has_canvas = self.symbols.classes and not self.errand.is_busy
            return super().handle(event) if has_canvas else self.controls.handle(event)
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
        return super().update(dt) | self.board.update() or done != (
            self.trainer and self.trainer.done
        )

    def guidance(self) -> tuple[str, str]:
        if self.errand.is_busy:
            return "watching", "One moment: I'm sorting the drawings…"
        if self.trainer:
            return "pressing", "I'm learning from many variations of each…"
        return advise(self.symbols, self.board.label, self.reading, self.pad.canvas.blank)

    def draw_room(self, ui: Widgets, body: Box) -> None:
        if self.errand.is_busy:
            return
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT, GAP)
        if label := self.board.label:
            add: Button = (f"Add as {label}", "Space", self.add_drawing)
            rest = self.draw_canvas(ui, body, f"Draw {label}", add, not self.pad.canvas.blank)
            middle, board = self.cut_for_hand(rest, 0.38 * rest.w, GAP)
            self.board.draw(ui, board)
            self._draw_model(ui, middle)
            ui.buttons(footer, self._tools())
        else:
            draw_invitation(ui, body.middle(440, 350), self.symbols, self.ask_names)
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
        train: Button = ("Train", "T", self.train)
        ui.paint.plate(panel)
        if self.trainer:
            self.trainer.draw(ui, panel.inset(16))
            ui.button(row, ("Stop", "T", self.close))
        elif symbols.model:
            self.draw_bars(ui, panel.inset(12, 8))
            can_play = set(symbols.model.classes) <= set(symbols.classes)  # none was renamed
            play: list[Button] = [("Play", "P", self.to(PLAY))] * can_play
            ui.buttons(row, [train, *play], "Play" if symbols.is_learnt else "Train")
        else:
            draw_steps(ui, panel.inset(14), symbols)
            ui.button(row, train, primary=is_ready(symbols))

    def _add(self, example: Examples) -> bool:
        try:
            finish(self.symbols.add(example))
        except EXPECTED as error:
            self.say(describe(error))
            return False
        self.board.choose(next(iter(example.values())))
        return True

    def _start(self, work: Work[None]) -> None:
        """For what may take many frames. Until it is over, the room is empty."""

        def told() -> Work[None]:
            try:
                yield from work
            except EXPECTED as error:
                self.say(describe(error))

        self.pad.release()
        self.errand.start(told())
        self.errand.update()
