"""What a lesson of either kind has: its place on the ladder, and its end."""

from game.rules.practice.ladder import LADDER
from game.rules.practice.mode import PracticeMode
from game.rules.result import Result
from game.scenes.parts import routes
from game.scenes.parts.practising import next_lesson
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.box import Box
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets

from ..game_scene import GameScene


class LessonScene(GameScene):
    sky, heat = sky_for(theme.HUES["violet"]), 0.0

    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state, route)
        assert isinstance(route.mode, PracticeMode)
        self.mode, self.lesson = route.mode, LADDER[route.stage or 0]

    def leave(self) -> None:
        self.go(routes.Play(self.mode))

    def finish(self, result: Result, is_passed: bool) -> None:
        self.sound("finish")
        if is_passed:
            self.user.practice.note_passed(self.lesson.name)
            self.route = routes.Play(self.mode, next_lesson(self.user))
        self.go(self.record(result)._replace(again_label="Next lesson" if is_passed else "Go on"))

    def lesson_header(self, ui: Widgets, page: Box, extras: list[Button]) -> Box:
        back: Button = ("Lessons", "Esc", self.leave)
        return self.header(ui, page, self.lesson.name, back, [*extras, self.game_buttons()[0]])
