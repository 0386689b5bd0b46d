"""A challenge, in any mode."""

import math
from pathlib import Path
from random import Random

import pygame

from game.rules.canvas import Canvas
from game.rules.challenge import scoring
from game.rules.challenge.mode import ChallengeMode
from game.rules.challenge.run import COUNT_IN_SECONDS, Challenge, Phase
from game.scenes.parts import routes
from game.scenes.parts.demonstration import Demonstration
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.grid import draw_grid
from game.ui.widgets import Button, Widgets
from nn.digits.reading import Reading, read_image

from . import scoreboard
from .recording import Recording

HURRY_SHARE = 0.3  # of the time allowed; from here on the clock is felt


class ChallengeScene(Scene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state)
        assert isinstance(route.mode, ChallengeMode)
        self.mode, self.recording = route.mode, Recording(state)
        self.model = self.user.recogniser.model
        self.pad = Pad(self.user.recogniser.grid)
        day = self.recording.began.date().toordinal()
        seed = day if self.mode.follows_date else state.rng.getrandbits(64)
        rng = Random(seed if state.seed is None else state.seed)
        untimed = self.user.settings.now.untimed
        self.challenge = Challenge(self.mode, self.pad.canvas, self._read, rng, untimed)
        self.demonstration: Demonstration | None = None
        self.since_hit = math.inf  # seconds
        self.rounds_seen = 0
        self.last_beat = 0

    def _read(self, canvas: Canvas) -> Reading:
        return read_image(self.model, canvas.image)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.pause(True)
            return True
        if self.challenge.phase is Phase.DRAWING and not self.challenge.paused:
            self.pad.handle(event)
        else:
            self.pad.release()
        return super().handle(event)

    def drop(self, path: Path) -> None:
        self.say("Finish or leave this run before dropping a file.")

    def pause(self, paused: bool) -> None:
        self.challenge.paused = paused
        self.pad.release()

    def update(self, dt: float) -> bool:
        challenge = self.challenge
        if challenge.paused:
            return False
        before = challenge.phase, challenge.remark
        challenge.update(dt)
        self.since_hit += dt
        self._react(before[0])
        if challenge.phase is Phase.OVER:
            self.go(self._record())
        moved = self.demonstration is not None and self.demonstration.update(dt)
        waits = challenge.untimed and challenge.phase is Phase.DRAWING and self.since_hit > 1
        return moved or not waits or before != (challenge.phase, challenge.remark)

    def _react(self, earlier: Phase) -> None:
        challenge = self.challenge
        if len(challenge.rounds) > self.rounds_seen:
            self.rounds_seen = len(challenge.rounds)
            if challenge.rounds[-1].points:
                self.since_hit = 0
                self.sound("right", min(challenge.streak, scoring.FULL_STREAK))
            else:
                self.sound("miss")
                digit = challenge.prompt.answer
                self.demonstration = Demonstration(digit, self.pad.canvas.grid, self.calm)
        if challenge.phase is not Phase.SHOWING:
            self.demonstration = None
        if earlier is Phase.COUNT_IN and challenge.phase is Phase.DRAWING:
            self.sound("go")
        if earlier is not Phase.CLOSING and challenge.phase is Phase.CLOSING:
            self._record()
            self.sound("finish")
        if self._beat() not in (0, self.last_beat):
            self.sound("tick")
        self.last_beat = self._beat()

    def _beat(self) -> int:
        """The count-in's 3, 2, 1; and the last seconds on the clock, so they can be heard."""
        challenge, clock = self.challenge, self.challenge.clock
        if challenge.phase is Phase.COUNT_IN:
            return 3 - int(3 * challenge.phase_seconds / COUNT_IN_SECONDS)
        hurries = (
            challenge.phase is Phase.DRAWING
            and clock is not None
            and clock[0] < min(HURRY_SHARE * clock[1], 5)
        )
        return math.ceil(2 * clock[0]) if clock and hurries else 0

    def _record(self) -> routes.Results:
        challenge, day = self.challenge, self.recording.began.date().isoformat()
        return self.recording.finish(
            challenge.result,
            unfinished=challenge.phase not in (Phase.CLOSING, Phase.OVER),
            untimed=challenge.untimed,
            repeated=self.mode.follows_date and self.user.scores.played(self.mode.name, day),
        )

    def close(self) -> None:
        if self.mode.follows_date and self.challenge.rounds:
            self._record()  # having seen today's prompts, a second try is a repeat

    def draw(self, ui: Widgets, page: Box) -> None:
        challenge, has_sound = self.challenge, self.user.settings.now.sound
        extras: list[Button] = [
            (
                "Mute" if has_sound else "Unmute",
                "M",
                lambda: self.user.settings.change(sound=not has_sound),
            ),
            ("Pause", "P", lambda: self.pause(True)),
        ]
        body = self.header(ui, page, self.mode.name.capitalize(), extras=extras)
        canvas, side = self.canvas_and_side(body)
        toolbar, side = side.cut_bottom(theme.BUTTON_HEIGHT)
        ui.buttons(toolbar, [*self.pad.tools(), ("Skip", "S", challenge.skip)])
        tally, prompt = side.cut_top(104)
        scoreboard.draw_prompt(ui, prompt, challenge)
        self._draw_canvas(ui, canvas)
        scoreboard.draw_tally(ui, tally, challenge, canvas, self.since_hit, self.calm)
        if challenge.paused:
            leave: Button = ("Leave", "Esc", self.to(routes.Menu()))
            inside = ui.dialog(
                page, "Paused", 30, [leave, ("Resume", "P", lambda: self.pause(False))]
            )
            ui.shortcut("Enter", lambda: self.pause(False))
            ui.paint.paragraph("The clock is stopped.", inside)

    def _draw_canvas(self, ui: Widgets, box: Box) -> None:
        challenge, clock = self.challenge, self.challenge.clock
        if self.demonstration:
            draw_grid(ui.paint, box, self.demonstration.canvas.cells, theme.WARM)
        else:
            is_first = challenge.phase is Phase.DRAWING and not challenge.rounds
            self.pad.draw(ui, box, "Draw here" * is_first)
        if challenge.phase is Phase.COUNT_IN:
            ui.paint.text(str(self._beat()), box, 2 * theme.HUGE, theme.FAINT, "centre", bold=True)
        if self.since_hit < 0.35 and not self.calm:
            glow = theme.mix(theme.ACCENT, theme.PANEL, round(self.since_hit / 0.35, 1))
            ui.paint.panel(box, glow, rim=8)
        if clock and clock[0]:  # burns down beside the canvas, in the corner of the eye
            share = clock[0] / clock[1]
            colour = theme.ACCENT if share > 0.5 else theme.WARM if share > 0.25 else theme.WRONG
            for x in (box.x - 3, box.right - 3):
                ui.paint.panel(Box(x, box.y, 6, box.h).cut_bottom(box.h * share)[0], colour, 3)
