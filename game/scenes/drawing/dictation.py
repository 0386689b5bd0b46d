"""Learn my handwriting: the game asks for each digit a few times, and keeps what is drawn."""

import pygame

from game.scenes.parts import routes
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.teacher import Teacher
from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing

ASKED = 3 * 10


class DictationScene(Scene):
    def __init__(self, state: AppState, route: routes.Dictation) -> None:
        super().__init__(state)
        self.pad = Pad(self.user.recogniser.grid)
        self.teacher = Teacher(state, at_once=False)
        self.lessons: list[str] = []

    @property
    def count(self) -> int:
        return len(self.lessons)

    def take_back(self) -> None:
        self.user.taught.remove(self.lessons.pop())
        self.state.last_lesson = "".join(self.lessons[-1:])

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.teacher.doubt:
            self.pad.handle(event)
        return super().handle(event)

    def keep(self) -> None:
        canvas = self.pad.canvas
        canvas.lift()
        if canvas.blank:
            self.say("Draw the digit first.")
            return
        self.teacher.teach(Drawing(canvas.strokes, str(self.count % 10)), self._go_on)

    def _go_on(self, name: str) -> None:
        self.lessons.append(name)
        self.pad.canvas.reset()
        self.sound("tick", self.count % 10)
        if self.count == ASKED:
            self.go(routes.Handwriting())

    def close(self) -> None:
        if self.count:
            self.user.recogniser.learn()

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Button = ("Finish" if self.count else "Back", "Esc", self.to(routes.Handwriting()))
        extras: list[Button] = [("Take back", "Del", self.take_back)] * bool(self.lessons)
        body = self.header(ui, page, "Learn my handwriting", back, extras)
        canvas, side = self.canvas_and_side(body)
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
        self.teacher.draw(ui, page)
