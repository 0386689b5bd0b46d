"""After training: the new model beside the one in use, its figures, and the choice."""

from functools import partial

import numpy as np

from game.services.worker import Failed, Worker
from game.ui import figures, pictures, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.controls import Control
from game.ui.report import report_figures, save_figures
from game.ui.widgets import Choice, Widgets
from nn import metrics
from nn.digits.model import Model

from .parts import routes, words
from .parts.scene import Game, Scene

TABS = ("Summary", "Training", "Predictions", "Confusion", "Weights")


class ReportScene(Scene):
    def __init__(self, game: Game, route: routes.Report) -> None:
        super().__init__(game)
        self.outcome, self.name, self.then = route
        new = self.outcome
        self.figures = report_figures(
            new.model, new.test, new.readings, new.curve, new.held_out_name
        )
        self.counts = new.readings.confusion(new.test.labels)
        self.tab = TABS[0]
        self.cell = int((self.counts * (1 - np.eye(10))).argmax())  # the commonest mistake
        self.saving: Worker | None = None
        if not self.home.recogniser.current:  # with no other model, there is nothing to choose
            self.use()

    def use(self) -> None:
        self.home.recogniser.use(self.name, self.outcome.model)
        self.say(f'Now using "{self.name}".')
        self.go(self.then or routes.Menu())

    def keep(self) -> None:
        self.say(f'Still using "{self.home.recogniser.name}". "{self.name}" is under Models.')
        self.go(self.then or routes.Retrain())

    def save(self) -> None:
        if not self.saving:
            heading = f"{self.name}: {self.outcome.model.card.accuracy:.2%} on the test set"
            self.saving = Worker(save_figures, self.home.new_path("figures"), heading, self.figures)
            self.say("Saving the figures…")

    def update(self, dt: float) -> bool:
        for news in self.saving.news() if self.saving else ():
            if not isinstance(news, str):
                self.saving = None
                self.say(
                    news.message if isinstance(news, Failed) else f"Saved the figures in {news}"
                )
        return False

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Choice = ("Back", "Esc", self.keep)
        body = self.header(
            ui, page, f"Trained: {self.name}", back, [("Save figures", "S", self.save)]
        )
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        tabs, body = body.cut_top(36)
        choices: list[Choice] = [
            (tab, str(number), partial(setattr, self, "tab", tab))
            for number, tab in enumerate(TABS, 1)
        ]
        ui.buttons(tabs, choices, chosen=[self.tab])
        if self.tab == "Summary":
            self._draw_summary(ui, body)
        elif self.tab == "Confusion":
            self._draw_confusion(ui, body)
        else:
            self.figures[self.tab.lower()](ui.paint, body)
        is_better = self.outcome.model.card.accuracy > (self.outcome.rival_accuracy or 0)
        choices = [("Keep the one in use", "K", self.keep), ("Use the new one", "U", self.use)]
        footer = ui.buttons_right(footer, choices, primary=choices[is_better][0])
        ui.paint.text("Either way, both stay on the shelf.", footer, colour=theme.MUTED)

    def _draw_summary(self, ui: Widgets, box: Box) -> None:
        models, digits = box.cut_top(0.55 * box.h)
        new, old = models.columns(2)
        model, recogniser = self.outcome.model, self.home.recogniser
        self._draw_model(ui, new, f"New: {self.name}", model, model.card.accuracy)
        rival = self.outcome.rival_accuracy or 0
        self._draw_model(ui, old, f"In use: {recogniser.name}", recogniser.model, rival)
        columns = titled(ui.paint, digits, "The new model, digit by digit").columns(10)
        shares = metrics.class_accuracies(self.counts)
        for digit, (share, column) in enumerate(zip(shares, columns, strict=True)):
            label, rest = column.cut_bottom(20, 2)
            figure, track = rest.cut_top(16, 2)
            ui.paint.text(str(digit), label, align="centre", bold=True)
            text = "none" if np.isnan(share) else f"{share:.1%}"
            ui.paint.text(text, figure, theme.SMALL, theme.MUTED, "centre")
            track = track.middle(36, track.h)
            ui.paint.panel(track, theme.RAISED, 4)
            ui.paint.panel(track.cut_bottom(track.h * np.nan_to_num(share))[0], theme.ACCENT, 4)

    def _draw_model(self, ui: Widgets, box: Box, title: str, model: Model, accuracy: float) -> None:
        figure, rest = titled(ui.paint, box, title).cut_top(56, 0)
        ui.paint.text(f"{accuracy:.2%}", figure, theme.LARGE, bold=True)
        facts = {
            "Tested on": f"{len(self.outcome.test):,} digits of {self.outcome.model.card.data}",
            "Weights": f"{model.weight_count:,}",
            "Trained in": words.duration(model.card.seconds),
            'Can say "not a digit"': "yes" if model.classes > 10 else "only by being unsure",
        }
        for (fact, value), row in zip(facts.items(), rest.rows(len(facts), 0), strict=True):
            name, row = row.cut_left(160)
            ui.paint.text(fact, name, colour=theme.MUTED)
            ui.paint.text(value, row, align="right")

    def _draw_confusion(self, ui: Widgets, box: Box) -> None:
        side, table = box.cut_right(0.36 * box.w)
        for index, cell in enumerate(figures.confusion(ui.paint, table, self.counts)):
            name = "{} read as {}".format(*divmod(index, 10))
            self.controls.add(Control(name, cell, partial(setattr, self, "cell", index)))
            if index == self.cell or name == self.controls.focus:
                ui.paint.panel(cell.inset(-1), theme.TEXT, 3, rim=2 if index == self.cell else 1)
        true, guess = divmod(self.cell, 10)
        test, best = self.outcome.test, self.outcome.readings.best
        rows = np.flatnonzero((test.labels == true) & (best == guess))
        room = titled(ui.paint, side, f"{true} read as {guess}: {len(rows):,} of them")
        hint, room = room.cut_bottom(18, theme.TIGHT)
        ui.paint.text("Click any cell to see its digits.", hint, theme.SMALL, theme.MUTED, "centre")
        for row, cell in zip(rows, room.grid(5, 5, 4), strict=False):
            pictures.digit(ui.paint, cell, test.images[row])
