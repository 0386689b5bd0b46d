"""Every run that was kept: a list in which to tick some, and the settings in which those differ."""

from collections.abc import Iterable
from functools import partial

from game.scenes.parts import words
from game.services.runs import Run, Runs, differences
from game.ui import curves, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Widgets
from nn.digits.training.events import Curve

PAGE = 7
MOST_DIFFERENCES = 6
UNTOLD = ("name", "method", "least steps", "shard size")  # of no interest beside the rest
TOLD_FIRST = (
    "data",
    "hidden",
    "convolutions",
    "activation",
    "optimiser",
    "learning rate",
    "epochs",
)


class KeptRuns:
    """Only the page in view is read."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self.ticked: dict[str, Run] = {}
        self.listed: dict[str, Run] = {}
        self.page = self.pages = 0

    def open(self, ticked: Iterable[str] = ()) -> None:
        """With these ticked, or those that were, or else the two newest."""
        self.turn_to(0)
        names, self.ticked = list(ticked or self.ticked or list(self.listed)[1::-1]), {}
        for name in names:
            self.toggle(name)

    def turn_to(self, page: int) -> None:
        names = self._runs.names()
        self.pages = -(-len(names) // PAGE)
        self.page = min(page, max(self.pages - 1, 0))
        shown = names[self.page * PAGE :][:PAGE]
        self.listed = {name: run for name in shown if (run := self._runs.get(name))}

    def toggle(self, name: str) -> None:
        if self.ticked.pop(name, None):
            return
        if run := self.listed.get(name) or self._runs.get(name):
            self.ticked = dict([*self.ticked.items(), (name, run)][-len(curves.RUN_HUES) :])

    def delete(self) -> None:
        for name in self.ticked:
            self._runs.remove(name)
        self.ticked = {}
        self.turn_to(self.page)

    @property
    def curves(self) -> list[tuple[str, Curve]]:
        return [(run.title, run.curve) for run in self.ticked.values()]

    def draw_list(self, ui: Widgets, box: Box) -> None:
        if self.pages > 1:
            footer, box = box.cut_bottom(36, 6)
            newer, older = (partial(self.turn_to, (self.page + by) % self.pages) for by in (-1, 1))
            ui.buttons(footer, [("Newer", "PgUp", newer), ("Older", "PgDn", older)])
        hues = dict(zip(self.ticked, curves.RUN_HUES, strict=False))
        rows = zip(self.listed.items(), box.rows(PAGE, 6), strict=False)
        for number, ((name, run), row) in enumerate(rows, 1):
            control = Control(f"run {number}", row, partial(self.toggle, name), str(number))
            face = ui.area(control, hues.get(name), name in hues).inset(12, 4)
            face = ui.key_cap(str(number), face)
            title, detail = face.middle(face.w, 42).cut_top(24, 0)
            ui.paint.text("✓ " * (name in hues) + run.title, title, 19, bold=True)
            date = run.date[:16].replace("T", " ")
            ui.paint.text(f"{_result(run)}, {date}", detail, theme.SMALL, theme.MUTED)

    def draw_words(self, ui: Widgets, box: Box) -> Box:
        """A table at the foot of `box`. Returns the room above it."""
        runs = list(self.ticked.values())
        if not runs:
            advice, box = box.cut_bottom(104)
            first = "I keep every run here. Try a question with Q, or train with T."
            ui.advice(advice, "Tick up to five runs to compare them." if self.listed else first)
            return box
        differing = [row for row in differences(runs).items() if row[0] not in UNTOLD]
        differing.sort(key=lambda row: row[0] not in TOLD_FIRST)
        rows = [("on the test", list(map(_result, runs))), *differing[:MOST_DIFFERENCES]]
        panel, box = box.cut_bottom(48 + 24 * len(rows))
        ui.paint.plate(panel)
        note, table = panel.inset(16, 12).cut_bottom(22, 2)
        for (name, values), row in zip(rows, table.rows(len(rows), 0), strict=True):
            label, row = row.cut_left(140, 0)
            ui.paint.text(name, label, colour=theme.MUTED)
            cells = row.columns(max(len(runs), 3), 6)
            for value, hue, cell in zip(values, curves.RUN_HUES, cells, strict=False):
                ui.paint.fitted_text(value, cell, 19, hue)
        more = len(differing) - MOST_DIFFERENCES
        rest = f"And {more} more." if more > 0 else "All other settings are the same."
        rest = rest if len(runs) > 1 else "Tick another to lay it over this one."
        ui.paint.text(rest, note, theme.SMALL, theme.MUTED)
        return box


def _result(run: Run) -> str:
    return "diverged" if run.has_diverged else words.percent(run.accuracy)
