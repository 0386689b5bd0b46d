"""A screen with a canvas, and the mascot watching it."""

import pygame

from game.rules.canvas import Canvas
from game.ui.box import Box
from game.ui.widgets import Widgets
from nn.digits.model import Model
from nn.digits.reading import Reading

from .companion import Companion
from .pad import Pad
from .scene import AppState, Scene

COMPANION_HEIGHT = 150


class DrawingScene(Scene):
    def __init__(self, state: AppState, line: str = "") -> None:
        super().__init__(state)
        self.pad = Pad(state, Canvas(self.user.recogniser.grid))
        self.companion = Companion(self.model.classes, self.calm, line)

    @property
    def model(self) -> Model:
        return self.user.recogniser.model

    @property
    def reading(self) -> Reading | None:
        return self.pad.reading(self.model)

    @property
    def takes_ink(self) -> bool:
        return True

    def handle(self, event: pygame.event.Event) -> bool:
        if self.takes_ink:
            self.pad.handle(event)
        else:
            self.pad.release()
        return super().handle(event)

    def update(self, dt: float) -> bool:
        self.pad.update()
        return self.companion.update(
            dt, self.reading, self.pad.canvas.pen_down, self.controls.pointer
        )

    def draw_companion(self, ui: Widgets, side: Box) -> Box:
        """At the foot of `side`. Returns the room above."""
        box, rest = side.cut_bottom(COMPANION_HEIGHT)
        self.companion.draw(ui, box, self.pad.ink, self.user.settings.now.left_handed)
        return rest
