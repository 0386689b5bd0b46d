"""What stands beside the canvas in a challenge: the score, the prompt, and the rounds so far."""

import math

from game.rules.challenge import scoring
from game.rules.challenge.run import COUNT_IN_SECONDS, Challenge, Phase
from game.ui import easing, theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import draw_cells, fit_sprite
from game.ui.counter import Counter
from game.ui.effects import FLIGHT_SECONDS
from game.ui.painter import Painter
from game.ui.widgets import Widgets

MOST_MARKS = 20
ARRIVAL_SECONDS = 0.22  # of a new prompt
LIGHT = ".####. #oo### #o#### ###### ###### .####."


class Scoreboard:
    def __init__(self, challenge: Challenge, calm: bool) -> None:
        self.challenge, self._calm = challenge, calm
        self._hue = theme.HUES[challenge.mode.hue]
        self.score = Counter(calm, delay=0.7 * FLIGHT_SECONDS)  # it waits for the ink to land
        self.score_box = Box(0, 0, 1, 1)

    def update(self, dt: float) -> bool:
        is_arriving = self.challenge.phase_seconds < ARRIVAL_SECONDS + dt
        return self.score.update(self.challenge.score, dt) or is_arriving

    def draw(self, ui: Widgets, box: Box, hidden: bool) -> None:
        tally, card = box.cut_top(58, 10)
        self._draw_tally(ui.paint, tally)
        paint, challenge = ui.paint, self.challenge
        top, rest = card.inset(2, 6).cut_top(24, 0)
        marks, middle = rest.cut_bottom(22, 0)
        self._draw_marks(paint, marks)
        if challenge.phase is Phase.COUNT_IN:
            self._draw_count_in(paint, middle)
        elif challenge.phase in (Phase.CLOSING, Phase.OVER):
            paint.text("Finished!", middle, theme.LARGE, self._hue, "centre", bold=True)
        elif not hidden:
            left = f"{math.ceil(challenge.clock[0])} s" if challenge.clock else "Untimed"
            paint.text(left, top, 20, theme.MUTED, "right", bold=True)
            self._draw_question(paint, top, middle)

    def _draw_tally(self, paint: Painter, box: Box) -> None:
        streak = self.challenge.streak
        meter, score = box.cut_right(200)
        text, size = f"{self.score.shown:,}", round(theme.LARGE * (1 + 0.15 * self.score.swell))
        self.score_box = score._replace(w=paint.text_width(text, theme.LARGE, True))
        paint.text(text, score, size, bold=True)
        boost, count = scoring.multiplier(streak), scoring.FULL_STREAK
        factor, row = meter.cut_right(72, 0)
        colour = theme.heat(streak / count) if boost > 1 else theme.MUTED
        paint.text(f"×{boost:g}", factor, theme.TITLE, colour, "right", bold=True)
        cells = [
            (x, 0, theme.heat((x + 1) / count) if x < streak else theme.LIT) for x in range(count)
        ]
        draw_cells(paint, (row.x, row.centre[1] - 8), 16, cells)

    def _draw_count_in(self, paint: Painter, box: Box) -> None:
        """Lights, since a number would look like something to draw."""
        challenge = self.challenge
        summary, lights = box.cut_bottom(60)
        lit = 1 + int(3 * challenge.phase_seconds / COUNT_IN_SECONDS)
        colours = (theme.WRONG, theme.WARM, theme.ACCENT)
        for index, (colour, place) in enumerate(
            zip(colours, lights.middle(270, 72).columns(3), strict=True)
        ):
            fit_sprite(paint, LIGHT, place, colour if index < lit else theme.LIT, index < lit)
        paint.paragraph(
            challenge.mode.describe(challenge.pace, challenge.untimed), summary, 20, align="centre"
        )

    def _draw_question(self, paint: Painter, top: Box, box: Box) -> None:
        challenge = self.challenge
        prompt, missed = challenge.prompt, challenge.phase is Phase.SHOWING
        ask = "✗ Missed" if missed else "Draw the answer" if prompt.is_sum else "Draw"
        paint.text(ask, top, 20, theme.WARM if missed else theme.MUTED, bold=True)
        text = prompt.text + f" = {prompt.answer}" * (missed and prompt.is_sum)
        arrived = 1 if self._calm else easing.overshoot(challenge.phase_seconds / ARRIVAL_SECONDS)
        box = box._replace(y=box.y - 26 * (1 - arrived))
        paint.fitted_text(text, box, min(box.h, 2 * theme.HUGE), align="centre")
        if challenge.mode.shows_next and len(challenge.rounds) + 1 != challenge.round_count:
            word, figure = box.cut_right(80)[0].middle(80, 90).cut_top(20, 0)
            paint.text("then", word, colour=theme.MUTED, align="centre")
            paint.text(challenge.next_prompt.text, figure, 56, theme.MUTED, "centre", bold=True)

    def _draw_marks(self, paint: Painter, box: Box) -> None:
        rounds, count = (
            self.challenge.rounds[-MOST_MARKS:],
            self.challenge.round_count or MOST_MARKS,
        )
        for index, slot in enumerate(box.middle(min(box.w, 34 * count), box.h).columns(count, 2)):
            if index < len(rounds):
                icon, colour = (
                    ("tick", theme.ACCENT) if rounds[index].points else ("cross", theme.WRONG)
                )
                fit_sprite(paint, ICONS[icon], slot, colour, glows=False)
            else:
                side, colour = (12, theme.TEXT) if index == len(rounds) else (8, theme.MUTED)
                paint.panel(slot.middle(side, side), colour, 2)
