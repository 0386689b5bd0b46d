"""The left of the results: the score counts up, the medal lands, and a record is celebrated."""

from game.rules.modes import MEDALS
from game.rules.result import Result
from game.scenes.parts.scene import AppState
from game.services.history import UNTIMED, Score
from game.ui import easing, theme
from game.ui.art import icons
from game.ui.box import Box
from game.ui.cells import draw_sprite
from game.ui.counter import Counter
from game.ui.mascot import Mascot
from game.ui.widgets import Widgets

COUNT_SECONDS, LANDING_SECONDS = 1.1, 0.35
CLICKS_A_SECOND = 14
UNRANKED = {
    "taught": "Not ranked: some of that is only a digit to me.",
    "repeated": "Only the day's first run is ranked.",
}


class Podium:
    def __init__(self, state: AppState, result: Result, score: Score, top: list[Score]) -> None:
        calm = state.user.settings.now.reduced_motion
        self._state, self._result, self._score = state, result, score
        self.top, self.medal = top, score.medal
        self.is_record = top[:1] == [score] and bool(self.medal or (score.points and top[1:]))
        self.counter, self.mascot = Counter(calm, seconds=COUNT_SECONDS), Mascot(calm)
        self.mascot.mood = "watching"
        self._seconds = COUNT_SECONDS + LANDING_SECONDS if calm else 0.0
        self._has_landed = False
        self._badge = self._window = Box(0, 0, 1, 1)

    def update(self, dt: float) -> bool:
        before, self._seconds = self._seconds, self._seconds + dt
        is_tick = int(CLICKS_A_SECOND * before) < int(CLICKS_A_SECOND * self._seconds)
        if self.counter.update(self._score.points, dt) and is_tick:
            self._state.sounds.play("click", int(10 * self._seconds))
        if not self._has_landed and self._seconds >= COUNT_SECONDS + LANDING_SECONDS / 2:
            self._land()
        return self.mascot.update(dt) or before <= COUNT_SECONDS + LANDING_SECONDS

    def _land(self) -> None:
        sounds, effects = self._state.sounds, self._state.effects
        self._has_landed = True
        self.mascot.mood = "cheering" if self.medal or self.is_record else "calm"
        self.mascot.hop()
        if self.medal:
            sounds.play("medal")
            effects.burst(self._badge.centre, theme.MEDALS[self.medal], 60, 620)
        if self.is_record:
            sounds.play("record")
            effects.confetti(self._window)

    def draw(self, ui: Widgets, box: Box) -> None:
        paint, hue = ui.paint, theme.HUES[self._result.mode.hue]
        foot, card = box.cut_bottom(96)
        paint.plate(card, hue)
        facts, rest = card.inset(16, 12).cut_bottom(24 * len(self._result.facts), 4)
        goal, rest = rest.cut_bottom(44, 4)
        headline, rest = rest.cut_bottom(28, 0)
        figure, self._badge = rest.cut_bottom(56, 0)
        self._window = ui.window
        self._draw_medal(ui)
        paint.text(f"{self.counter.shown:,}", figure, theme.LARGE, align="centre", bold=True)
        paint.fitted_text(self._result.headline, headline, 20, hue, "centre")
        self._draw_goal(ui, goal)
        for (name, value), row in zip(
            self._result.facts, facts.rows(len(self._result.facts) or 1, 0), strict=False
        ):
            paint.text(name, row, colour=theme.MUTED)
            paint.text(value, row, align="right", bold=True)
        figure, bubble = foot.cut_left(104, 14)
        self.mascot.draw(paint, figure)
        inside = ui.bubble(bubble, hue, "left")
        paint.paragraph(
            self._standing() if self._has_landed else "…", inside, colour=theme.TEXT, align="centre"
        )

    def _draw_medal(self, ui: Widgets) -> None:
        size = min(self._badge.h / 16, 13)
        share = (self._seconds - COUNT_SECONDS) / LANDING_SECONDS
        if not self.medal or share < 0:
            draw_sprite(
                ui.paint, icons.MEDAL_SHADOW, self._badge.centre, size, theme.LIT, glows=False
            )
        else:
            size *= 1.8 - 0.8 * round(easing.overshoot(share), 1)
            draw_sprite(ui.paint, icons.MEDAL, self._badge.centre, size, theme.MEDALS[self.medal])

    def _draw_goal(self, ui: Widgets, box: Box) -> None:
        bars = dict(zip(MEDALS, self._result.mode.medals[self._score.pace], strict=True))
        aim = next((medal for medal, bar in bars.items() if self._score.points < bar), MEDALS[-1])
        words, meter = box.cut_bottom(24, 2)
        ui.meter(meter.middle(meter.w, 12), self.counter.shown / bars[aim], theme.MEDALS[aim])
        won = f"{self.medal.capitalize()}! " if self.medal and self._has_landed else ""
        line = won + f"{aim.capitalize()} at {bars[aim]:,}" * (aim != self.medal)
        ui.paint.text(line, words, colour=theme.MUTED, align="centre")

    def _standing(self) -> str:
        if not self._result.mode.is_ranked:
            return "Well done!"
        if self._score.unranked not in ("", UNTIMED):
            return UNRANKED.get(self._score.unranked, f"Not ranked: it was {self._score.unranked}.")
        if self.is_record:
            return "A new record!"
        if self.top == [self._score]:
            return "Shall we try for a medal?"
        if self._score in self.top and self._score.points:
            return f"Number {self.top.index(self._score) + 1} in your top ten!"
        best = self.top[0].points if self.top else 0
        return f"Your best is {best:,}. Again?" if best else "Shall we try again?"
