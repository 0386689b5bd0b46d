"""A challenge, in any mode."""

import math
from functools import partial
from random import Random

from game.rules.canvas import Canvas
from game.rules.challenge import scoring
from game.rules.challenge.mode import ChallengeMode
from game.rules.challenge.run import COUNT_IN_SECONDS, Challenge, Phase
from game.rules.guessing import named
from game.rules.result import Attempt
from game.scenes.parts import routes
from game.scenes.parts.demonstration import Demonstration
from game.scenes.parts.scene import AppState
from game.ui import easing, theme
from game.ui.audio import songs
from game.ui.box import Box
from game.ui.grid import draw_grid
from game.ui.sky import sky_for
from game.ui.widgets import Widgets
from nn.digits.reading import Reading

from ..game_scene import GameScene
from .scoreboard import Scoreboard

HURRY_SHARE, HURRY_SECONDS = 0.35, 8  # the clock is felt once it is under both
CHEERS = ("Yes!", "Got it!", "Lovely!", "That's it!")


class ChallengeScene(GameScene):
    song = songs.PLAY

    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state, route)
        assert isinstance(route.mode, ChallengeMode)
        self.mode: ChallengeMode = route.mode
        self.sky = sky_for(theme.HUES[self.mode.hue])
        day = self.began.date().toordinal()
        seed = day if self.mode.follows_date else state.rng.getrandbits(64)
        rng = Random(seed if state.seed is None else state.seed)
        untimed = self.user.settings.now.untimed
        self.challenge = Challenge(self.mode, self.pad.canvas, self._read, rng, self.pace, untimed)
        self.scoreboard = Scoreboard(self.challenge, self.calm)
        self.demonstration: Demonstration | None = None
        self.companion.idle_line = "Ready?"
        self._rounds_seen = self._last_beat = self._strikes_seen = 0
        self._is_repeat = self.mode.follows_date and self.user.scores.history().has_begun(
            self.mode.name, self.began.date()
        )

    def _read(self, canvas: Canvas) -> Reading:
        assert self.reading
        return self.reading

    @property
    def takes_ink(self) -> bool:
        return self.challenge.phase is Phase.DRAWING and not self.paused

    def play(self, dt: float) -> bool:
        challenge, earlier = self.challenge, self.challenge.phase
        challenge.update(dt)
        if len(challenge.rounds) > self._rounds_seen:
            self._rounds_seen = len(challenge.rounds)
            self._answer(challenge.rounds[-1])
        elif len(challenge.wrong_answers) > self._strikes_seen:
            self.sound("wrong")
            self.effects.word("✗ One more try", self.pad.box.at(0.5, 0.16), theme.WRONG, 34)
            self.companion.react(
                "worried", f"Not {named(challenge.wrong_answers[-1][0].best)}.", 1.5
            )
        self._strikes_seen = len(challenge.wrong_answers)
        if challenge.phase is not Phase.SHOWING:
            self.demonstration = None
        if challenge.phase is not earlier:
            self._enter(earlier)
        beat, is_counting_in = self._beat(), challenge.phase is Phase.COUNT_IN
        if beat not in (0, self._last_beat):
            self.sound(
                "tick" if is_counting_in else "beat", 0 if is_counting_in else 12 - min(beat, 12)
            )
        self._last_beat = beat
        self.companion.idle_mood = "worried" if beat and not is_counting_in else "calm"
        self.heat = min(challenge.streak / scoring.FULL_STREAK, 1)
        self.pad.ink = theme.heat(self.heat)
        moved = self.scoreboard.update(dt) or bool(
            self.demonstration and self.demonstration.update(dt)
        )
        return moved or not challenge.untimed or challenge.phase is not earlier or is_counting_in

    def _answer(self, attempt: Attempt) -> None:
        streak = self.challenge.streak
        if attempt.points:
            self.vouch(attempt.strokes, str(attempt.answer))
            self.pad.fly_to(self.scoreboard.score_box.centre)
            self.effects.word(f"✓ +{attempt.points}", self.pad.box.at(0.5, 0.16), self.pad.ink, 38)
            self.sound("right", min(streak, scoring.FULL_STREAK))
            line = f"{streak} in a row!" if streak > 2 else CHEERS[self._rounds_seen % len(CHEERS)]
            self.companion.react("cheering", line, 0.8, attempt.reading)
            return
        self.sound("miss")
        self.demonstration = Demonstration(
            self.challenge.prompt.answer, self.pad.canvas.grid, self.calm
        )
        seen = attempt.reading.text if attempt.reading else ""
        line = (
            "My fault! Like this?"
            if seen is None
            else f"I saw {named(seen)}."
            if seen
            else "Like this."
        )
        self.companion.react("sulking", line, 2, attempt.reading)

    def _enter(self, earlier: Phase) -> None:
        if earlier is Phase.COUNT_IN:
            self.sound("go")
            if self._spends_the_day:
                self._record()  # in case the game is killed
            self.companion.idle_line = "I'm watching."
        if self.challenge.phase is Phase.CLOSING:
            self._record()
            self.sound("finish")
        elif self.challenge.phase is Phase.OVER:
            self.go(self._record())

    def _beat(self) -> int:
        """The count-in's 3, 2, 1; and the last half seconds on the clock, so they can be heard."""
        challenge, clock = self.challenge, self.challenge.clock
        if challenge.phase is Phase.COUNT_IN:
            return 3 - int(3 * challenge.phase_seconds / COUNT_IN_SECONDS)
        if not clock or challenge.phase is not Phase.DRAWING:
            return 0
        return math.ceil(2 * clock[0]) * (clock[0] < min(HURRY_SHARE * clock[1], HURRY_SECONDS))

    def _record(self) -> routes.Results:
        challenge = self.challenge
        return self.record(
            challenge.result,
            unfinished=challenge.phase not in (Phase.CLOSING, Phase.OVER),
            repeated=self._is_repeat,
            untimed=challenge.untimed,
        )

    def close(self) -> None:
        if self._spends_the_day:
            self._record()

    @property
    def _spends_the_day(self) -> bool:
        """Once today's first prompt has been seen, a second try is a repeat."""
        return self.mode.follows_date and self.challenge.phase is not Phase.COUNT_IN

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        self.challenge.had_a_rest |= paused and self.challenge.phase is Phase.DRAWING
        if self._spends_the_day and not self._is_repeat:
            self.pause_title = "Leave now, and today's run is over"

    def draw_game(self, ui: Widgets, page: Box) -> None:
        asks_first = self._spends_the_day and not self._is_repeat
        back = ("Menu", "Esc", partial(self.pause, True) if asks_first else self.leave)
        skip = ("Skip", "S", self.challenge.skip)
        extras = [*self.pad.tools(), skip, *self.game_buttons()]
        canvas, side = self.canvas_and_side(
            self.header(ui, page, self.mode.name.capitalize(), back, extras)
        )
        self.scoreboard.draw(ui, self.draw_companion(ui, side), hidden=self.paused)
        clock, canvas = canvas.cut_top(14, 4)
        self._draw_canvas(ui, canvas.square())
        if times := self.challenge.clock:
            share = times[0] / times[1]
            colour = theme.WRONG if self._hurries else theme.ACCENT if share > 0.6 else theme.WARM
            ui.meter(clock._replace(x=self.pad.box.x, w=self.pad.box.w), share, colour)

    @property
    def _hurries(self) -> bool:
        return self.challenge.phase is Phase.DRAWING and self._beat() > 0

    def _draw_canvas(self, ui: Widgets, box: Box) -> None:
        challenge = self.challenge
        if self.demonstration:
            draw_grid(ui.paint, box, self.demonstration.canvas.cells, theme.HUES["violet"])
            return
        is_first = challenge.phase is Phase.DRAWING and not challenge.rounds
        self.pad.draw(ui, box, "Draw here" * is_first)
        if self._hurries and challenge.clock:  # it throbs with the heartbeat, twice a second
            throb = 0.5 if self.calm else 1 - easing.out(1 - 2 * challenge.clock[0] % 1)
            ui.paint.panel(self.pad.box.inset(-6), theme.WRONG, rim=3 + round(7 * throb))
