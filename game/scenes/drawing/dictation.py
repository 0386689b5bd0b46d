"""Learn my handwriting: the game asks for each digit a few times, and keeps what is drawn."""

from game.scenes.parts import routes
from game.scenes.parts.drawing_scene import DrawingScene
from game.scenes.parts.scene import AppState
from game.scenes.parts.teacher import Teacher
from game.ui import theme
from game.ui.box import Box
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.formats.drawings import Drawing

ASKED = 3 * 10


class DictationScene(DrawingScene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Dictation) -> None:
        super().__init__(state, "Show me yours.")
        self.teacher = Teacher(state, at_once=False)
        self.lessons: list[str] = []

    @property
    def digit(self) -> int:
        return len(self.lessons) % 10

    @property
    def takes_ink(self) -> bool:
        return not self.teacher.doubt

    def keep(self) -> None:
        canvas = self.pad.canvas
        canvas.lift()
        if canvas.blank:
            self.companion.react("puzzled", "Draw it first.")
        else:
            self.teacher.teach(Drawing(canvas.strokes, str(self.digit)), self._go_on)

    def take_back(self) -> None:
        self.user.taught.remove(self.lessons.pop())
        self.state.last_lesson = "".join(self.lessons[-1:])

    def _go_on(self, name: str) -> None:
        self.sound("right", self.digit)
        self.companion.react("cheering", "Thank you!", reading=self.reading)
        self.pad.canvas.reset()
        self.pad.fly_to(self.companion.mascot.box.centre)
        self.lessons.append(name)
        if len(self.lessons) == ASKED:
            self.go(routes.Handwriting())

    def close(self) -> None:
        if self.lessons:
            self.user.recogniser.learn()

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Button = ("Finish" if self.lessons else "Back", "Esc", self.to(routes.Handwriting()))
        extras: list[Button] = [("Take back", "Del", self.take_back)] * bool(self.lessons)
        body = self.header(ui, page, "Teach Pip", back, [*extras, *self.pad.tools()])
        canvas, side = self.canvas_and_side(body)
        self.pad.draw(ui, canvas, "Draw it your way")
        button, card = self.draw_companion(ui, side).cut_bottom(52)
        ui.button(button, ("Next", "Space", self.keep), primary=True, icon="tick")
        ui.shortcut("Enter", self.keep)
        ui.paint.plate(card, theme.HUES["violet"])
        top, rest = card.inset(18, 14).cut_top(24, 0)
        meter, figure = rest.cut_bottom(12, 0)
        ui.paint.text("Draw", top, 20, theme.MUTED, bold=True)
        ui.paint.text(f"{len(self.lessons) + 1} of {ASKED}", top, 20, theme.MUTED, "right", True)
        ui.meter(meter, len(self.lessons) / ASKED)
        ui.paint.fitted_text(str(self.digit), figure, min(figure.h, 2 * theme.HUGE), align="centre")
        self.teacher.draw(ui, page)
