"""Free draw: the canvas, the bars and the verdict, live."""

from functools import partial
from pathlib import Path

import pygame

from game.scenes.parts import routes, words
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.teacher import Teacher
from game.services import taught
from game.services.worker import Failed, Worker
from game.ui import pictures, theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.figures import save_cells
from game.ui.widgets import Button, Widgets
from nn.digits.dataset import Dataset
from nn.digits.formats.drawings import Drawing
from nn.digits.formats.finding import find
from nn.digits.formats.opening import read_found
from nn.digits.model import Model
from nn.digits.reading import Reading
from nn.work import Finished, Work

from .inside_panel import InsidePanel

HINT = "Draw a digit here, or hold D and move. The right button erases. Or drop in a picture."


class FreeDrawScene(Scene):
    def __init__(self, state: AppState, route: routes.FreeDraw) -> None:
        super().__init__(state)
        self.recogniser = self.user.recogniser
        self.pad = Pad(self.recogniser.grid)
        self.bars, self.rival_bars = Bars(), Bars()
        self.rival: tuple[str, Model] | None = None
        self.inside: InsidePanel | None = None
        self.opening = Worker(open_picture, route.picture) if route.picture else None
        self.guessed_version = -1
        self.teacher = Teacher(state)
        self.taught: tuple[int, str] | None = None  # a canvas version, and its taught drawing

    @property
    def reading(self) -> Reading | None:
        return self.pad.reading(self.recogniser.model)

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.teacher.doubt:
            self.pad.handle(event)
        return super().handle(event)

    def update(self, dt: float) -> bool:
        changed = self._receive_picture()
        pairs = [(self.bars, self.recogniser.model)]
        pairs += [(self.rival_bars, self.rival[1])] if self.rival else []
        for bars, model in pairs:
            reading = self.pad.reading(model)
            bars.aim(model.classes, reading.probabilities if reading else None)
            at_once = self.calm or self.guessed_version == self.pad.canvas.version
            changed |= bars.update(1 if at_once else dt)
        if self.inside:
            changed |= self.inside.update(self.recogniser.model, self.pad.canvas, self.reading)
        return changed

    def close(self) -> None:
        if self.opening:
            self.opening.cancel()

    def _receive_picture(self) -> bool:
        if not self.opening:
            return False
        for event in self.opening.news():
            if isinstance(event, Failed):
                self.opening = None
                self.say(event.message)
            elif isinstance(event, Finished):
                self.opening = None
                self.pad.canvas.clear(event.result.images[0])
        return self.opening is None

    def guess(self) -> None:
        self.guessed_version = self.pad.canvas.version
        reading = self.reading
        if reading is None:
            self.say("Draw something first.")
        elif reading.refused:
            self.say(f"I don't see a digit. If I had to guess: {words.named(reading.best)}.")
        else:
            self.say(f"My guess: {words.named(reading.text or '')}.")
            self.sound("tick", int(reading.probabilities.argmax()) % 12)

    def teach(self, digit: int) -> None:
        canvas = self.pad.canvas
        canvas.lift()
        if not canvas.strokes:
            self.say(f"Draw {words.named(str(digit))} first, then press {digit} to teach it.")
            return
        version, earlier = canvas.version, self.taught

        def note(name: str) -> None:
            if earlier and earlier[0] == version:  # the same ink: a slip of the finger
                self.user.taught.remove(earlier[1])
            self.taught = version, name

        self.teacher.teach(Drawing(canvas.strokes, str(digit), {"width": canvas.brush}), note)

    def save(self) -> None:
        canvas, store = self.pad.canvas, self.user.store
        if not canvas.strokes:
            self.say("Draw something first.")
            return
        path: Path = self.user.new_path("drawings")
        record = Drawing(canvas.strokes, None, {"width": canvas.brush}).to_json()
        saved = store.save_json(path.with_suffix(".jsonl"), taught.VERSION, record)
        saved = saved and store.save(path.with_suffix(".png"), partial(save_cells, canvas.cells))
        self.say(f"Saved as {path}.png and .jsonl" if saved else "The drawing was not saved.")

    def look_inside(self) -> None:

        self.inside, self.rival = None if self.inside else InsidePanel(), None

    def compare(self) -> None:
        """Each press brings the next model on the shelf, and after the last, none."""
        shelf = self.user.shelf
        names = [name for name in shelf.names() if name != self.recogniser.name]
        if not names:
            self.say("There is only one model. Train another with Retrain, in the menu.")
        if self.rival and self.rival[0] in names:
            names = names[names.index(self.rival[0]) + 1 :]
        self.rival = next(((name, model) for name in names if (model := shelf.get(name))), None)
        self.inside = None

    def draw(self, ui: Widgets, page: Box) -> None:
        model, reading = self.recogniser.model, self.reading
        note = words.model_note(self.recogniser.name, model, self.recogniser.is_learning)
        extras: list[Button] = [*self.teacher.buttons(), ("Exit", "X", self.to(routes.Quit()))]
        body = self.header(ui, page, "Free draw", extras=extras, note=note)
        toolbar, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        canvas, side = self.canvas_and_side(body)
        tools: list[Button] = [
            *self.pad.tools(),
            self.pad.brush_tool(),
            ("Guess", "Space", self.guess),
            ("Look inside", "L", self.look_inside),
            ("Compare", "M", self.compare),
            ("Save", "S", self.save),
        ]
        lit = ["Look inside"] if self.inside else ["Compare"] if self.rival else []
        ui.buttons(toolbar._replace(y=canvas.bottom + theme.GAP), tools, chosen=lit)
        for digit in range(10):
            ui.shortcut(str(digit), partial(self.teach, digit))
        evidence = self.inside.tint(self.pad.canvas) if self.inside else None
        self.pad.draw(
            ui, canvas, "Reading the picture…" if self.opening else HINT, evidence=evidence
        )
        if self.inside:
            self.inside.draw(ui, side, model, reading)
        elif self.rival:
            ours, theirs = side.columns(2)
            self._draw_column(ui, ours, (self.recogniser.name, model), self.bars)
            self._draw_column(ui, theirs, self.rival, self.rival_bars)
        else:
            self._draw_reading(ui, side, reading)
        self.teacher.draw(ui, page)

    def _draw_reading(self, ui: Widgets, box: Box, reading: Reading | None) -> None:
        ui.paint.panel(box)
        top, rest = box.inset(20, 16).cut_top(110, 10)
        thumbnail, verdict = top.cut_right(92)
        picture, caption = thumbnail.cut_top(92, 2)
        margin = (28 - self.recogniser.grid) // 2
        pictures.digit(
            ui.paint, picture, self.pad.canvas.image[margin : 28 - margin, margin : 28 - margin]
        )
        ui.paint.text("what it sees", caption, theme.SMALL, theme.MUTED, "centre")
        if reading:
            big, line = words.verdict(reading, self.recogniser.model)
            figure, text = verdict.cut_left(80)
            colour = theme.WARM if reading.refused else theme.ACCENT
            ui.paint.text(big, figure, theme.HUGE, colour, "centre", bold=True)
            ui.paint.text(line, text, theme.TITLE)
        else:
            ui.paint.text("Draw a digit", verdict, theme.TITLE, theme.MUTED)
        hint, bars = rest.cut_bottom(18, theme.TIGHT)
        self.bars.draw(ui, bars, reading.text if reading else None)
        advice = "Misread? Press the right digit's key, 0 to 9, to teach it."
        ui.paint.text(
            advice * self.recogniser.can_be_taught, hint, theme.SMALL, theme.MUTED, "centre"
        )

    def _draw_column(self, ui: Widgets, box: Box, named: tuple[str, Model], bars: Bars) -> None:
        ui.paint.panel(box)
        reading = self.pad.reading(named[1])
        title, rest = box.inset(14).cut_top(22, 0)
        figure, rest = rest.cut_top(96, 0)
        caption, rest = rest.cut_top(22, theme.TIGHT)
        colour = theme.ACCENT if bars is self.bars else theme.WARM
        big, line = words.verdict(reading, named[1]) if reading else ("", "Draw a digit")
        ui.paint.text(named[0], title, align="centre", bold=True)
        ui.paint.text(big, figure, theme.HUGE, colour, "centre", bold=True)
        ui.paint.text(line, caption, colour=theme.MUTED, align="centre")
        bars.draw(ui, rest, reading.text if reading else None, colour)


def open_picture(path: Path) -> Work[Dataset]:
    return (yield from read_found(find(path))).data
