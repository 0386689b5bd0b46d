"""Compare runs: their curves laid over each other, and the settings that differ."""

from functools import partial

from game.scenes.parts import routes, words
from game.scenes.parts.figure_saver import FigureSaver
from game.scenes.parts.scene import AppState, Scene
from game.services.runs import Run, differences
from game.ui import figures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.painter import Layer
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

PAGE = 8
MOST_DIFFERENCES = 7
UNTOLD = ("name", "method", "least steps", "shard size")  # of no interest beside the rest


class CompareScene(Scene):
    sky = sky_for(theme.HUES["gold"])

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.saver, self._charts = FigureSaver(state), Layer()
        self.chosen: dict[str, Run] = {}
        self.is_deleting = False
        self.turn_to(0)
        for name in route.subject if isinstance(route.subject, list) else list(self.listed)[1::-1]:
            self.toggle(name)

    def turn_to(self, page: int) -> None:
        runs, names = self.user.runs, self.user.runs.names()
        self.pages = -(-len(names) // PAGE)
        self.page = min(page, max(self.pages - 1, 0))
        self.listed = {
            name: run for name in names[self.page * PAGE :][:PAGE] if (run := runs.get(name))
        }

    def toggle(self, name: str) -> None:
        if self.chosen.pop(name, None) is None and (run := self.user.runs.get(name)):
            self.chosen = dict([*self.chosen.items(), (name, run)][-len(figures.RUN_HUES) :])

    def delete(self) -> None:
        for name in self.chosen:
            self.user.runs.remove(name)
        self.chosen, self.is_deleting = {}, False
        self.turn_to(self.page)

    def update(self, dt: float) -> bool:
        self.saver.update()
        return False

    def draw(self, ui: Widgets, page: Box) -> None:
        named = [(run.title, run.curve) for run in self.chosen.values()]
        extras: list[Button] = [("Train", "T", self.to(routes.Retrain()))]
        if named:
            figure = partial(figures.overlay, named=named)
            extras += [("Delete", "Del", partial(setattr, self, "is_deleting", True))]
            extras += self.saver.buttons("Runs compared", {"compared": figure}, named)
        body = self.header(ui, page, "Compare runs", ("Lab", "Esc", self.to(routes.Lab())), extras)
        if not self.pages:
            start = ("Experiments", "Enter", self.to(routes.Lab("experiments")))
            ui.advice(
                body,
                "Every training run is kept here. Train one, or try an experiment.",
                "sure",
                start,
            )
            return
        column, body = body.cut_left(270)
        self._draw_list(ui, column)
        table, charts = body.cut_bottom(
            28 + 24 * (2 + min(len(self._differences()), MOST_DIFFERENCES))
        )
        self._charts.draw(
            ui.paint, charts, list(self.chosen), lambda: figures.overlay(ui.paint, charts, named)
        )
        self._draw_table(ui, table)
        if self.is_deleting:
            cancel: Button = ("No", "Esc", partial(setattr, self, "is_deleting", False))
            inside = ui.dialog(
                page, "Delete the ticked runs?", 30, [("Yes", "Y", self.delete), cancel]
            )
            ui.paint.paragraph("Their models stay on the shelf.", inside)

    def _differences(self) -> list[tuple[str, list[str]]]:
        return [
            row for row in differences(list(self.chosen.values())).items() if row[0] not in UNTOLD
        ]

    def _draw_list(self, ui: Widgets, box: Box) -> None:
        if self.pages > 1:
            footer, box = box.cut_bottom(36, 6)
            for label, key, step, half in zip(
                ("Newer", "Older"), ("PgUp", "PgDn"), (-1, 1), footer.columns(2, 6), strict=True
            ):
                ui.button(
                    half, (label, key, partial(self.turn_to, (self.page + step) % self.pages))
                )
        hues = dict(zip(self.chosen, figures.RUN_HUES, strict=False))
        for number, ((name, run), row) in enumerate(
            zip(self.listed.items(), box.rows(PAGE, 6), strict=False), 1
        ):
            control = Control(f"run {number}", row, partial(self.toggle, name), str(number))
            face = ui.key_cap(
                str(number), ui.area(control, hues.get(name), name in hues).inset(12, 4)
            )
            title, detail = face.middle(face.w, 42).cut_top(24, 0)
            ui.paint.text("✓ " * (name in hues) + run.title, title, 19, bold=True)
            ui.paint.text(
                f"{_result(run)}, {run.date[5:16].replace('T', ' ')}",
                detail,
                theme.SMALL,
                theme.MUTED,
            )

    def _draw_table(self, ui: Widgets, box: Box) -> None:
        ui.paint.plate(box)
        runs, differing = list(self.chosen.values()), self._differences()
        more = len(differing) - MOST_DIFFERENCES
        rows = [("on the test", list(map(_result, runs))), *differing[:MOST_DIFFERENCES]]
        note, table = box.inset(16, 12).cut_bottom(22, 2)
        for (name, values), row in zip(rows, table.rows(len(rows), 0), strict=True):
            label, row = row.cut_left(140, 0)
            ui.paint.text(name, label, colour=theme.MUTED)
            for value, hue, cell in zip(
                values, figures.RUN_HUES, row.columns(max(len(runs), 3), 6), strict=False
            ):
                ui.paint.fitted_text(value, cell, 19, hue)
        rest = f"{more} more settings differ." if more > 0 else "All other settings are the same."
        legend = rest * (len(runs) > 1)
        ui.paint.text(
            legend if runs else "Tick some runs to lay them over each other.",
            note,
            theme.SMALL,
            theme.MUTED,
        )


def _result(run: Run) -> str:
    return "diverged" if run.has_diverged else words.percent(run.accuracy)
