"""Watching a network learn, and drawing against it while it does."""

from pathlib import Path

import pygame

from game.scenes.parts import routes, words
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.services.recogniser import canvas_grid
from game.services.worker import Failed, Worker
from game.ui import figures, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.painter import Layer
from game.ui.widgets import Button, Widgets
from nn.digits.dataset import Skipped
from nn.digits.inside import first_weights
from nn.digits.training.events import Advance, Curve, Snapshot
from nn.digits.training.run import run
from nn.work import Event, Finished, Notice, Status


class TrainingScene(Scene):
    def __init__(self, state: AppState, route: routes.Training) -> None:
        super().__init__(state)
        self.job, self.then = route
        self.worker = Worker(run, self.job)
        self.status, self.done = "Starting…", 0.0
        self.snapshot: Snapshot | None = None
        self.failure = ""
        self.skipped: list[Skipped] = []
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
        points = len(self.snapshot.curve.points) if self.snapshot else 0
        changed, self.charted = points != self.charted, points  # a frame after the other panels
        for event in self.worker.news():
            changed = True
            self._take(event)
        if self.finished and not self.pad.canvas.pen_down:  # never in the middle of a stroke
            self.go(self.finished)
        return changed

    def _take(self, event: Event) -> None:
        match event:
            case Notice(text):
                self.say(text)
            case Status(text):
                self.status = f"{text.capitalize()}…"
            case Skipped(name, reason):
                self.skipped.append(event)
                others = f" The report lists all {len(self.skipped):,}." * (len(self.skipped) > 1)
                self.say(f"Skipped {Path(name).name}: {reason}.{others}")
            case Advance(done, seconds_left):
                self.done = done
                self.status = f"{done:.0%}, about {words.duration(seconds_left + 0.5)} left"
            case Snapshot(model):
                self.snapshot = event
                if self.pad.canvas.grid != canvas_grid(model):
                    self.pad = Pad(canvas_grid(model))
            case Failed(message):
                self.failure = message
            case Finished(outcome):
                name = self.user.shelf.add(outcome.model)
                self.finished = routes.Report(outcome, name, self.skipped, self.then)

    def close(self) -> None:
        self.worker.cancel()
        if self.snapshot:
            self.state.last_curve = self.snapshot.curve

    def leave(self) -> None:
        self.go((self.then or routes.Retrain()) if self.user.recogniser.current else routes.Quit())

    def draw(self, ui: Widgets, page: Box) -> None:
        paused = self.worker.paused
        pause: Button = (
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
            inside = ui.dialog(page, "Training stopped", 170, [("Back", "Esc", self.leave)])
            ui.shortcut("Enter", self.leave)
            ui.paint.paragraph(f"{self.failure[:400]}. Nothing was saved.", inside)

    def _draw_charts(self, ui: Widgets, box: Box) -> None:
        curve = self.snapshot.curve if self.snapshot else Curve()
        figures.curves(ui.paint, box, curve, self.state.last_curve)

    def _draw_details(self, ui: Widgets, box: Box) -> None:
        now = self.snapshot
        weights, strip = box.cut_left(0.42 * box.w)
        cells = titled(ui.paint, strip, "Digits that it does not train on").grid(7, 3, 2)
        if now:
            figures.weights(ui.paint, weights, first_weights(now.model))
            figures.samples(
                ui.paint, cells, now.samples, [now.model.classes[i] for i in now.guesses]
            )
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
