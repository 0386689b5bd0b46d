"""For a parent: which facts are known."""

from collections import Counter
from functools import partial

from game.rules.practice.facts import DIVIDE, MINUS, PLUS, RANGES, TIMES, Fact, grid
from game.rules.practice.ladder import LADDER
from game.rules.practice.modes import practice
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.art.pip import pip
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.painter import Painter
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

from .explaining import HUES
from .ladder import memory_of

TABS = {"Adding": PLUS, "Taking away": MINUS, "Times": TIMES, "Dividing": DIVIDE}
STATES = {  # each with its icon and hue
    "known": ("star", theme.ACCENT),
    "still learning": ("pencil", theme.WARM),
    "skipped as easy": ("tick", theme.HUES["blue"]),
    "not asked yet": ("", theme.FAINT),
}


class FactsScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Facts) -> None:
        super().__init__(state)
        self.memory, passed = memory_of(self.user), self.user.practice.passed
        self._skipped = {
            fact for lesson in LADDER if lesson.name in passed for fact in lesson.facts
        }
        self.tab = max(
            TABS, key=lambda tab: sum(f.text in self.memory.traces for f in grid(TABS[tab]))
        )

    def state_of(self, fact: Fact) -> str:
        if fact.text in self.memory.traces:
            return "known" if self.memory.is_known(fact) else "still learning"
        return "skipped as easy" if fact in self._skipped else "not asked yet"

    def draw(self, ui: Widgets, page: Box) -> None:
        back: Button = ("Lessons", "Esc", self.to(routes.Play(practice.MODE)))
        tabs, body = self.header(ui, page, f"What {self.user.player.name} knows", back).cut_top(
            theme.BUTTON_HEIGHT
        )
        ui.buttons(
            tabs,
            [(tab, str(n), partial(setattr, self, "tab", tab)) for n, tab in enumerate(TABS, 1)],
            chosen=[self.tab],
        )
        side, table = body.cut_right(250, 16)
        sign, counts = TABS[self.tab], Counter(map(self.state_of, grid(TABS[self.tab])))
        self._draw_grid(ui, table, sign)
        legend, advice = side.cut_top(44 * len(STATES))
        ui.paint.plate(legend)
        for name, row in zip(STATES, legend.inset(12, 8).rows(len(STATES), 4), strict=True):
            swatch, words = row.cut_left(40, 10)
            _draw_cell(ui.paint, swatch, name)
            ui.paint.text(f"{counts[name]} {name}", words)
        figure, bubble = advice.cut_bottom(170, 16)
        fit_sprite(
            ui.paint,
            pip("cheering" if counts["known"] else "calm"),
            figure.cut_left(190)[0],
            theme.ACCENT,
        )
        line = (
            f"{counts['known']} of {counts.total()} known!"
            if counts["known"]
            else "Play a lesson, and stars appear here."
        )
        inside = ui.bubble(bubble.cut_bottom(76)[0], theme.ACCENT, "down")
        ui.paint.paragraph(line, inside, 20, theme.TEXT, "centre")

    def _draw_grid(self, ui: Widgets, box: Box, sign: str) -> None:
        """Taking away and dividing are by the number at the side, and leave the one on top."""
        ui.paint.plate(box)
        numbers = RANGES[sign]
        cells = iter(box.inset(10).grid(len(numbers) + 1, len(numbers) + 1, 3))
        for heading in (sign, *numbers):
            ui.paint.text(str(heading), next(cells), 20, HUES[sign], "centre", bold=True)
        for fact in grid(sign):
            if fact.b == numbers[0]:
                ui.paint.text(str(fact.a), next(cells), 20, HUES[sign], "centre", bold=True)
            _draw_cell(ui.paint, next(cells), self.state_of(fact), str(fact.whole))


def _draw_cell(paint: Painter, box: Box, state: str, text: str = "") -> None:
    icon, hue = STATES[state]
    paint.panel(box, theme.mix(theme.BACKGROUND, hue, 0.3 if icon else 0.1), 6)
    picture, figure = box.inset(3).cut_left(0.42 * box.w if text else box.w - 6, 0)
    if icon:
        fit_sprite(paint, ICONS[icon], picture, hue, glows=False)
    if text:
        paint.text(
            text,
            figure.inset(-3, 0),
            theme.SMALL,
            theme.TEXT if icon else theme.FAINT,
            "centre",
            bool(icon),
        )
