"""The drawings that the player has taught: see them, remove them, and undo the teaching."""

from functools import partial

from game.ui import pictures, theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Choice, Widgets

from .parts import routes, words
from .parts.scene import Game, Scene

COLUMNS, ROWS = 10, 4
PAGE = COLUMNS * ROWS
EMPTY = (
    "Does it misread your 1s or your 7s? Draw each digit a few times and it will learn your hand."
    " It takes about a minute, and one click undoes it."
)


class HandwritingScene(Scene):
    def __init__(self, game: Game, route: routes.Handwriting) -> None:
        super().__init__(game)
        self.recogniser = self.home.recogniser
        self.page = 0
        self._refresh()

    def _refresh(self) -> None:
        self.drawings = sorted(self.home.taught.all().items(), key=lambda pair: pair[1].label or 0)
        self.pages = -(-len(self.drawings) // PAGE)
        self.page = min(self.page, max(self.pages - 1, 0))
        self.chosen = ""

    def remove(self) -> None:
        self.recogniser.forget(self.chosen)
        self._refresh()

    def draw(self, ui: Widgets, page: Box) -> None:
        recogniser = self.recogniser
        note = words.model_note(recogniser.name, recogniser.model, recogniser.is_learning)
        body = self.header(ui, page, "My handwriting", note=note)
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        start = self.to(routes.Dictation())
        choices: list[Choice] = [("Remove", "Del", self.remove)] * bool(self.chosen)
        if recogniser.is_taught or recogniser.is_learning:
            choices.append(("Undo teaching", "U", recogniser.undo_teaching))
        elif self.drawings:
            choices.append(("Learn these", "L", recogniser.learn))
        if self.drawings:
            choices.append(("Teach more", "T", start))
        else:
            ui.paint.panel(body)
            text, button = body.middle(460, 140).cut_top(88)
            ui.paint.paragraph(EMPTY, text, align="centre")
            ui.button(button.middle(170, button.h), ("Start", "Enter", start), primary=True)
        footer = ui.buttons_right(footer, choices, primary="Teach more")
        ui.pager(footer, self.page, self.pages, partial(setattr, self, "page"))
        if self.pages == 1 and not self.chosen:
            ui.paint.text("Click a drawing to remove it.", footer, colour=theme.MUTED)
        cells = body.grid(COLUMNS, ROWS, 8)
        for (name, drawing), cell in zip(self.drawings[self.page * PAGE :], cells, strict=False):
            ui.area(
                Control(name, cell, partial(setattr, self, "chosen", name)),
                chosen=name == self.chosen,
            )
            label, picture = cell.inset(12, 8).cut_bottom(18, 4)
            pictures.sketch(ui.paint, picture, drawing.strokes)
            ui.paint.text(str(drawing.label), label, colour=theme.ACCENT, align="centre", bold=True)
