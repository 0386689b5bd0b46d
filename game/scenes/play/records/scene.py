"""The records: a tab for each mode, with its lists, and one for what Practice has taught."""

from functools import cached_property, partial

from game.rules.modes import all_modes
from game.rules.practice.mode import PracticeMode
from game.scenes.parts import routes
from game.scenes.parts.pace_picker import LOOKS, chosen_pace
from game.scenes.parts.scene import AppState, Scene
from game.services.errand import Errand
from game.services.history import TOP, UNTIMED
from game.services.settings import SHIPPED
from game.ui import theme
from game.ui.box import Box
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.work import Work

from .facts import Facts
from .progress import Progress
from .table import Row, draw_table

LISTS = {**{pace: key for pace, (key, _) in LOOKS.items()}, UNTIMED: "U"}
LIST_WIDTH = 128

Bests = dict[tuple[str, str], list[Row]]  # by mode and list: a row for each player


class RecordsScene(Scene):
    def __init__(self, state: AppState, route: routes.Records) -> None:
        super().__init__(state)
        self.history = self.user.scores.last_read or self.user.scores.history()
        self.has_company, self.shows_everyone = len(self.user.players.ids()) > 1, False
        self._bests: Bests | None = None
        self._errand, self._has_news = Errand(), False
        self.show(
            route.mode or next(iter(all_modes())), route.list_name or chosen_pace(self.user).name
        )
        self._back: Button | None = None
        if isinstance(self.mode, PracticeMode):
            self._back = "Lessons", "Esc", self.to(routes.Play(self.mode))

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.user)

    def show(self, mode: str, list_name: str) -> None:
        self.mode, self.list_name = all_modes()[mode], list_name
        self.sky = sky_for(theme.HUES[self.mode.hue])
        self.progress = Progress(self.user, self.history, self.mode, list_name)

    def switch_everyone(self) -> None:
        self.shows_everyone = not self.shows_everyone
        if self._bests is None and not self._errand.is_busy:
            self._errand.start(self._gather_bests(), partial(setattr, self, "_bests"))

    def _gather_bests(self) -> Work[Bests]:
        bests: Bests = {(mode, name): [] for mode in all_modes() for name in LISTS}
        for player in self.user.players.all():
            history = yield from self.user.scores_of(player).read()
            for key, rows in bests.items():
                rows += [Row(best, player.name) for best in history.top(*key)[:1]]
        return bests

    @property
    def rows(self) -> list[Row]:
        key = self.mode.name, self.list_name
        if self.shows_everyone:
            return sorted((self._bests or {}).get(key, []), key=lambda row: -row.score.points)
        return [Row(run, run.model * (run.model != SHIPPED)) for run in self.history.top(*key)]

    def update(self, dt: float) -> bool:
        is_drawn = bool(self.controls.all)  # its first frame has enough to do
        if not is_drawn or self.progress.update():
            return True
        has_news, self._has_news = self._has_news, self._errand.update(is_idle=True)
        return has_news  # in the frame after the last of the work

    def draw(self, ui: Widgets, page: Box) -> None:
        tabs, body = self.header(ui, page, "Records", self._back).cut_top(theme.BUTTON_HEIGHT)
        modes: list[Button] = [
            (name.capitalize(), mode.key, partial(self.show, name, self.list_name))
            for name, mode in all_modes().items()
        ]
        ui.buttons(tabs, modes, chosen=[self.mode.name.capitalize()])
        corner = page._replace(h=tabs.h)
        if isinstance(self.mode, PracticeMode):
            self.facts.draw(ui, corner.cut_right(4.6 * LIST_WIDTH)[0], body)
        else:
            self._draw_lists(ui, corner)
            self._draw_runs(ui, body)

    def _draw_lists(self, ui: Widgets, corner: Box) -> None:
        lists: list[Button] = [
            (name.capitalize(), key, partial(self.show, self.mode.name, name))
            for name, key in LISTS.items()
        ]
        lists += [("Everyone", "E", self.switch_everyone)] * self.has_company
        chosen = [self.list_name.capitalize(), *["Everyone"] * self.shows_everyone]
        ui.buttons(corner.cut_right(LIST_WIDTH * len(lists))[0], lists, chosen=chosen)

    def _draw_runs(self, ui: Widgets, body: Box) -> None:
        rows, (table, side) = self.rows, body.columns(2)
        if self.shows_everyone and self._bests is None:
            ui.advice(body, "Looking through everyone's runs…", "watching")
        elif not rows:
            words = f"No {self.list_name} {self.mode.name} records yet. Shall we set one?"
            ui.advice(body, words, "sure", ("Play now", "Enter", self.to(routes.Play(self.mode))))
        else:
            title = "Everyone's best" if self.shows_everyone else "Top ten"
            draw_table(ui.paint, table, side, title, rows)
            if len(rows) <= TOP:
                self.progress.draw(ui, side)
