"""What the screen of every kind of game has: a pause, a mute, and a place in the records."""

from abc import abstractmethod
from functools import partial
from pathlib import Path

import pygame

from game.rules.judging import is_plausible
from game.rules.result import Result
from game.scenes.parts import routes
from game.scenes.parts.drawing_scene import DrawingScene
from game.scenes.parts.pace_picker import chosen_pace
from game.scenes.parts.scene import AppState
from game.services.history import Score
from game.services.settings import SHIPPED
from game.ui.box import Box
from game.ui.mascot import Mascot
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits import shipped
from nn.digits.model import Model
from nn.digits.reading import read_strokes


class GameScene(DrawingScene):
    pause_title = "Paused"

    def __init__(self, state: AppState, route: routes.Play) -> None:
        self._model_name, self._model = state.user.recogniser.name, state.user.recogniser.model
        super().__init__(state)
        self.route, self.began = route, self.user.now()
        self.paused = False
        self.pace = chosen_pace(self.user)
        self._is_plausible = True
        self._score: Score | None = None

    @abstractmethod
    def play(self, dt: float) -> bool:
        """`update`, while the game is not paused."""

    @abstractmethod
    def draw_game(self, ui: Widgets, page: Box) -> None:
        """While `paused`, it must show nothing to think about."""

    @property
    def model(self) -> Model:
        """The one that the run began with, even if a lesson is learnt meanwhile."""
        return self._model

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.pause(True)
            return True
        return super().handle(event)

    def drop(self, path: Path) -> None:
        self.say("Finish or leave this run before dropping a file.")

    def leave(self) -> None:
        self.go(routes.Menu())

    def pause(self, paused: bool) -> None:
        self.paused, self.heat = paused, 0
        self.effects.clear()
        self.pad.release()

    def update(self, dt: float) -> bool:
        return not self.paused and self.play(dt) | super().update(dt)

    def vouch(self, strokes: list[Array], answer: str) -> None:
        """For each drawing that scores. One that only teaching made right unranks the run."""
        if self._model_name != SHIPPED and self._is_plausible:
            self._is_plausible = is_plausible(
                strokes, answer, read_strokes(shipped.model(), strokes)
            )

    def record(self, result: Result, **unranked: bool) -> routes.Results:
        """Each keyword is a reason to stay out of the top ten. A later call replaces an earlier."""
        reasons = {
            "seeded": self.state.seed is not None,
            **unranked,
            "taught": not self._is_plausible,
        }
        reason = next((reason for reason, holds in reasons.items() if holds), "")
        mode, date, pace = result.mode, self.began.isoformat(timespec="seconds"), self.pace.name
        medal, earlier = mode.medal(result.points, pace), self._score
        score = Score(mode.name, result.points, date, self._model_name, reason, pace, medal)
        if earlier and earlier._replace(name="") == score:
            score = earlier
        elif mode.is_ranked:
            score = self.user.scores.add(score, result.timings, self.user.now(), earlier)
        self._score = score
        return routes.Results(result, score, again=self.route)

    def game_buttons(self) -> list[Button]:
        has_sound = self.user.settings.now.sound
        mute = partial(self.user.settings.change, sound=not has_sound)
        return [
            ("Mute" if has_sound else "Unmute", "M", mute),
            ("Pause", "P", partial(self.pause, True)),
        ]

    def draw(self, ui: Widgets, page: Box) -> None:
        self.draw_game(ui, page)
        if self.paused:
            resume = partial(self.pause, False)
            leave: Button = ("Leave", "Esc", self.leave)
            inside = ui.dialog(
                page,
                self.pause_title,
                130,
                [leave, self.game_buttons()[0], ("Resume", "P", resume)],
            )
            ui.shortcut("Enter", resume)
            sleeper = Mascot(calm=True)
            sleeper.mood = "asleep"
            sleeper.draw(ui.paint, inside)
