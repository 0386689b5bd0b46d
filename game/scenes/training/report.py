"""After training: the new model beside the one in use, its figures, and the choice."""

from functools import partial
from pathlib import Path

import numpy as np

from game.scenes.parts import routes, words
from game.scenes.parts.figure_saver import FigureSaver
from game.scenes.parts.scene import AppState, Scene
from game.ui import figures, pictures, theme
from game.ui.art.pip import pip
from game.ui.box import Box
from game.ui.cells import draw_sprite, fit_sprite
from game.ui.charts import titled
from game.ui.controls import Control
from game.ui.report import report_figures
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn import metrics
from nn.digits.model import Model

TABS = ("Summary", "Training", "Predictions", "Confusion", "Weights")
SKIPPED = "Skipped files"
SKIPPED_A_PAGE = 14


class ReportScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Report) -> None:
        super().__init__(state)
        self.outcome, self.name, self.skipped, self.then = route
        self.figures = report_figures(self.outcome.model, self.outcome.test, self.outcome.curve)
        self.classes, self.counts = self.outcome.model.classes, self.outcome.test.confusion
        self.tabs = [*TABS[not self.name :], *[SKIPPED] * bool(self.skipped)]
        self.tab, self.page = self.tabs[0], 0
        mistakes = self.counts - np.diag(self.counts.diagonal())
        self.cell = int(mistakes.argmax())
        self.saver = FigureSaver(state)
        if (
            self.name and not self.user.recogniser.current
        ):  # with no other model, there is nothing to choose
            self.use()

    def use(self) -> None:
        self.user.recogniser.use(self.name, self.outcome.model)
        self.say(f'Now using "{self.name}".')
        self.go(self.then or routes.Menu())

    def keep(self) -> None:
        if self.name:
            self.say(f'Still using "{self.user.recogniser.name}". "{self.name}" is under Models.')
        self.go(self.then or routes.Retrain())

    def update(self, dt: float) -> bool:
        self.saver.update()
        return False

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Button = ("Back", "Esc", self.keep)
        title = f"Trained: {self.name}" if self.name else "It diverged"
        heading = f"{title}. {words.percent(self.outcome.test.accuracy)} on the test set"
        curves = [(self.outcome.model.card.recipe, self.outcome.curve)]
        compare: Button = ("Compare", "C", self.to(routes.Lab("compare")))
        body = self.header(
            ui, page, title, back, [compare, *self.saver.buttons(heading, self.figures, curves)]
        )
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        tabs, body = body.cut_top(36)
        buttons: list[Button] = [
            (tab, str(number), partial(setattr, self, "tab", tab))
            for number, tab in enumerate(self.tabs, 1)
        ]
        ui.buttons(tabs, buttons, chosen=[self.tab])
        if self.tab == "Summary":
            self._draw_summary(ui, body)
        elif self.tab == SKIPPED:
            self._draw_skipped(ui, body)
        elif self.tab == "Confusion":
            self._draw_confusion(ui, body)
        else:
            self.figures[self.tab.lower()](ui.paint, body)
        if not self.name:
            ui.paint.text(
                "Its steps were too big. The model is not kept, but its curves are.", footer
            )
            return
        is_better = (self.outcome.test.accuracy or 0) > (self.outcome.rival_accuracy or 0)
        buttons = [("Keep the one in use", "K", self.keep), ("Use the new one", "U", self.use)]
        footer = ui.buttons_right(footer, buttons, primary=buttons[is_better][0])
        ui.paint.text("Either way, both stay on the shelf.", footer)

    def _draw_summary(self, ui: Widgets, box: Box) -> None:
        models, digits = box.cut_top(0.55 * box.h)
        new, old = models.columns(2)
        model, recogniser = self.outcome.model, self.user.recogniser
        self._draw_model(ui, new, f"New: {self.name}", model, model.card.accuracy)
        rival = self.outcome.rival_accuracy
        self._draw_model(ui, old, f"In use: {recogniser.name}", recogniser.model, rival)
        columns = titled(ui.paint, digits, "The new model, digit by digit").columns(
            len(self.classes)
        )
        shares = metrics.class_accuracies(self.counts)
        for name, share, column in zip(self.classes, shares, columns, strict=True):
            label, rest = column.cut_bottom(20, 2)
            figure, track = rest.cut_top(16, 2)
            ui.paint.text(name, label, align="centre", bold=True)
            text = "none" if np.isnan(share) else f"{share:.1%}"
            ui.paint.text(text, figure, theme.SMALL, theme.MUTED, "centre")
            height = int(track.h / 10)
            lit = height * np.nan_to_num(share)
            art = " ".join("####" if row < lit - 0.5 else "xxxx" for row in reversed(range(height)))
            is_weakest = share == np.nanmin(shares) < 1
            draw_sprite(
                ui.paint,
                art,
                track.centre,
                10,
                theme.WARM if is_weakest else theme.ACCENT,
                glows=False,
            )

    def _draw_model(
        self, ui: Widgets, box: Box, title: str, model: Model, accuracy: float | None
    ) -> None:
        figure, rest = titled(ui.paint, box, title).cut_top(56, 0)
        is_new = model is self.outcome.model
        best = max(self.outcome.test.accuracy or 0, self.outcome.rival_accuracy or 0)
        mood = "cheering" if accuracy == best else "calm" if (accuracy or 0) > 0.8 else "puzzled"
        face = Box(box.right - 124, box.y + 10, 110, 84)
        fit_sprite(ui.paint, pip(mood), face, theme.HUES["violet"] if is_new else theme.ACCENT)
        ui.paint.text(words.percent(accuracy), figure, theme.LARGE, bold=True)
        facts = {
            "Tested on": f"{self.outcome.test.samples:,} digits of {self.outcome.model.card.data}",
            "Weights": f"{model.weight_count:,}",
            "Trained in": words.duration(model.card.seconds),
            'Can say "not a digit"': "yes" if model.can_say_none else "only by being unsure",
        }
        for (fact, value), row in zip(facts.items(), rest.rows(len(facts), 0), strict=True):
            name, row = row.cut_left(176)
            ui.paint.text(fact, name, colour=theme.MUTED)
            ui.paint.text(value, row, align="right")

    def _draw_confusion(self, ui: Widgets, box: Box) -> None:
        side, table = box.cut_right(0.36 * box.w)
        names = [f"{true} read as {guess}" for true in self.classes for guess in self.classes]
        for index, cell in enumerate(figures.confusion(ui.paint, table, self.counts, self.classes)):
            name = names[index]
            self.controls.add(Control(name, cell, partial(setattr, self, "cell", index)))
            if index == self.cell or name == self.controls.focus:
                ui.paint.panel(cell.inset(-1), theme.TEXT, 3, rim=2 if index == self.cell else 1)
        true, guess = divmod(self.cell, len(self.classes))
        test = self.outcome.test
        rows = np.flatnonzero((test.labels == true) & (test.readings.best == guess))
        room = titled(ui.paint, side, f"{names[self.cell]}: {len(rows):,} of them")
        hint, room = room.cut_bottom(18, theme.TIGHT)
        ui.paint.text("Click any cell to see its digits.", hint, theme.SMALL, theme.MUTED, "centre")
        for row, cell in zip(rows, room.grid(5, 5, 4), strict=False):
            pictures.digit(ui.paint, cell, test.data.images[row])

    def _draw_skipped(self, ui: Widgets, box: Box) -> None:
        room = titled(ui.paint, box, f"Not read: {sum(item.files for item in self.skipped):,}")
        pages = -(-len(self.skipped) // SKIPPED_A_PAGE)
        if pages > 1:
            footer, room = room.cut_bottom(theme.BUTTON_HEIGHT)
            ui.pager(footer, self.page, pages, partial(setattr, self, "page"))
        shown = self.skipped[self.page * SKIPPED_A_PAGE :]
        for item, row in zip(shown, room.rows(SKIPPED_A_PAGE, 0), strict=False):
            name, reason = row.cut_left(0.35 * row.w)
            ui.paint.text(str(Path(*Path(item.name).parts[-2:])), name, theme.SMALL)
            ui.paint.text(item.reason, reason, theme.SMALL, theme.MUTED)
