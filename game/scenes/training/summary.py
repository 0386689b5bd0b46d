"""The first page of a report: the new model beside the one in use, and its score on each digit."""

import numpy as np

from game.scenes.parts import words
from game.ui import theme
from game.ui.art.pip import pip
from game.ui.box import Box
from game.ui.cells import draw_cells, fit_sprite
from game.ui.charts import titled
from game.ui.painter import Painter
from nn import metrics
from nn.digits.model import Model
from nn.digits.training.events import Outcome

CELL, BAR_CELLS = 10, 4


def draw_model(paint: Painter, box: Box, title: str, model: Model, outcome: Outcome) -> None:
    """`model` is the outcome's own, or its rival."""
    is_new = model is outcome.model
    accuracy = model.card.accuracy if is_new else outcome.rival_accuracy
    best = max(outcome.test.accuracy or 0, outcome.rival_accuracy or 0)
    mood = "cheering" if accuracy == best else "calm" if (accuracy or 0) > 0.8 else "puzzled"
    figure, rest = titled(paint, box, title).cut_top(56, 0)
    face = Box(box.right - 124, box.y + 10, 110, 84)
    fit_sprite(paint, pip(mood), face, theme.HUES["violet"] if is_new else theme.ACCENT)
    paint.text(words.percent(accuracy), figure, theme.LARGE, bold=True)
    facts = {
        "Tested on": f"{outcome.test.samples:,} of {outcome.model.card.data}",
        "Weights": f"{model.weight_count:,}",
        "Trained in": words.duration(model.card.seconds),
        'Can say "not a digit"': "yes" if model.can_say_none else "only by being unsure",
    }
    for (fact, value), row in zip(facts.items(), rest.rows(len(facts), 0), strict=True):
        name, row = row.cut_left(176)
        paint.text(fact, name, colour=theme.MUTED)
        paint.text(value, row, align="right")


def draw_digits(paint: Painter, box: Box, outcome: Outcome) -> None:
    """The weakest is picked out. Under them is what was done with a user's own data."""
    classes, shares = outcome.model.classes, metrics.class_accuracies(outcome.test.confusion)
    room = titled(paint, box, "The new model, digit by digit")
    if treatment := outcome.model.card.treatment:
        lines = len(paint.wrap(treatment, room.w, theme.SMALL))
        note, room = room.cut_bottom(1.4 * theme.SMALL * lines, theme.TIGHT)
        paint.paragraph(treatment, note, theme.SMALL, theme.WARM)
    for name, share, column in zip(classes, shares, room.columns(len(classes)), strict=True):
        label, rest = column.cut_bottom(20, 2)
        figure, track = rest.cut_top(16, 2)
        paint.text(name, label, align="centre", bold=True)
        text = "none" if np.isnan(share) else f"{share:.1%}"
        paint.text(text, figure, theme.SMALL, theme.MUTED, "centre")
        hue = theme.WARM if share == np.nanmin(shares) < 1 else theme.ACCENT
        height = int(track.h / CELL)
        dark = height - round(height * np.nan_to_num(share))
        cells = [(x, y, theme.LIT if y < dark else hue) for x, y in np.ndindex(BAR_CELLS, height)]
        draw_cells(paint, track.middle(BAR_CELLS * CELL, height * CELL)[:2], CELL, cells)
