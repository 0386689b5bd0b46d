"""The drawings that the player has taught: see them, remove them, and undo the teaching."""

from functools import partial

from game.scenes.parts import routes, words
from game.scenes.parts.scene import AppState, Scene
from game.services import teaching
from game.services.errand import Errand
from game.ui import pictures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.ration import Ration
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing

COLUMNS, ROWS = 10, 4
PAGE = COLUMNS * ROWS
SKETCHES_A_FRAME = 4  # a new one takes about a millisecond
EMPTY = "Do I misread you? Draw me each digit three times, and I will learn your hand."


class HandwritingScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Handwriting) -> None:
        super().__init__(state)
        self.recogniser = self.user.recogniser
        self.page, self.chosen = 0, ""
        self.drawings: list[tuple[str, Drawing]] | None = None  # until they have been read
        self._errand, self._sketches = Errand(), Ration(SKETCHES_A_FRAME)
        self._errand.start(self.user.taught.read(), self._show)

    def _show(self, drawings: dict[str, Drawing]) -> None:
        self.drawings = sorted(drawings.items(), key=lambda pair: pair[1].label or "")
        self.captions = teaching.captions(drawings)
        self.pages = -(-len(self.drawings) // PAGE)
        self.page = min(self.page, max(self.pages - 1, 0))
        self.chosen = ""

    def remove(self) -> None:
        self.recogniser.forget(self.chosen)
        self._show(self.user.taught.all())

    def turn_to(self, page: int) -> None:
        self.page, self._sketches = page, Ration(SKETCHES_A_FRAME)  # old ones may not be kept

    def update(self, dt: float) -> bool:
        if self.drawings is None:
            return self._errand.update(is_idle=True)
        return self._sketches.update()

    def draw(self, ui: Widgets, page: Box) -> None:
        recogniser = self.recogniser
        note = words.model_note(recogniser.name, recogniser.model, recogniser.is_learning)
        body = self.header(ui, page, "My handwriting", note=note)
        if self.drawings is None:
            return
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        start = self.to(routes.Dictation())
        buttons: list[Button] = [("Remove", "Del", self.remove)] * bool(self.chosen)
        if recogniser.is_taught or recogniser.is_learning:
            buttons.append(("Undo teaching", "U", recogniser.undo_teaching))
        elif self.drawings and recogniser.can_be_taught:
            buttons.append(("Learn these", "L", recogniser.learn))
        if self.drawings:
            buttons.append(("Teach more", "T", start))
        else:
            ui.advice(body, EMPTY, "sure", ("Start", "Enter", start))
        footer = ui.buttons_right(footer, buttons, primary="Teach more")
        ui.pager(footer, self.page, self.pages, self.turn_to)
        if self.pages == 1 and not self.chosen:
            ui.paint.text("Click a drawing to remove it.", footer)
        cells, learnt = body.grid(COLUMNS, ROWS, 8), teaching.learnt_by(recogniser.model)
        for (name, drawing), cell in zip(self.drawings[self.page * PAGE :], cells, strict=False):
            ui.area(
                Control(name, cell, partial(setattr, self, "chosen", name)),
                chosen=name == self.chosen,
            )
            label, picture = cell.inset(12, 8).cut_bottom(18, 4)
            if self._sketches.allows(name):
                pictures.sketch(ui.paint, picture, drawing.strokes)
            is_left_out = bool(learnt) and name not in learnt and not recogniser.is_learning
            if is_left_out:
                ui.paint.text(
                    "not learnt", picture._replace(h=16), theme.SMALL, theme.WARM, "centre"
                )
            colour = theme.WARM if is_left_out else theme.ACCENT
            ui.paint.text(
                self.captions[name], label.inset(-8, 0), theme.SMALL, colour, "centre", True
            )
