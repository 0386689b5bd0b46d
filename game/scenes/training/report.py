"""After training: the new model beside the one in use, its figures, and the choice."""

from functools import partial
from pathlib import Path

import numpy as np

from game.scenes.parts import routes, words
from game.scenes.parts.figure_saver import FigureSaver
from game.scenes.parts.scene import AppState, Scene
from game.ui import figures, pictures, slides, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.controls import Control
from game.ui.patchwork import Patchwork
from game.ui.report import report_figures
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

from . import summary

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
        self.saver, self.patchwork = FigureSaver(state), Patchwork()
        self._compare = routes.Lab("experiments", route)
        if self.name and not self.user.recogniser.current:  # then there is nothing to choose
            self.use()

    @property
    def is_better(self) -> bool:
        """To play with. One that learnt something other than handwritten digits is not."""
        card, rival = self.outcome.model.card, self.outcome.rival_accuracy
        return card.mnist_accuracy is not None and (card.accuracy or 0) > (rival or 0)

    def use(self) -> None:
        self.user.recogniser.use(self.name, self.outcome.model)
        self.say(f'Now using "{self.name}".')
        self.go(self.then or routes.Menu())

    def keep(self) -> None:
        if self.name:
            self.say(f'Still using "{self.user.recogniser.name}". "{self.name}" is in Models.')
        self.go(self.then or routes.Retrain())

    def update(self, dt: float) -> bool:
        self.saver.update()
        return self.patchwork.update()

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Button = ("Back", "Esc", self.keep)
        title = f"Trained: {self.name}" if self.name else "It diverged"
        heading = f"{title}. {words.percent(self.outcome.test.accuracy)} on the test set"
        curves = [(self.outcome.model.card.recipe, self.outcome.curve)]
        compare: Button = ("Compare", "C", self.to(self._compare))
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
            self._draw_slow(ui, self.tab, body, self.figures[self.tab.lower()])
        if not self.name:
            ui.paint.text(
                "Its steps were too big. The model is not kept, but its curves are.", footer
            )
            return
        buttons = [("Keep the one in use", "K", self.keep), ("Use the new one", "U", self.use)]
        footer = ui.buttons_right(footer, buttons, primary=buttons[self.is_better][0])
        ui.paint.text("Either way, both are kept in Models.", footer)

    def _draw_summary(self, ui: Widgets, box: Box) -> None:
        models, digits = box.cut_top(0.52 * box.h)
        new, old = models.columns(2)
        outcome, rival = self.outcome, self.user.recogniser
        for place, title, model in (
            (new, f"New: {self.name}", outcome.model),
            (old, f"In use: {rival.name}", rival.model),
        ):
            figure = partial(summary.draw_model, title=title, model=model, outcome=outcome)
            self._draw_slow(ui, title, place, figure)
        self._draw_slow(ui, "digits", digits, partial(summary.draw_digits, outcome=outcome))

    def _draw_slow(self, ui: Widgets, name: str, box: Box, figure: slides.Figure) -> None:
        self.patchwork.draw(ui.paint, name, box, None, partial(figure, ui.paint, box))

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
