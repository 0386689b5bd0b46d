"""The room: one pair of charts, for a ready experiment or for any runs that were kept."""

from functools import partial

import pygame

from game.scenes.lab.room import SKY
from game.scenes.parts import routes
from game.scenes.parts.figure_saver import FigureSaver
from game.scenes.parts.scene import AppState, Scene
from game.ui import curves, theme
from game.ui.box import Box
from game.ui.patchwork import Patchwork
from game.ui.widgets import Button, Widgets

from .kept_runs import KeptRuns
from .questions import Questions


class ExperimentsScene(Scene):
    sky = SKY

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        """From a training report, it opens on the runs, and leads back there."""
        super().__init__(state)
        self.questions, self.kept = Questions(state), KeptRuns(self.user.runs)
        self.side: Questions | KeptRuns = self.questions
        self.saver, self.patchwork = FigureSaver(state), Patchwork()
        self.is_deleting = False
        self._back: Button = ("Lab", "Esc", self.to(routes.Lab()))
        if isinstance(route.subject, routes.Report):
            self._back = ("Report", "Esc", self.to(route.subject))
            self.show_runs()

    def show_questions(self) -> None:
        self.side = self.questions

    def show_runs(self) -> None:
        if self.side is not self.kept:
            self.kept.open(self.questions.runs)
        self.side = self.kept

    def delete(self) -> None:
        self.kept.delete()
        self.is_deleting = False

    def close(self) -> None:
        self.questions.stop()

    def handle(self, event: pygame.event.Event) -> bool:
        if acted := super().handle(event):
            self.patchwork.skip_next_turn()  # a page of runs may just have been read
        return acted

    def update(self, dt: float) -> bool:
        self.saver.update()
        return self.patchwork.update() | self.questions.update()

    def draw(self, ui: Widgets, page: Box) -> None:
        named = self.side.curves
        body = self.header(ui, page, "Experiments", self._back, self._tools())
        column, body = body.cut_left(280, 16)
        tabs, column = column.cut_top(theme.BUTTON_HEIGHT)
        buttons: list[Button] = [
            ("Questions", "Q", self.show_questions),
            ("All runs", "R", self.show_runs),
        ]
        ui.buttons(tabs, buttons, chosen=[buttons[self.side is self.kept][0]])
        self.side.draw_list(ui, column)
        places = curves.overlay_key(ui.paint, self.side.draw_words(ui, body), named)
        for title, box in zip(curves.CHARTS, places, strict=True):
            chart = partial(curves.overlay_chart, ui.paint, box, title, named)
            self.patchwork.draw(ui.paint, title, box, named, chart)
        if self.is_deleting:
            keep: Button = ("No", "Esc", partial(setattr, self, "is_deleting", False))
            delete: Button = ("Yes", "Y", self.delete)
            inside = ui.dialog(page, "Delete the ticked runs?", 30, [delete, keep])
            ui.paint.paragraph("Their models are still in Models.", inside)

    def _tools(self) -> list[Button]:
        tools: list[Button] = []
        heading, named = self.questions.experiment.question, self.side.curves
        if self.side is self.kept:
            heading, tools = "Runs compared", [("Train", "T", self.to(routes.Retrain()))]
            tools += [("Delete", "Del", partial(setattr, self, "is_deleting", True))] * bool(named)
        if named and (self.side is self.kept or self.questions.answer):
            figure = partial(curves.overlay, named=named)
            tools += self.saver.buttons(heading, {"compared": figure}, named)
        return tools
