"""For a parent: which facts are known."""

from collections import Counter
from functools import partial

from game.rules.practice.facts import DIVIDE, MINUS, PLUS, RANGES, TIMES, Fact, grid
from game.rules.practice.ladder import LADDER
from game.rules.practice.modes import practice
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

from .ladder import memory_of

TABS = {"Adding": PLUS, "Taking away": MINUS, "Times": TIMES, "Dividing": DIVIDE}
# Each state's mark, and the colour of its cell.
STATES = {
    "known": ("✓", theme.mix(theme.PANEL, theme.ACCENT, 0.45)),
    "still learning": ("…", theme.mix(theme.PANEL, theme.WARM, 0.45)),
    "skipped, as too easy": ("→", theme.mix(theme.PANEL, theme.ACCENT, 0.16)),
    "not asked yet": ("", theme.BACKGROUND),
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
        return "skipped, as too easy" if fact in self._skipped else "not asked yet"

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
        ui.paint.plate(body)
        legend, table = body.inset(10).cut_bottom(24, 6)
        facts, side = grid(TABS[self.tab]), len(RANGES[TABS[self.tab]])
        for fact, cell in zip(facts, table.grid(side, side, 3), strict=True):
            mark, colour = STATES[self.state_of(fact)]
            ui.paint.panel(cell, colour, 6)
            ui.paint.text(
                f"{fact.text.replace(' ', '')} {mark}".strip(),
                cell,
                theme.SMALL,
                theme.TEXT if mark else theme.FAINT,
                "centre",
                bool(mark),
            )
        counts = Counter(map(self.state_of, facts))
        for (name, (mark, colour)), place in zip(
            STATES.items(), legend.columns(len(STATES)), strict=True
        ):
            swatch, words = place.cut_left(30, 8)
            ui.paint.panel(swatch, colour, 6)
            ui.paint.text(mark, swatch, theme.SMALL, align="centre", bold=True)
            ui.paint.text(f"{counts[name]} {name}", words, theme.SMALL)
