"""The first launch: the mascot asks for a digit, reads it, and leads on to a game."""

from game.rules.guessing import named
from game.rules.modes import all_modes
from game.rules.paces import GENTLE
from game.ui import theme
from game.ui.art import icons
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.widgets import Widgets

from .parts import routes
from .parts.demonstration import Demonstration
from .parts.drawing_scene import DrawingScene
from .parts.scene import AppState

ASKED = (3, 7)  # the first comes with a guide to trace
GUIDE_LIGHT = 0.3
CHEER_SECONDS = 1.0
SLOW_SECONDS = 2.2  # with the pen down, for one digit


class WelcomeScene(DrawingScene):
    def __init__(self, state: AppState, route: routes.Welcome) -> None:
        super().__init__(state, "Hi! I'm Pip.")
        self.guide = Demonstration(ASKED[0], self.pad.canvas.grid, self.calm)
        self.done, self._since_right = 0, CHEER_SECONDS
        self._pen_seconds = 0.0
        self._card = Box(0, 0, 1, 1)

    @property
    def takes_ink(self) -> bool:
        """Not the late bar of a 7."""
        return self._since_right >= CHEER_SECONDS

    def close(self) -> None:
        """Someone who wrote these slowly starts at the gentle pace."""
        settings = self.user.settings
        if not settings.now.welcomed and self._pen_seconds > SLOW_SECONDS * max(self.done, 1):
            settings.change(pace=GENTLE.name)
        settings.change(welcomed=True)

    def update(self, dt: float) -> bool:
        self._since_right += dt
        self._pen_seconds += dt * self.pad.canvas.pen_down
        reading, canvas = self.reading, self.pad.canvas
        if reading and not canvas.pen_down and (reading.digit,) == ASKED[self.done : self.done + 1]:
            self.done, self._since_right = self.done + 1, 0
            canvas.reset()
            self.pad.fly_to(self._card.centre)
            self.sound("right", 4 * self.done)
            self.companion.react("cheering", f"Yes, {named(reading.best)}!", 1.6, reading)
            self.companion.idle_line = "One more?" if self.done < len(ASKED) else "Let's play!"
            if self.done == len(ASKED):
                self.effects.confetti(self._card)
        elif self.companion.guesser.is_finished and self.done < len(ASKED):
            self.companion.react("puzzled", f"{self.companion.line} Again?", 2, reading)
            canvas.reset()
        return self.guide.update(dt) | super().update(dt)

    def draw(self, ui: Widgets, page: Box) -> None:
        canvas, side = self.canvas_and_side(self.header(ui, page, ""))
        guide = None if self.done else GUIDE_LIGHT * self.guide.canvas.cells
        self.pad.draw(ui, canvas, guide=guide)
        ui.shortcut("X", self.to(routes.Quit()))
        ui.shortcut("C", self.pad.canvas.clear)
        logo, self._card = self.draw_companion(ui, side).cut_top(64, 20)
        for art, hue, half in zip(
            (icons.DIGIT, icons.DASH), (theme.TEXT, theme.ACCENT), logo.columns(2, 8), strict=True
        ):
            fit_sprite(ui.paint, art, half, hue)
        play = self.to(routes.Play(min(all_modes().values(), key=lambda mode: not mode.featured)))
        if self.done == len(ASKED):
            ui.button(
                self._card.middle(290, 96), ("Play", "Enter", play), primary=True, icon="play"
            )
            return
        ui.shortcut("Enter", self.to(routes.Menu()))
        lead, figure = self._card.inset(20).cut_top(40, 0)
        ui.paint.text("Draw", lead, theme.TITLE, theme.MUTED, "centre")
        ui.paint.text(str(ASKED[self.done]), figure, 1.8 * theme.HUGE, align="centre", bold=True)
