"""Storm: the whole window is the canvas."""

import math
from functools import partial

import pygame

from game.rules.canvas import Canvas
from game.rules.scribe import Scribe
from game.rules.storm.events import Hit
from game.rules.storm.field import HOME, WIDTH
from game.rules.storm.mode import StormMode
from game.rules.storm.run import FALLEN_SECONDS, Phase, Storm
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.art.worlds import SCENERY
from game.ui.box import Box, around
from game.ui.controls import Control
from game.ui.loose_ink import draw_loose_ink
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.reading import Reading, read_strokes

from ..game_scene import GameScene
from . import interludes
from .field_view import NEAR, FieldView
from .guide import Guide
from .hud import Hud
from .reactions import Reactions

ROWS, COLUMNS = 60, 216  # of ink: enough for the widest of screens
BRUSH = 0.03
MOST_DIGITS = 2


class StormScene(GameScene):
    pause_title = "Paused. Leaving ends this run."

    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state, route)
        assert isinstance(route.mode, StormMode)
        self.pad = Pad(state, Canvas(ROWS, COLUMNS), MOST_DIGITS)
        self.pad.canvas.brush, self.pad.has_eraser = BRUSH, False
        pace = self.pace
        scribe = Scribe(self.pad.canvas, self._judge, pace)
        self._live: Reading | None = None
        self._has_judged = False  # in this frame
        seed = state.rng.getrandbits(32) if state.seed is None else state.seed
        self.storm = Storm(route.mode, pace, scribe, seed, route.stage or 0)
        self.view, self.hud = FieldView(self.storm.field, self.calm), Hud(self.storm, self.calm)
        self.reactions = Reactions(state, self.storm, self.pad, self.view, self.hud, self.companion)
        self.guide = Guide(self.storm, self.calm)
        self._phase: Phase | None = None
        self._stars_heard = 0
        self._follow_phase()

    @property
    def reading(self) -> Reading | None:
        """For the mascot. A frame has time for the judging or for this, but not for both."""
        if not self._has_judged or self.pad.canvas.blank:
            self._live = super().reading
        return self._live

    def _judge(self, strokes: list[Array]) -> Reading:
        self._has_judged = True
        memory = self.pad.follower(self.model).memory
        return read_strokes(self.model, strokes, MOST_DIGITS, memory, joined=False)

    @property
    def takes_ink(self) -> bool:
        return self.storm.phase in (Phase.WAVE, Phase.BOSS) and not self.paused

    def handle(self, event: pygame.event.Event) -> bool:
        """A stroke may begin on a control, but a tap on one leaves no ink."""
        acted = super().handle(event)
        if acted and event.type == pygame.MOUSEBUTTONUP:
            self.pad.canvas.reset()
        return acted

    def play(self, dt: float) -> bool:
        storm, self._has_judged = self.storm, False
        storm.update(dt)
        for happening in storm.fight.happenings:
            if isinstance(happening, Hit) and happening.verdict:
                self.vouch(happening.verdict.strokes, happening.verdict.text)
        self.reactions.update(dt)
        self._follow_phase()
        self.guide.update(dt)
        self.hud.score.update(storm.fight.score, dt)
        self.heat = 1 if storm.phase is Phase.BOSS else min(storm.fight.streak / 12, 1)
        self.pad.ink = theme.heat(min(storm.fight.streak / 32, 1))
        self._set_mood()
        if storm.phase is Phase.CLEARED and self._stars_heard < interludes.stars_shown(
            storm, storm.phase_seconds
        ):
            self._stars_heard += 1
            self.sound("right", 4 * self._stars_heard)
        waits = storm.phase is Phase.CHOOSING or storm.can_retry
        return not waits or storm.phase_seconds < FALLEN_SECONDS + 0.5

    def leave(self) -> None:
        self.go(self._record() if self.storm.fight.score else routes.Play(self.storm.mode))

    def close(self) -> None:
        if self.storm.fight.score:
            self._record()

    def _record(self) -> routes.Results:
        storm = self.storm
        self.route = self.route._replace(
            stage=0 if storm.mode.is_endless or storm.number in storm.tally.stars else storm.number
        )
        return self.record(storm.tally.result(storm.mode, storm.fight, storm.number))

    def _follow_phase(self) -> None:
        storm = self.storm
        if storm.phase is self._phase:
            return
        self._phase, self._stars_heard = storm.phase, 0
        scenery = SCENERY[storm.world.name]
        self.sky, self.song, self.hue = scenery.sky, scenery.song, theme.HUES[scenery.hue]
        if storm.phase is Phase.BANNER:
            self.sound("boss" if storm.is_at_boss else "go")
        elif storm.phase is Phase.CHOOSING and storm.offer:
            self.controls.focus = storm.offer[0].name
        elif storm.phase is Phase.CLEARED:
            self.sound("finish")
            self.effects.confetti(self.view.window)
            self._record()  # so far, in case the game is killed
            if not storm.mode.is_endless:
                self.user.storm.award(storm.pace.name, storm.world.name, storm.stars)
        elif storm.phase is Phase.FALLEN:
            self.sound("fallen")
            self.song = None
        elif storm.phase is Phase.OVER:
            self.go(self._record())

    def _set_mood(self) -> None:
        storm = self.storm
        in_danger = any(creature.distance < NEAR for creature in storm.field.enemies)
        self.companion.idle_line, self.companion.idle_mood = {
            Phase.CHOOSING: ("Ooh, presents!", "sure"),
            Phase.BANNER: ("Uh-oh…", "worried")
            if storm.is_at_boss
            else ("Here they come!", "calm"),
            Phase.CLEARED: (
                "We did it!" if storm.number + 1 != len(WORLDS) else "The sky is ours!",
                "cheering",
            ),
            Phase.FALLEN: ("They got me…", "sulking"),
        }.get(storm.phase, ("Help!", "worried") if in_danger else ("Write anywhere!", "calm"))

    def draw_game(self, ui: Widgets, page: Box) -> None:
        storm, window, paint = self.storm, ui.window, ui.paint
        shake = 0 if self.calm else 9 * self.reactions.shake * math.sin(40 * self.reactions.shake)
        self.view.window = window._replace(x=shake)
        self.pad.box = Box(0, 0, window.h * self.pad.canvas.width, window.h)
        self._draw_home(ui)
        if not self.paused:
            self.view.draw_bodies(paint)
            cells = self.guide.under(self.pad.canvas.cells, window)
            draw_loose_ink(paint, cells, self.pad.ink, 1 - 0.7 * storm.scribe.fading)
        if storm.phase is Phase.FALLEN and not storm.can_retry:
            paint.dim()
        self.hud.draw_top(ui, window.inset(18, 8)._replace(h=44), self.hue)
        interludes.draw(ui, page, storm, self.hue, self.calm)

    def draw_over_effects(self, ui: Widgets) -> None:
        if self.takes_ink:
            if self.reactions.tip:
                self.view.draw_tip(ui.paint, *self.reactions.tip)
            self.view.draw_labels(ui.paint)

    def _draw_home(self, ui: Widgets) -> None:
        """The mascot, with its bubble on the side away from the drawing hand."""
        window, fight = ui.window, self.storm.fight
        x, _ = self.view.place(WIDTH / 2, HOME[1])
        figure = Box(x - 62, window.bottom - 112, 124, 102)
        flipped = not self.user.settings.now.left_handed
        side = -1 if flipped else 1
        self.companion.mascot.draw(
            ui.paint, figure, theme.WARM if fight.charged == 1 else theme.ACCENT
        )
        self.companion.draw_bubble(
            ui, around((x + side * 200, window.bottom - 54), 250, 90), self.pad.ink, flipped
        )
        slot = around((x - side * 190, window.bottom - 37), 230, 56)
        self.hud.draw_charge(ui, slot)
        if fight.charged == 1:
            self.controls.add(Control("Pip", figure, fight.unleash))
        self.hud.draw_upgrades(ui, window.inset(14))
        pause = partial(self.pause, True)
        ui.button(Box(window.right - 132, window.bottom - 45, 120, 36), ("Pause", "P", pause))
        ui.shortcut("Esc", pause)
        ui.shortcut("C", self.pad.canvas.reset)
        ui.shortcut(*self.game_buttons()[0][1:])
