"""Watching a network learn, and drawing against it while it does."""

from functools import partial
from pathlib import Path

import pygame

from game.rules.canvas import Canvas
from game.scenes.parts import routes, words
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.services.recogniser import canvas_grid
from game.services.runs import as_run
from game.services.worker import Failed, Worker
from game.ui import curves, figures, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.mascot import Mascot
from game.ui.painter import Painter
from game.ui.patchwork import Patchwork
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.dataset import Skipped
from nn.digits.inside import first_weights
from nn.digits.training.events import Advance, Curve, Diverged, Snapshot
from nn.digits.training.run import run
from nn.digits.training.splitting import OTHER_NAMES
from nn.work import Event, Finished, Notice, Status

PRESS_UP_SECONDS = 0.8
IN_THE_LAB = "The Lab learns drawings of any name, under Your own symbols"


class TrainingScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Training) -> None:
        super().__init__(state)
        self.job, self.then = route
        self.worker = Worker(run, self.job)
        self.status, self.done = "Starting…", 0.0
        self.snapshot: Snapshot | None = None
        self.failure = ""
        self.skipped: list[Skipped] = []
        self.finished: routes.Report | None = None
        self.wreck: routes.Report | None = None
        self.pad = Pad(state, Canvas())
        self.mascot, self._seconds = Mascot(self.calm), 0.0
        self.patchwork = Patchwork()

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.failure:
            self.pad.handle(event)
        return super().handle(event)

    def drop(self, path: Path) -> None:
        self.say("Finish or cancel this training before dropping a file.")

    def update(self, dt: float) -> bool:
        changed = self.patchwork.update()
        for event in self.worker.news():
            changed = True
            self._take(event)
        if self.finished and not self.pad.canvas.pen_down:  # never in the middle of a stroke
            self.go(self.finished)
        self.pad.update()
        self._seconds += dt
        self.mascot.mood = self._mood()
        return self.mascot.update(dt) or changed

    def _mood(self) -> str:
        """It does press-ups for as long as steps are really being taken."""
        if self.failure or self.worker.paused:
            return "sulking" if self.failure else "asleep"
        if not 0 < self.done < 1:
            return "watching"
        return "pressing" if self.calm or self._seconds / PRESS_UP_SECONDS % 1 < 0.5 else "pressed"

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
                    self.pad = Pad(self.state, Canvas(canvas_grid(model)))
            case Diverged(wreck):
                self.user.runs.add(
                    as_run(self.job.recipe.name, wreck, has_diverged=True), self.user.now()
                )
                self.wreck = routes.Report(wreck, "", self.skipped, self.then)
            case Failed(message):
                self.failure = message.replace(OTHER_NAMES, IN_THE_LAB)
            case Finished(outcome):
                name = self.user.shelf.add(outcome.model)
                self.user.runs.add(as_run(name, outcome), self.user.now())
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
        meter, body = body.cut_top(12, 10)
        ui.meter(meter, self.done)
        upper, lower = body.rows(2)
        side, lower = self.cut_for_hand(lower, min(lower.h, 230) + 128)
        self._draw_panels(ui.paint, upper, lower)
        self._draw_pad(ui, side)
        if self.failure:
            buttons: list[Button] = [("Back", "Esc", self.leave)]
            if self.wreck and self.user.recogniser.current:
                buttons.append(("Look at it", "Enter", self.to(self.wreck)))
            inside = ui.dialog(page, "Training stopped", 170, buttons)
            ui.shortcut("Enter", buttons[-1][2])
            ui.paint.paragraph(f"{self.failure[:400]}. No model was saved.", inside)

    def _draw_panels(self, paint: Painter, upper: Box, lower: Box) -> None:
        now, last_run = self.snapshot, self.state.last_curve or Curve()
        curve = now.curve if now else Curve()
        for title, box in zip(curves.CHARTS, upper.columns(2), strict=True):
            chart = partial(curves.curve_chart, paint, box, title, curve, last_run)
            self.patchwork.draw(paint, title, box, curve, chart)
        for draw, box in zip((_draw_weights, _draw_unseen), lower.columns(2), strict=True):
            self.patchwork.draw(paint, draw.__name__, box, now, partial(draw, paint, box, now))

    def _draw_pad(self, ui: Widgets, box: Box) -> None:
        canvas, column = self.cut_for_hand(box, box.w - 128, 8)
        self.pad.draw(ui, canvas.square(), "Draw here, and test me as I learn")
        clear, column = column.cut_bottom(36, 6)
        figure, bubble = column.cut_bottom(104, 12)
        ui.button(clear, self.pad.tools()[0])
        self.mascot.draw(ui.paint, figure)
        now, lines = self.snapshot, ("Warming", "up…")
        if now and (reading := self.pad.reading(now.model)):
            lines = words.verdict(reading, now.model)
        elif now and now.curve.points:
            lines = f"{now.curve.points[-1].held_out_accuracy:.1%}", "right so far"
        inside = ui.bubble(bubble.cut_bottom(min(bubble.h, 76))[0], theme.ACCENT, "down")
        bottom, top = inside.inset(-6, 0).cut_bottom(20, 0)
        ui.paint.fitted_text(lines[0], top, theme.TITLE, align="centre")
        ui.paint.text(lines[1], bottom, theme.SMALL, theme.MUTED, "centre")


def _draw_weights(paint: Painter, box: Box, now: Snapshot | None) -> None:
    if now:
        figures.weights(paint, box, first_weights(now.model))
    else:
        titled(paint, box, "First-layer weights")


def _draw_unseen(paint: Painter, box: Box, now: Snapshot | None) -> None:
    cells = titled(paint, box, "Unseen digits").grid(5, 3, 2)
    if now:
        figures.samples(paint, cells, now.samples, [now.model.classes[i] for i in now.guesses])
