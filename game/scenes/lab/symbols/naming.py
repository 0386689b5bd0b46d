"""The dialog in which symbols get their names."""

from collections.abc import Callable

from game.services.messages import describe
from game.services.symbol_examples import as_label
from game.ui import theme
from game.ui.text_field import TextField
from game.ui.widgets import Button, Widgets
from nn.errors import InputError

LONGEST_NAME = 16
LONGEST_LIST = 400
SHOWN_LETTERS = 36  # the end of a longer list is shown under the field


class Naming:
    def __init__(self, keep: Callable[[list[str]], object], old_name: str = "") -> None:
        """With an `old_name`, it asks for one name, which may hold a comma."""
        self._keep, self._old_name = keep, old_name
        longest = LONGEST_NAME if old_name else LONGEST_LIST
        self.field = TextField(longest, "circle, star, heart", old_name)
        self.problem, self.is_open = "", True

    @property
    def names(self) -> list[str]:
        parts = [self.field.text] if self._old_name else self.field.text.split(",")
        return list(dict.fromkeys(filter(None, (as_label(part[:100]) for part in parts))))

    def close(self) -> None:
        self.is_open = False

    def finish(self) -> None:
        try:
            if not self.names:
                raise InputError("Type a name first.")
            if max(map(len, self.names)) > LONGEST_NAME:
                raise InputError(f"A name can have {LONGEST_NAME} letters at most.")
            self._keep(self.names)
        except InputError as error:
            self.problem = describe(error)
        else:
            self.close()

    def draw(self, ui: Widgets) -> None:
        title = f"Rename {self._old_name}" if self._old_name else "Name your symbols"
        buttons: list[Button] = [("Cancel", "Esc", self.close), ("Done", "Enter", self.finish)]
        field, rest = ui.dialog(ui.window, title, 104, buttons).cut_top(46, 8)
        advice, problem = rest.rows(2, 0)
        self.field.draw(ui.paint, field)
        line = "Put commas between them."
        if self._old_name:
            line = "Another symbol's name joins the two."
        elif len(self.field.text) > SHOWN_LETTERS:
            line = f"{len(self.names)} so far: …{self.field.text[-SHOWN_LETTERS:]}"
        ui.paint.text(line, advice, colour=theme.MUTED)
        ui.paint.text(self.problem, problem, colour=theme.WRONG)
