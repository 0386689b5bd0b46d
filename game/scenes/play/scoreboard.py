"""What stands beside the canvas in a challenge: the prompt, the rounds so far, and the score."""

import math

from game.rules.challenge import scoring
from game.rules.challenge.run import Challenge, Phase
from game.scenes.parts import words
from game.ui import theme
from game.ui.box import Box, around
from game.ui.painter import Painter
from game.ui.widgets import Widgets

FLIGHT_SECONDS = 0.6
MOST_MARKS = 20


def draw_prompt(ui: Widgets, box: Box, challenge: Challenge) -> None:
    paint, count = ui.paint, challenge.round_count
    paint.panel(box)
    top, rest = box.inset(20, 16).cut_top(22, 0)
    marks, rest = rest.cut_bottom(24, theme.TIGHT)
    remark, middle = rest.cut_bottom(34, 0)
    number = len(challenge.rounds) + (challenge.phase in (Phase.COUNT_IN, Phase.DRAWING))
    paint.text(f"Round {number}" + f" of {count}" * bool(count), top, colour=theme.MUTED)
    left = f"{math.ceil(challenge.clock[0])} s" if challenge.clock else "Untimed"
    paint.text(left, top, align="right", bold=True)
    _draw_marks(paint, marks, challenge)
    if challenge.phase is Phase.COUNT_IN:
        paint.text("Get ready", middle, theme.TITLE, align="centre", bold=True)
        paint.text(challenge.mode.summary, remark, colour=theme.MUTED, align="centre")
    elif challenge.phase in (Phase.CLOSING, Phase.OVER):
        paint.text("Finished!", middle, theme.LARGE, theme.ACCENT, "centre", bold=True)
    elif not challenge.paused:  # a pause is no time to think
        _draw_question(paint, middle, challenge)
        if seen := challenge.remark:
            is_close = seen.digit == challenge.prompt.answer
            line = "Nearly: make it clearer" if is_close else f"{words.sees(seen)}. C clears."
            paint.text(line, remark, theme.TITLE, theme.WARM, "centre")
        elif challenge.mode.shows_next and number != count:
            line = f"then {challenge.next_prompt.text}"
            paint.text(line, remark, theme.TITLE, theme.MUTED, "centre")


def _draw_question(paint: Painter, box: Box, challenge: Challenge) -> None:
    prompt, missed = challenge.prompt, challenge.phase is Phase.SHOWING
    lead, figure = box.middle(box.w, min(box.h, 220)).cut_top(50, 0)
    ask = "Draw the answer" if prompt.is_sum else "Draw"
    paint.text("✗ Missed: watch how" if missed else ask, lead, theme.TITLE, theme.MUTED, "centre")
    text = prompt.text + f" = {prompt.answer}" * (missed and prompt.is_sum)
    size = min(1.7 * theme.HUGE, 100 * figure.w // (paint.text_width(text, 100, True) + 40))
    paint.text(text, figure, size, theme.WARM if missed else theme.TEXT, "centre", bold=True)


def _draw_marks(paint: Painter, box: Box, challenge: Challenge) -> None:
    rounds, count = challenge.rounds[-MOST_MARKS:], challenge.round_count or MOST_MARKS
    for index, slot in enumerate(box.middle(min(box.w, 28 * count), box.h).columns(count, 0)):
        if index < len(rounds):
            mark, colour = ("✓", theme.ACCENT) if rounds[index].points else ("✗", theme.WRONG)
            paint.text(mark, slot, colour=colour, align="centre", bold=True)
        else:
            paint.disc(slot.centre, 3, theme.LIT)


def draw_tally(
    ui: Widgets, box: Box, challenge: Challenge, canvas: Box, since_hit: float, calm: bool
) -> None:
    """The score and the streak. New points fly to the score from `canvas`."""
    paint = ui.paint
    paint.panel(box)
    left, right = box.inset(20, 16).columns(2)
    label, figure = left.cut_top(18, 0)
    flying = challenge.rounds[-1].points if since_hit < FLIGHT_SECONDS else 0
    paint.text("Score", label, theme.SMALL, theme.MUTED)
    paint.text(f"{challenge.score - flying * (not calm):,}", figure, theme.LARGE, bold=True)
    label, rest = right.cut_top(18, 0)
    meter, factor = rest.cut_bottom(8, 2)
    paint.text(f"Streak {challenge.streak}", label, theme.SMALL, theme.MUTED, "right")
    boost = scoring.multiplier(challenge.streak)
    colour = theme.ACCENT if boost > 1 else theme.MUTED
    paint.text(f"×{boost:g}", factor, theme.TITLE, colour, "right", bold=True)
    for index, step in enumerate(meter.columns(scoring.FULL_STREAK, 4)):
        ui.meter(step, index < challenge.streak)
    if flying:
        share = 0 if calm else (since_hit / FLIGHT_SECONDS) ** 3
        (x, y), (to_x, to_y) = canvas.at(0.5, 0.12), figure.at(0.3, 0.5)
        place = around((x + (to_x - x) * share, y + (to_y - y) * share), 240, 60)
        paint.text(f"✓ +{flying}", place, theme.LARGE, theme.ACCENT, "centre", bold=True)
