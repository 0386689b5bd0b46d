"""Watching a network learn, and drawing against it while it does."""

from pathlib import Path

import pygame

from game.services.messages import Note
from game.services.recogniser import canvas_grid
from game.services.trainer import Advance, Outcome, Snapshot, train
from game.services.worker import Failed, Worker
from game.ui import figures, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.painter import Layer
from game.ui.report import plain_curve
from game.ui.widgets import Choice, Widgets
from nn.digits.inside import first_weights

from .parts import routes, words
from .parts.pad import Pad
from .parts.scene import Game, Scene


class TrainingScene(Scene):
    def __init__(self, game: Game, route: routes.Training) -> None:
        super().__init__(game)
        self.job, self.then = route
        self.worker = Worker(train, self.job)
        self.status, self.done = "Starting…", 0.0
        self.snapshot: Snapshot | None = None
        self.failure = ""
        self.finished: routes.Report | None = None
        self.pad = Pad(28)
        self.charted = 0  # points
        self.charts, self.details = Layer(), Layer()

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.failure:
            self.pad.handle(event)
        return super().handle(event)

    def drop(self, path: Path) -> None:
        self.say("Finish or cancel this training before dropping a file.")

    def update(self, dt: float) -> bool:
        points = len(self.snapshot.curve) if self.snapshot else 0
        changed, self.charted = points != self.charted, points  # a frame after the other panels
        for news in self.worker.news():
            changed = True
            if isinstance(news, Note):
                self.say(news)
            elif isinstance(news, str):
                self.status = f"{news.capitalize()}…"
            elif isinstance(news, Advance):
                self.done = news.done
                self.status = (
                    f"{news.done:.0%}, about {words.duration(news.seconds_left + 0.5)} left"
                )
            elif isinstance(news, Snapshot):
                self.snapshot = news
                if self.pad.canvas.grid != canvas_grid(news.model):
                    self.pad = Pad(canvas_grid(news.model))
            elif isinstance(news, Failed):
                self.failure = news.message
            elif isinstance(news, Outcome):
                self.finished = routes.Report(news, self.home.shelf.add(news.model), self.then)
        if self.finished and not self.pad.canvas.pen_down:  # never in the middle of a stroke
            self.go(self.finished)
        return changed

    def close(self) -> None:
        self.worker.cancel()
        if self.snapshot:
            self.game.last_curve = plain_curve(self.snapshot.curve)

    def leave(self) -> None:
        self.go((self.then or routes.Retrain()) if self.home.recogniser.current else routes.Quit())

    def draw(self, ui: Widgets, page: Box) -> None:
        paused = self.worker.paused
        pause: Choice = (
            "Resume" if paused else "Pause",
            "P",
            lambda: self.worker.pause(not paused),
        )
        title, cancel = f"Training {self.job.recipe.name}", ("Cancel", "Esc", self.leave)
        body = self.header(ui, page, title, cancel, [pause], "Paused" if paused else self.status)
        meter, body = body.cut_top(6)
        ui.meter(meter, self.done)
        upper, lower = body.rows(2)
        canvas, lower = self.cut_for_hand(lower, min(lower.h - 44, 230))
        self.charts.draw(ui.paint, upper, self.charted, lambda: self._draw_charts(ui, upper))
        self.details.draw(ui.paint, lower, self.snapshot, lambda: self._draw_details(ui, lower))
        self._draw_pad(ui, canvas)
        if self.failure:
            inside = ui.dialog(page, "Training stopped", 120, [("Back", "Esc", self.leave)])
            ui.shortcut("Enter", self.leave)
            ui.paint.paragraph(f"{self.failure[:300]}. Nothing was saved.", inside)

    def _draw_charts(self, ui: Widgets, box: Box) -> None:
        now = self.snapshot
        run = (plain_curve(now.curve), now.held_out_name, now.steps) if now else ((), "", 100)
        figures.curves(ui.paint, box, *run, earlier=self.game.last_curve)

    def _draw_details(self, ui: Widgets, box: Box) -> None:
        now = self.snapshot
        weights, strip = box.cut_left(0.42 * box.w)
        cells = titled(ui.paint, strip, "Digits that it does not train on").grid(7, 3, 2)
        if now:
            figures.weights(ui.paint, weights, first_weights(now.model))
            figures.samples(ui.paint, cells, now.strip.images, now.strip.labels, now.guesses)
        else:
            titled(ui.paint, weights, "First-layer weights")

    def _draw_pad(self, ui: Widgets, box: Box) -> None:
        canvas, row = box.cut_top(box.w, 8)
        self.pad.draw(ui, canvas, "Draw here, and test it as it learns")
        clear, verdict = row._replace(h=36).cut_right(96, 4)
        ui.button(clear, self.pad.tools()[0])
        if reading := self.pad.reading(self.snapshot.model) if self.snapshot else None:
            line = "No digit" if reading.refused else f"{reading.best}: {reading.confidence:.0%}"
            ui.paint.text(line, verdict, colour=theme.ACCENT, bold=True)
