"""Ready experiments: a question, a few runs side by side, and the answer."""

from functools import partial

from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.services.experiments import EXPERIMENTS, Tried, conduct
from game.services.runs import Run
from game.services.worker import Failed, Worker
from game.ui import figures, theme
from game.ui.box import Box
from game.ui.painter import Layer
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.training.events import Advance, Curve, Snapshot
from nn.work import Finished


class ExperimentsScene(Scene):
    sky = sky_for(theme.HUES["orange"])

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.worker: Worker | None = None
        self._charts = Layer()
        self.choose(0)

    def choose(self, number: int) -> None:
        self.close()
        self.number, self.experiment = number, EXPERIMENTS[number]
        self.runs: dict[str, Run] = {}
        self.curve, self.done = Curve(), 0.0  # of the trial in hand

    def start(self) -> None:
        self.choose(self.number)
        self.worker = Worker(conduct, self.number)

    def close(self) -> None:
        if self.worker:
            self.worker.cancel()
        self.worker = None

    @property
    def answer(self) -> str:
        """Empty until every trial is over."""
        if len(self.runs) < len(self.experiment.trials):
            return ""
        runs = self.runs.values()
        losses = [run.curve.points[-1].held_out_loss for run in runs]
        return self.experiment.answer.format(
            *(f"{run.accuracy:.0%}" for run in runs), losses=losses
        )

    def update(self, dt: float) -> bool:
        news = list(self.worker.news()) if self.worker else []
        for event in news:
            match event:
                case Advance(done):
                    self.done = done
                case Snapshot(_, curve):
                    self.curve = curve
                case Tried(run):
                    self.runs[self.user.runs.add(run, self.user.now())] = run
                    self.curve, self.done = Curve(), 0
                case Failed(message):
                    self.say(message)
                    self.close()
                case Finished():
                    self.sound("finish")
                    self.close()
        return bool(news)

    def draw(self, ui: Widgets, page: Box) -> None:
        compare: Button = ("Compare settings", "C", self.to(routes.Lab("compare", list(self.runs))))
        back: Button = ("Lab", "Esc", self.to(routes.Lab()))
        column, body = self.header(
            ui, page, "Experiments", back, [compare] * bool(self.answer)
        ).cut_left(230, 16)
        start, column = column.cut_bottom(56)
        for number, (experiment, row) in enumerate(
            zip(EXPERIMENTS, column.rows(len(EXPERIMENTS), 8), strict=True)
        ):
            button = (experiment.title, str(number + 1), partial(self.choose, number))
            ui.button(row.middle(row.w, min(row.h, 52)), button, chosen=number == self.number)
        if self.worker:
            ui.meter(
                start.middle(start.w, 16),
                (len(self.runs) + self.done) / len(self.experiment.trials),
            )
        else:
            ui.button(
                start,
                ("Run it", "Enter", self.start),
                True,
                icon="play",
            )
        question, body = body.cut_top(40, 6)
        advice, charts = body.cut_bottom(124)
        ui.paint.fitted_text(self.experiment.question, question, 32)
        curves = [*(run.curve for run in self.runs.values()), self.curve, Curve(), Curve()]
        named = [
            (trial.title, curve)
            for trial, curve in zip(self.experiment.trials, curves, strict=False)
        ]
        self._charts.draw(ui.paint, charts, named, lambda: figures.overlay(ui.paint, charts, named))
        line, mood = (
            (self.answer, "sure")
            if self.answer
            else ("Let's see…", "pressing")
            if self.worker
            else ("Make a guess first. Then run it.", "calm")
        )
        ui.advice(advice, line, mood)
