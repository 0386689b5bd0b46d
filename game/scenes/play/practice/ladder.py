"""The ladder of lessons. An island for each topic; any may be chosen, and the next one is ready."""

from functools import partial

from game.rules.practice.facts import COUNT
from game.rules.practice.ladder import LADDER, Lesson
from game.scenes.parts import routes
from game.scenes.parts.player_bar import draw_avatar
from game.scenes.parts.practising import HUES, TOPICS, memory_of, next_lesson
from game.scenes.parts.scene import AppState, Scene
from game.ui import pictures, theme
from game.ui.art.icons import ICONS, ISLAND, SIGNS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.widgets import Widgets
from nn.digits.synthetic.handwriting import model_digit

from .explaining import draw_dots

COLUMNS = 6


class LadderScene(Scene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state)
        self.mode, self.memory = route.mode, memory_of(self.user)
        self.next_number = next_lesson(self.user)
        self.choose(LADDER[self.next_number].topic)

    def choose(self, topic: str) -> None:
        """Play then starts that topic's next lesson."""
        self.topic, self.sky = topic, sky_for(HUES[topic])
        self.numbers = [number for number, lesson in enumerate(LADDER) if lesson.topic == topic]
        if self.next_number not in self.numbers:
            self.next_number = min(self.numbers, key=lambda number: self._is_passed(LADDER[number]))

    def _is_passed(self, lesson: Lesson) -> bool:
        return lesson.name in self.user.practice.now.passed

    def draw(self, ui: Widgets, page: Box) -> None:
        body = self.header(
            ui,
            page,
            "Practice",
            extras=[("What I know", "K", self.to(routes.Records(self.mode.name)))],
        )
        islands, body = body.cut_top(150, 30)
        for key, (topic, place) in enumerate(
            zip(TOPICS, islands.columns(len(TOPICS)), strict=True), 1
        ):
            self._draw_topic(ui, place, topic, str(key))
        footer, body = body.cut_bottom(64)
        start = self.to(routes.Play(self.mode, self.next_number))
        ui.button(footer.cut_right(250)[0], ("Play", "Enter", start), primary=True, icon="play")
        rows = -(-len(self.numbers) // COLUMNS)
        columns = min(len(self.numbers), COLUMNS)
        cells = body.middle(min(body.w, 190 * columns), min(body.h, 170 * rows)).grid(columns, rows)
        for number, cell in zip(self.numbers, cells, strict=False):
            self._draw_lesson(ui, cell, number)

    def _draw_topic(self, ui: Widgets, box: Box, topic: str, key: str) -> None:
        """An island, with its sign on it and a cell for each of its lessons."""
        paint, hue, is_chosen = ui.paint, HUES[topic], topic == self.topic
        label, picture = box.cut_bottom(36, 2)
        choose = partial(self.choose, topic)
        self.controls.add(Control(f"island {key}", picture, choose))
        ground, sign = picture.cut_bottom(42, 0)
        fit_sprite(
            paint,
            ISLAND,
            ground,
            theme.mix(hue, theme.RAISED, 0.15 if is_chosen else 0.55),
            is_chosen,
        )
        fit_sprite(paint, SIGNS[topic], sign.inset(0, 3 if is_chosen else 12), hue, is_chosen)
        face = ui.key_cap(
            key, ui.area(Control(TOPICS[topic], label, choose, key), hue, is_chosen).inset(8, 0)
        )
        is_done = all(self._is_passed(lesson) for lesson in LADDER if lesson.topic == topic)
        paint.fitted_text(TOPICS[topic] + " ✓" * is_done, face, theme.BODY, align="centre")

    def _draw_lesson(self, ui: Widgets, box: Box, number: int) -> None:
        paint, hue, lesson = ui.paint, HUES[self.topic], LADDER[number]
        is_passed, is_next = self._is_passed(lesson), number == self.next_number
        control = Control(lesson.name, box, self.to(routes.Play(self.mode, number)))
        face = ui.area(control, hue if is_next else None, is_next).inset(10)
        meter, rest = face.cut_bottom(9, 4)
        name, picture = rest.cut_bottom(22, 4)
        paint.fitted_text(lesson.name, name, theme.BODY, align="centre")
        known = sum(map(self.memory.is_known, lesson.facts)) / (len(lesson.facts) or 1)
        ui.meter(meter.inset(8, 0), 1 if is_passed else known, hue)
        if lesson.digits:
            for digit, half in zip(lesson.digits, picture.inset(4, 6).columns(2, 0), strict=True):
                pictures.sketch(paint, half, model_digit(digit), hue)
        elif self.topic == COUNT:
            draw_dots(paint, picture.inset(10, 6), [hue] * lesson.facts[-1].a, 5)
        else:
            paint.fitted_text(lesson.sample, picture, 40, hue, "centre")
        if is_passed:
            fit_sprite(paint, ICONS["star"], Box(box.right - 34, box.y - 12, 42, 42), theme.WARM)
        if is_next:
            draw_avatar(
                paint, self.user.player.creature, Box(box.x - 10, box.y - 28, 56, 48), glows=True
            )
