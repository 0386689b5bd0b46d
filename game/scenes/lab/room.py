"""What the rooms with a canvas share: Pip's line, the bars, and work spread over frames."""

from abc import abstractmethod

import pygame

from game.rules.canvas import Canvas
from game.scenes.parts import routes
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.services.errand import Errand
from game.ui import theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.mascot import Mascot
from game.ui.patchwork import Patchwork
from game.ui.sky import sky_for
from game.ui.theme import Colour
from game.ui.widgets import Widgets

SKY = sky_for(theme.HUES["violet"])
HEADER_HEIGHT = 48
LINE_SIZE = 20
GAP = 10


class Room(Scene):
    """It is `refresh`ed whenever its `settings` or the ink have changed."""

    sky = SKY
    title: str
    hue: Colour
    way_back = "Lab", routes.Lab()

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.pad, self.mascot = Pad(state, Canvas()), Mascot(self.calm)
        self.bars, self.errand, self.patchwork = Bars(), Errand(), Patchwork()
        self.refreshed_for: object = None
        self._was_drawn = True  # since the last update
        self._must_draw = False  # in the next frame, which then does no other work
        self._is_held = False  # a button of the mouse

    @abstractmethod
    def settings(self) -> object:
        """All that `refresh` depends on, apart from the ink."""

    @abstractmethod
    def refresh(self) -> None:
        """Reads the canvas again."""

    @abstractmethod
    def guidance(self) -> tuple[str, str]:
        """Pip's mood, and its line."""

    @abstractmethod
    def draw_room(self, ui: Widgets, body: Box) -> None: ...

    def work(self, is_idle: bool) -> bool:
        """One frame's share of what takes longer. Returns whether there is more to show."""
        return self.errand.update(is_idle)

    def handle(self, event: pygame.event.Event) -> bool:
        self.pad.handle(event)
        acted = super().handle(event)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._is_held = event.type == pygame.MOUSEBUTTONDOWN
        self._must_draw |= acted or (self._is_held and event.type == pygame.MOUSEMOTION)
        return acted

    def update(self, dt: float) -> bool:
        """A frame that answers the player, or draws a slow part, has no time for other work."""
        self.pad.update()
        is_behind, is_drawing = self.patchwork.update(), self.pad.canvas.pen_down
        has_read = not (is_behind and is_drawing) and self.catch_up()
        if has_read and is_drawing:  # under a moving pen, reading takes its turn with the parts
            self.patchwork.skip_turn()
        is_full = is_behind or has_read or self._must_draw
        moved = self.bars.update(1 if self.calm else dt) | self.mascot.update(dt)
        is_idle = not (moved or self._was_drawn)
        if has_news := not is_full and self.work(is_idle):
            self.patchwork.skip_turn()
        self._was_drawn, self._must_draw = False, has_news and is_idle  # that frame is used up
        self.mascot.mood, _ = self.guidance()
        self.mascot.look_at(self.controls.pointer)
        return is_full or moved or (has_news and not is_idle)

    def draw(self, ui: Widgets, page: Box) -> None:
        if not self.pad.canvas.pen_down:
            self.catch_up()
        self._was_drawn = True
        bar, body = page.cut_top(HEADER_HEIGHT, GAP)
        back = (self.way_back[0], "Esc", self.to(self.way_back[1]))
        corner, bar = bar.cut_left(ui.button_width(back), 14)
        ui.button(corner.middle(corner.w, theme.BUTTON_HEIGHT), back)
        name, bar = bar.cut_left(ui.paint.text_width(self.title, theme.TITLE, True), 16)
        ui.paint.text(self.title, name, theme.TITLE, bold=True)
        figure, bubble = bar.cut_left(64, 14)
        self.mascot.mood, line = self.guidance()
        self.mascot.draw(ui.paint, figure.inset(0, -2))
        ui.paint.fitted_text(line, ui.bubble(bubble, self.hue, "left"), LINE_SIZE)
        ui.shortcut("Z", self.pad.canvas.undo)
        self.draw_room(ui, body)

    def catch_up(self) -> bool:
        """Returns whether it had to `refresh`."""
        is_stale = self.refreshed_for != (self.pad.canvas.version, self.settings())
        if is_stale:
            self.refresh()
            self.refreshed_for = self.pad.canvas.version, self.settings()
        return is_stale
