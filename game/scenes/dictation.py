"""Learn my handwriting: the game asks for each digit a few times, and keeps what is drawn."""

import pygame

from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Choice, Widgets
from nn.digits.formats.drawings import Drawing

from .parts import routes
from .parts.pad import Pad
from .parts.scene import Game, Scene

ASKED = 3 * 10


class DictationScene(Scene):
    def __init__(self, game: Game, route: routes.Dictation) -> None:
        super().__init__(game)
        self.pad = Pad(self.home.recogniser.grid)
        self.count = 0

    def handle(self, event: pygame.event.Event) -> bool:
        self.pad.handle(event)
        return super().handle(event)

    def keep(self) -> None:
        canvas = self.pad.canvas
        canvas.lift()
        if canvas.blank:
            self.say("Draw the digit first.")
            return
        self.home.taught.add(Drawing(canvas.strokes, self.count % 10), self.home.now())
        canvas.reset()
        self.sound("tick", self.count % 10)
        self.count += 1
        if self.count == ASKED:
            self.go(routes.Handwriting())

    def close(self) -> None:
        if self.count:
            self.home.recogniser.learn()

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Choice = ("Finish" if self.count else "Back", "Esc", self.to(routes.Handwriting()))
        canvas, side = self.canvas_and_side(self.header(ui, page, "Learn my handwriting", back))
        self.pad.draw(ui, canvas, "Draw it the way you always do.")
        toolbar, side = side.cut_bottom(theme.BUTTON_HEIGHT)
        ui.buttons(toolbar, [*self.pad.tools(), ("Next", "Space", self.keep)], primary="Next")
        ui.shortcut("Enter", self.keep)
        ui.paint.panel(side)
        top, rest = side.inset(20).cut_top(22)
        meter, rest = rest.cut_bottom(8)
        ui.paint.text(f"{self.count + 1} of {ASKED}", top, colour=theme.MUTED)
        ui.meter(meter, self.count / ASKED)
        lead, figure = rest.middle(rest.w, 230).cut_top(50, 0)
        ui.paint.text("Draw, then press Space", lead, theme.TITLE, theme.MUTED, "centre")
        ui.paint.text(str(self.count % 10), figure, 1.7 * theme.HUGE, align="centre", bold=True)
