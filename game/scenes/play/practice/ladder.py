"""The ladder of lessons. Any may be chosen, and the next one is ready."""

from game.rules.practice.facts import COUNT
from game.rules.practice.ladder import FACTS, LADDER, Lesson
from game.rules.practice.memory import Memory, Trace
from game.rules.practice.mode import PracticeMode
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.standing import Standing, standing
from game.services.user_folder import UserFolder
from game.ui import pictures, theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.widgets import Widgets
from nn.digits.synthetic.handwriting import model_digit

from .explaining import HUES, draw_dots

COLUMNS = 8


def memory_of(user: UserFolder) -> Memory:
    return Memory({text: Trace(*trace) for text, trace in user.practice.facts.items()})


def next_lesson(user: UserFolder) -> int:
    """The first one that is not passed, above the highest that is; else the first of all such."""
    passed = [lesson.name in user.practice.passed for lesson in LADDER]
    highest = max((number for number, is_passed in enumerate(passed) if is_passed), default=-1)
    order = [*range(highest + 1, len(LADDER)), *range(highest + 1)]
    return next((number for number in order if not passed[number]), len(LADDER) - 1)


@standing.register
def _in_practice(mode: PracticeMode, user: UserFolder) -> Standing:
    due = len(memory_of(user).due(FACTS.values(), user.now().toordinal()))
    return Standing(f"{due} fact{'s' * (due > 1)} due" if due else LADDER[next_lesson(user)].name)


class LadderScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state)
        self.mode, self.next_number, self.memory = (
            route.mode,
            next_lesson(self.user),
            memory_of(self.user),
        )

    def draw(self, ui: Widgets, page: Box) -> None:
        body = self.header(
            ui, page, "Practice", extras=[("What I know", "K", self.to(routes.Facts()))]
        )
        footer, body = body.cut_bottom(76)
        play, advice = footer.cut_right(230, 16)
        ui.advice(
            advice.cut_left(480)[0], f"Next: {LADDER[self.next_number].name}. Or pick any!", "sure"
        )
        ui.button(
            play.middle(play.w, 64),
            ("Play", "Enter", self.to(routes.Play(self.mode, self.next_number))),
            True,
            icon="play",
        )
        cells = body.grid(COLUMNS, -(-len(LADDER) // COLUMNS), 8)
        for number, (lesson, cell) in enumerate(zip(LADDER, cells, strict=False)):
            self._draw_lesson(ui, cell, lesson, number)

    def _draw_lesson(self, ui: Widgets, box: Box, lesson: Lesson, number: int) -> None:
        paint, hue = ui.paint, HUES[lesson.facts[0].sign if lesson.facts else ""]
        is_passed, is_next = lesson.name in self.user.practice.passed, number == self.next_number
        control = Control(lesson.name, box, self.to(routes.Play(self.mode, number)))
        face = ui.area(control, hue if is_passed or is_next else None, is_next).inset(6)
        meter, rest = face.cut_bottom(6, 3)
        name, picture = rest.cut_bottom(18, 2)
        paint.fitted_text(
            lesson.name,
            name,
            theme.SMALL,
            theme.TEXT if is_passed or is_next else theme.MUTED,
            "centre",
        )
        known = sum(map(self.memory.is_known, lesson.facts)) / (len(lesson.facts) or 1)
        ui.meter(meter.inset(8, 0), 1 if is_passed else known, hue)
        if lesson.digits:
            for digit, half in zip(lesson.digits, picture.inset(8, 2).columns(2, 0), strict=True):
                pictures.sketch(paint, half, model_digit(digit), hue)
        elif lesson.facts[0].sign == COUNT:
            draw_dots(paint, picture.inset(10, 6), [hue] * lesson.facts[-1].a, 5)
        else:
            paint.fitted_text(lesson.sample, picture, theme.TITLE, hue, "centre")
        if is_passed:
            fit_sprite(paint, ICONS["star"], Box(box.right - 20, box.y - 5, 25, 25), theme.WARM)
