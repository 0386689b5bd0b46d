"""How to play: a pencil shows how, the mascot reads what is drawn, and it leads on to a game."""

import pygame

from game.rules.guessing import named
from game.rules.modes import all_modes
from game.rules.paces import GENTLE
from game.rules.practice.modes import practice
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.widgets import Widgets
from nn.digits.reading import Reading

from .parts import routes
from .parts.demonstration import Demonstration
from .parts.drawing_scene import DrawingScene
from .parts.logo import draw_logo
from .parts.scene import AppState

ASKED = (3, 7)  # the first comes with a guide to trace; the second gets one only if it is needed
GUIDE_LIGHT, GUIDE_SPEED = 0.3, 0.5
PENCIL_SIDE = 64
CHEER_SECONDS = 1.0
LOST_SECONDS = 5  # a pointer that moves this long without ink belongs to someone who is stuck
SLOW_SECONDS = 2.2  # with the pen down, for one digit
MISSES_FOR_LESSONS = 3


class WelcomeScene(DrawingScene):
    def __init__(self, state: AppState, route: routes.Welcome) -> None:
        super().__init__(state, "Hi! I'm Pip.")
        self.done = self.misses = 0
        self._since_right, self._pen_seconds = CHEER_SECONDS, 0.0
        self._card = Box(0, 0, 1, 1)
        self._show_how()

    def _show_how(self) -> None:
        grid, self._blank_seconds = self.pad.canvas.grid, 0.0
        self.guide: Demonstration | None = Demonstration(ASKED[self.done], grid, self.calm)

    @property
    def is_over(self) -> bool:
        return self.done == len(ASKED)

    @property
    def _needs_lessons(self) -> bool:
        return self.misses >= MISSES_FOR_LESSONS and not self.is_over

    @property
    def takes_ink(self) -> bool:
        """Not the late bar of a 7."""
        return self._since_right >= CHEER_SECONDS

    def close(self) -> None:
        """It is shown again to someone who only shut the window. A slow hand starts at gentle."""
        settings, tries = self.user.settings, max(self.done + self.misses, 1)
        if settings.now.welcomed or not (self.done or self.next is not None):
            return
        if self._pen_seconds > SLOW_SECONDS * tries or self._needs_lessons:
            settings.change(pace=GENTLE.name)
        settings.change(welcomed=True)

    def handle(self, event: pygame.event.Event) -> bool:
        is_lost = self._blank_seconds > LOST_SECONDS and not self.is_over
        if is_lost and event.type == pygame.MOUSEMOTION:
            self._show_how()
            self.companion.idle_line = "Press, hold, and draw!"
        return super().handle(event)

    def update(self, dt: float) -> bool:
        reading, canvas = self.reading, self.pad.canvas
        self._since_right += dt
        self._pen_seconds += dt * canvas.pen_down
        self._blank_seconds = self._blank_seconds + dt if canvas.blank else 0
        if reading and not canvas.pen_down and not self.is_over:
            if reading.digit == ASKED[self.done]:
                self._cheer(reading)
            elif self.companion.guesser.is_finished:
                self.companion.react("puzzled", f"{self.companion.line} Again?", 2, reading)
                self.misses += 1
                canvas.reset()
                self._show_how()
        return bool(self.guide and self.guide.update(GUIDE_SPEED * dt)) | super().update(dt)

    def _cheer(self, reading: Reading) -> None:
        self.done, self._since_right, self.guide = self.done + 1, 0, None
        self.pad.canvas.reset()
        self.pad.fly_to(self._card.centre)
        self.sound("right", 4 * self.done)
        self.companion.react("cheering", f"Yes, {named(reading.best)}!", 1.6, reading)
        self.companion.idle_line = "Let's play!" if self.is_over else "One more?"
        if self.is_over:
            self.effects.confetti(self._card)

    def draw(self, ui: Widgets, page: Box) -> None:
        canvas, side = self.canvas_and_side(self.header(ui, page, ""))
        self._draw_canvas(ui, canvas)
        ui.shortcut("X", self.to(routes.Quit()))
        ui.shortcut("C", self.pad.canvas.clear)
        logo, self._card = self.draw_companion(ui, side).cut_top(64, 20)
        draw_logo(ui.paint, logo.columns(2, 8))
        if self.is_over:
            first = routes.Play(min(all_modes().values(), key=lambda mode: not mode.featured), 0)
            play = ("Play", "Enter", self.to(first))
            ui.button(self._card.middle(290, 96), play, primary=True, icon="play")
            return
        ui.shortcut("Enter", self.to(routes.Menu()))
        lead, figure = self._card.inset(20).cut_top(40, 0)
        if self._needs_lessons:
            place, figure = self._card.cut_bottom(56, 0)
            lessons = ("Learn to write", "P", self.to(routes.Play(practice.MODE, 0)))
            ui.button(place.middle(290, 56), lessons, primary=True, icon="pencil")
        else:
            ui.paint.text("Draw", lead, theme.TITLE, theme.MUTED, "centre")
        ui.paint.text(str(ASKED[self.done]), figure, 1.8 * theme.HUGE, align="centre", bold=True)

    def _draw_canvas(self, ui: Widgets, box: Box) -> None:
        guide = self.guide
        self.pad.draw(ui, box, guide=GUIDE_LIGHT * guide.canvas.cells if guide else None)
        if guide and self.pad.canvas.blank:
            x, y = self.pad.place(guide.pen)
            pencil = Box(x, y - PENCIL_SIDE, PENCIL_SIDE, PENCIL_SIDE)
            fit_sprite(ui.paint, ICONS["pencil"], pencil, theme.WARM)
