"""Free draw: the canvas, the bars and the verdict, live."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.canvas import BRUSHES, Canvas
from game.rules.guessing import named
from game.scenes.parts import routes, words
from game.scenes.parts.drawing_scene import DrawingScene
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState
from game.scenes.parts.teacher import Teacher
from game.ui import theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing
from nn.digits.model import Model
from nn.digits.reading import Reading

from . import verdicts
from .saving import save_drawing
from .sheet import Sheet

if TYPE_CHECKING:  # it brings the charts, which would slow the launch
    from .inside_panel import InsidePanel

MOST_DIGITS = 8
WIDE_GRID = (28, 107)  # rows and columns
TEACH_ME = "Wrong? Press the right digit to teach me."


class FreeDrawScene(DrawingScene):
    def __init__(self, state: AppState, route: routes.FreeDraw) -> None:
        super().__init__(state, "Draw anything!")
        self.recogniser = self.user.recogniser
        grids = ((self.recogniser.grid,), WIDE_GRID)
        self.pad, self._other_pad = (
            Pad(state, Canvas(*grid), MOST_DIGITS, joins=True) for grid in grids
        )
        self._other_pad.canvas.brush = BRUSHES[0]  # digits are smaller there
        self.sheet = Sheet(self.say, route.picture, self.model)
        self.bars, self.rival_bars = self.companion.bars, Bars()
        self.rival: tuple[str, Model] | None = None
        self.inside: InsidePanel | None = None
        self.teacher = Teacher(state)
        self.taught: tuple[object, str] | None = None  # some ink, and its taught drawing
        self._warned_at: tuple[Canvas, int] | None = None
        self._shown: tuple[Reading | None, Reading | None] = None, None

    @property
    def reading(self) -> Reading | None:
        return self.sheet.reading or super().reading

    @property
    def takes_ink(self) -> bool:
        return not self.teacher.doubt

    @property
    def is_wide(self) -> bool:
        return self.pad.canvas.width > 1

    def update(self, dt: float) -> bool:
        if not self.sheet.view:  # under a picture, no ink is seen to crumble
            self.pad.update()
        changed = self.sheet.update(self.pad.canvas, self.controls.pointer)
        reading, canvas = self.reading, self.pad.canvas
        glyph = self.sheet.glyph(reading)
        shares = glyph.probabilities if glyph else None
        changed |= self.companion.update(
            dt, reading, canvas.pen_down, self.controls.pointer, shares
        )
        theirs = self.pad.reading(self.rival[1]) if self.rival else None
        changed |= self._shown != (reading, theirs)  # a slow reading comes between two events
        self._shown = reading, theirs
        if self.rival:
            self.rival_bars.aim(self.rival[1].classes, theirs.probabilities if theirs else None)
            changed |= self.rival_bars.update(1 if self.calm else dt)
        if self.inside:
            changed |= self.inside.update(self.model, canvas, self.pad.reading(self.model))
        return changed

    def close(self) -> None:
        self.sheet.close()

    def _final_reading(self) -> Reading | None:
        has_ink = bool(self.pad.canvas.strokes)
        return self.pad.follower(self.model).final_reading() if has_ink else self.reading

    def guess(self) -> None:
        reading = self._final_reading()
        if reading is None:
            self.companion.react("puzzled", "Draw first!")
            return
        line = f"I say {named(reading.text)}!" if reading.text else f"Maybe {named(reading.best)}?"
        self.companion.react("cheering" if reading.text else "puzzled", line, 2, reading)
        if glyph := self.sheet.glyph(reading):
            self.bars.aim(self.model.classes, glyph.probabilities)
        self.bars.update(1)
        self.rival_bars.update(1)
        self.sound("tick", int(reading.probabilities.argmax()) % 12)

    def teach(self, digit: int) -> None:
        """On the wide canvas, the glyph that the bars follow; otherwise all the ink."""
        canvas = self.pad.canvas
        canvas.lift()
        if not canvas.strokes:
            self.say(f"Draw {named(str(digit))} first, then press {digit} to teach it.")
            return
        glyph = self.sheet.glyph(self._final_reading()) if self.is_wide else None
        numbers = glyph.strokes if glyph else range(len(canvas.strokes))
        ink, earlier = (canvas, canvas.version, numbers), self.taught

        def note(name: str) -> None:
            if earlier and earlier[0] == ink:  # the same again: a slip of the finger
                self.user.taught.remove(earlier[1])
            self.taught = ink, name

        strokes = [canvas.strokes[number] for number in numbers]
        self.teacher.teach(Drawing(strokes, str(digit), {"width": canvas.brush}), note)

    def save(self) -> None:
        if self.pad.canvas.strokes:
            self.say(save_drawing(self.user, self.pad.canvas))
        else:
            self.companion.react("puzzled", "Draw first!")

    def exit(self) -> None:
        """X lies between undo and clear, so with ink on the canvas it takes a second press."""
        canvas = self.pad.canvas
        if canvas.blank or self._warned_at == (canvas, canvas.version):
            self.go(routes.Quit())
        else:
            self._warned_at = canvas, canvas.version
            self.say("Press X again to exit.")

    def switch_grid(self) -> None:
        """Each keeps its own ink."""
        self.pad.release()
        self.pad, self._other_pad = self._other_pad, self.pad
        self.inside = self.rival = self.sheet.view = None

    def look_inside(self) -> None:
        from .inside_panel import InsidePanel

        if self.is_wide:
            self.switch_grid()
        self.inside, self.rival = None if self.inside else InsidePanel(), None

    def compare(self) -> None:
        """Each press brings the next model on the shelf, and after the last, none."""
        shelf = self.user.shelf
        names = [name for name in shelf.names() if name != self.recogniser.name]
        if not names:
            self.say("There is only one model. Train another with Retrain, in the menu.")
            return
        if self.is_wide:
            self.switch_grid()
        if self.rival and self.rival[0] in names:
            names = names[names.index(self.rival[0]) + 1 :]
        self.rival = next(((name, model) for name in names if (model := shelf.get(name))), None)
        self.inside = None

    def draw(self, ui: Widgets, page: Box) -> None:
        note = words.model_note(self.recogniser.name, self.model, self.recogniser.is_learning)
        keep: Button = ("Save", "S", self.save)
        if self.sheet.reading and self.sheet.reading.text:
            keep = "Copy text", "T", self.sheet.copy_text
        extras = [*self.teacher.buttons(), keep]
        toolbar, body = self.header(ui, page, "Free draw", extras=extras, note=note).cut_bottom(
            theme.BUTTON_HEIGHT
        )
        tools: list[Button] = [
            *self.pad.tools(),
            self.pad.brush_tool(),
            ("Square" if self.is_wide else "Wide", "W", self.switch_grid),
            ("Guess", "Space", self.guess),
            ("Look inside", "L", self.look_inside),
            ("Compare", "M", self.compare),
        ]
        ui.buttons(
            toolbar,
            tools,
            chosen=["Look inside"] if self.inside else ["Compare"] if self.rival else [],
        )
        ui.shortcut("X", self.exit)
        for digit in range(10):
            ui.shortcut(str(digit), partial(self.teach, digit))
        if self.is_wide:
            canvas, side = body.cut_top(body.w / self.pad.canvas.width + 10)
        elif self.sheet.view and self.sheet.view.is_wide and not (self.inside or self.rival):
            canvas, side = body.cut_top(body.h - 190)
        elif self.sheet.view:
            canvas, side = self.cut_for_hand(body, body.w - 400, 16)
        else:
            canvas, side = self.canvas_and_side(body)
        evidence = self.inside.tint(self.pad.canvas) if self.inside else None
        self.sheet.draw(ui, canvas, self.pad, self.reading, evidence)
        self._draw_side(ui, side)
        self.teacher.draw(ui, page)

    def _draw_side(self, ui: Widgets, box: Box) -> None:
        model, canvas = self.model, self.pad.canvas
        if self.inside:
            self.inside.draw(ui, box, model, self.pad.reading(model))
        elif self.rival:
            sides = ((self.recogniser.name, model, self.bars), (*self.rival, self.rival_bars))
            for (name, each, bars), column, hue in zip(
                sides, box.columns(2), (theme.ACCENT, theme.WARM), strict=True
            ):
                verdicts.draw_column(ui, column, name, each, self.pad.reading(each), bars, hue)
        else:
            glyph = self.sheet.glyph(self.reading)
            image = glyph.image if glyph else canvas.image
            advice = TEACH_ME if self.recogniser.can_be_taught and canvas.strokes else ""
            advice = "Point at a digit to see how I read it." if self.sheet.view else advice
            verdicts.draw_thinking(ui, box, self.companion, model, self.reading, image, advice)
