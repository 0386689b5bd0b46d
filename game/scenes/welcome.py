"""The first launch: the whole game, on one screen, with a canvas to try."""

import pygame

from game.scenes.parts import routes, words
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.widgets import Widgets

STEPS = (
    ("Draw the digit you are asked for", "Use a mouse, a finger or a pen. On a touchpad, hold D."),
    ("That's all: there is no button", "It counts the moment that the network can read it."),
    ("Be quick, and keep it up", "A streak multiplies your points. A slip? C clears."),
)


class WelcomeScene(Scene):
    def __init__(self, state: AppState, route: routes.Welcome) -> None:
        super().__init__(state)
        self.pad = Pad(self.user.recogniser.grid)

    def handle(self, event: pygame.event.Event) -> bool:
        self.pad.handle(event)
        return super().handle(event)

    def close(self) -> None:
        self.user.settings.change(welcomed=True)

    def draw(self, ui: Widgets, page: Box) -> None:
        canvas, side = self.canvas_and_side(self.header(ui, page, "Welcome to Digit Dash"))
        self.pad.draw(ui, canvas, "Try it: draw any digit here.")
        ui.shortcut("X", self.to(routes.Quit()))
        row, side = side.cut_bottom(theme.BUTTON_HEIGHT)
        play = ("Let's play", "Enter", self.to(routes.Menu()))
        ui.buttons(row, [self.pad.tools()[0], play], primary=play[0])
        answer, steps = side.cut_bottom(90)
        ui.paint.panel(steps)
        for number, (step, row) in enumerate(zip(STEPS, steps.inset(20).rows(3), strict=True), 1):
            badge, text = row.middle(row.w, 64).cut_left(36, 14)
            badge = badge._replace(h=36)
            ui.paint.disc(badge.centre, 18, theme.ACCENT)
            ui.paint.text(str(number), badge, colour=theme.BACKGROUND, align="centre", bold=True)
            title, text = text.cut_top(22, 2)
            ui.paint.text(step[0], title, bold=True)
            ui.paint.paragraph(step[1], text)
        ui.paint.panel(answer)
        reading = self.pad.reading(self.user.recogniser.model)
        line, colour = (
            (words.sees(reading), theme.ACCENT) if reading else ("I'm watching…", theme.MUTED)
        )
        ui.paint.text(line, answer, theme.TITLE, colour, "centre", bold=True)
