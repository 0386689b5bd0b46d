"""For a parent: which facts are known."""

from collections import Counter
from functools import partial

from game.rules.practice.facts import DIVIDE, MINUS, PLUS, RANGES, TIMES, Fact, grid
from game.rules.practice.ladder import LADDER
from game.scenes.parts.practising import HUES, TOPICS, memory_of
from game.services.user_folder import UserFolder
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.art.pip import pip
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.painter import Painter
from game.ui.widgets import Button, Widgets

KEYS = {PLUS: "A", MINUS: "S", TIMES: "T", DIVIDE: "D"}
STATES = {  # each with its icon and hue
    "known": ("star", theme.ACCENT),
    "still learning": ("pencil", theme.WARM),
    "skipped as easy": ("tick", theme.HUES["blue"]),
    "not asked yet": ("", theme.FAINT),
}


class Facts:
    def __init__(self, user: UserFolder) -> None:
        self._name, self._memory = user.player.name, memory_of(user)
        passed = [lesson for lesson in LADDER if lesson.name in user.practice.now.passed]
        self._digits = sum(len(lesson.digits) for lesson in passed)
        self._skipped = {fact for lesson in passed for fact in lesson.facts}
        self.sign = max(KEYS, key=lambda s: sum(f.text in self._memory.traces for f in grid(s)))

    def state_of(self, fact: Fact) -> str:
        if fact.text in self._memory.traces:
            return "known" if self._memory.is_known(fact) else "still learning"
        return "skipped as easy" if fact in self._skipped else "not asked yet"

    def draw(self, ui: Widgets, tabs: Box, body: Box) -> None:
        topics: list[Button] = [
            (TOPICS[sign], key, partial(setattr, self, "sign", sign)) for sign, key in KEYS.items()
        ]
        ui.buttons(tabs, topics, chosen=[TOPICS[self.sign]])
        side, table = body.cut_right(250, 16)
        self._draw_grid(ui, table, self.sign)
        counts = Counter(map(self.state_of, grid(self.sign)))
        legend, advice = side.cut_top(44 * len(STATES))
        ui.paint.plate(legend)
        for name, row in zip(STATES, legend.inset(12, 8).rows(len(STATES), 4), strict=True):
            swatch, words = row.cut_left(40, 10)
            _draw_cell(ui.paint, swatch, name)
            ui.paint.text(f"{counts[name]} {name}", words)
        mood, line = "calm", "Do some sums, and stars appear here."
        if self._digits:
            mood, line = "cheering", f"{self._name} can write {self._digits} of the 10 digits!"
        if counts["known"]:
            mood, line = "cheering", f"{self._name} knows {counts['known']} of {counts.total()}!"
        figure, bubble = advice.cut_bottom(170, 16)
        fit_sprite(ui.paint, pip(mood), figure.cut_left(190)[0], theme.ACCENT)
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
    figure = box
    if icon:
        picture, figure = box.inset(3).cut_left(0.42 * box.w if text else box.w - 6, 0)
        fit_sprite(paint, ICONS[icon], picture, hue, glows=False)
    colour = theme.TEXT if icon else theme.FAINT
    paint.text(text, figure.inset(-3, 0), theme.SMALL, colour, "centre", bool(icon))
