"""The batch: each digit, with the network's guess at it and what that cost."""

from collections.abc import Callable
from functools import partial

from game.ui import pictures, theme
from game.ui.arithmetic import figure
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.widgets import Widgets
from nn.digits.inside.stepping import Step

from .lesson import BATCH_SIZE, Lesson, Phase

HEIGHT = 88
NAMES_WIDTH = 46


def draw_batch(
    ui: Widgets, box: Box, lesson: Lesson, step: Step, chosen: int, choose: Callable[[int], object]
) -> None:
    paint, is_again = ui.paint, lesson.has_reached(Phase.AGAIN)
    has_guessed = lesson.has_reached(Phase.FORWARD, len(lesson.levels) - 1)
    guesses = (step.trace_after if is_again else step.trace)[-1].argmax(axis=0)
    losses = step.losses_after if is_again else step.losses
    names, box = box.cut_left(NAMES_WIDTH, 2)
    key, guess, loss = _rows(names)
    ui.key_cap("B", key._replace(w=ui.cap_width("B")))
    ui.shortcut("B", partial(choose, (chosen + 1) % len(step.labels)))
    paint.text("guess" if has_guessed else "label", guess, theme.SMALL, theme.MUTED)
    paint.text("loss" * lesson.has_reached(Phase.LOSS), loss, theme.SMALL, theme.MUTED)
    for index, column in zip(range(len(step.labels)), box.columns(BATCH_SIZE, 3), strict=False):
        control = Control(f"digit {index + 1}", column, partial(choose, index))
        picture, guess, loss = _rows(ui.area(control, chosen=index == chosen))
        pictures.digit(paint, picture.inset(3, 0), step.images[index])
        if has_guessed:
            is_right = guesses[index] == step.labels[index]
            art, hue = ("tick", theme.ACCENT) if is_right else ("cross", theme.WRONG)
            text, mark = guess.middle(32, guess.h).columns(2, 0)
            paint.text(str(guesses[index]), text, colour=hue, align="centre", bold=True)
            fit_sprite(paint, ICONS[art], mark.inset(1), hue, glows=False)
        else:
            paint.text(str(step.labels[index]), guess, align="centre", bold=True)
        if lesson.has_reached(Phase.LOSS):
            cost = figure(losses[index]) if losses[index] < 99.9 else "99+"
            paint.text(cost, loss, theme.SMALL, align="centre")


def _rows(box: Box) -> tuple[Box, Box, Box]:
    loss, rest = box.inset(0, 4).cut_bottom(17, 0)
    guess, picture = rest.cut_bottom(20, 1)
    return picture, guess, loss
