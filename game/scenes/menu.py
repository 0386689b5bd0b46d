"""The menu."""

from game.rules.modes import all_modes
from game.scenes.parts import routes, words
from game.scenes.parts.demonstration import Demonstration
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.grid import draw_grid
from game.ui.widgets import Widgets


class MenuScene(Scene):
    def __init__(self, state: AppState, route: routes.Menu) -> None:
        super().__init__(state)
        self.demonstration = Demonstration(state.rng.randrange(2, 10), 20, self.calm)
        self.bests = {name: self.user.scores.top(name)[:1] for name in all_modes()}
        self.controls.focus = next(iter(all_modes())).capitalize()

    def update(self, dt: float) -> bool:
        return self.demonstration.update(dt)

    def draw(self, ui: Widgets, page: Box) -> None:
        left, right = page.middle(page.w, min(page.h, 560)).inset(8, 16).cut_left(320, 40)
        title, left = left.cut_top(60, 0)
        tagline, left = left.cut_top(56)
        ui.paint.text("Digit Dash", title, theme.LARGE, bold=True)
        ui.paint.paragraph("Draw a digit. A neural network reads it while you draw.", tagline)
        grid, note = left.cut_top(left.w)
        draw_grid(ui.paint, grid, self.demonstration.canvas.cells, theme.ACCENT)
        recogniser = self.user.recogniser
        line = words.model_note(recogniser.name, recogniser.model, recogniser.is_learning)
        ui.paint.text(line, note._replace(h=20), theme.SMALL, theme.MUTED)

        lower, upper = right.cut_bottom(3 * 44 + 2 * 10, theme.WIDE)
        modes = all_modes().values()
        *rows, last = upper.rows((len(modes) + 1) // 2 + 1)
        places = [place for row in rows for place in row.columns(2)]
        for number, (mode, place) in enumerate(zip(modes, places, strict=False), start=1):
            best = "".join(f"best {score.points:,}" for score in self.bests[mode.name])
            button = (mode.name.capitalize(), str(number), self.to(routes.Play(mode)))
            ui.card(place, button, mode.summary, best)
        free = ("Free draw", "F", self.to(routes.FreeDraw()))
        ui.card(last, free, "No clock. Watch it make up its mind, and look inside.")
        others: list[tuple[str, str, routes.Route]] = [
            ("Learn my handwriting", "L", routes.Handwriting()),
            ("Records", "H", routes.Records()),
            ("Retrain", "R", routes.Retrain()),
            ("Models", "M", routes.Models()),
            ("Settings", "S", routes.Options()),
            ("Exit", "X", routes.Quit()),
        ]
        for (label, key, route), place in zip(others, lower.grid(2, 3, 10), strict=True):
            ui.button(place, (label, key, self.to(route)))
