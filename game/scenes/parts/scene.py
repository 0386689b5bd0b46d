"""What every screen has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.services.messages import EXPECTED, describe
from game.services.user_folder import UserFolder
from game.ui import theme
from game.ui.audio import songs
from game.ui.audio.sounds import Sounds
from game.ui.box import Box
from game.ui.controls import Action, Controls
from game.ui.effects import Effects
from game.ui.sky import NIGHT
from game.ui.widgets import Button, Widgets

from . import routes

if TYPE_CHECKING:
    from nn.digits.training.events import Curve
    from nn.digits.training.job import Job


class AppState:
    """What outlives a screen."""

    def __init__(self, user: UserFolder, rng: Random, seed: int | None = None) -> None:
        self.user, self.rng = user, rng
        self.seed = seed  # from the command line: every run has the same prompts
        self.sounds, self.effects = Sounds(), Effects()
        self.message = ""  # the app shows it, and clears it
        self.last_lesson = ""  # the name of the drawing that was last taught
        self.last_job: Job | None = None
        self.last_curve: Curve | None = None


class Scene(ABC):
    sky = NIGHT
    song: songs.Song | None = songs.MENU
    heat = 1.0  # from 0 to 1: how thick the music is
    is_typing = False  # does it want text, and not only keys?

    def __init__(self, state: AppState) -> None:
        self.state, self.user = state, state.user
        self.controls, self.effects = Controls(), state.effects
        self.next: routes.Route | None = None

    @abstractmethod
    def draw(self, ui: Widgets, page: Box) -> None:
        """Lays the screen out afresh, and lists its controls."""

    def draw_over_effects(self, ui: Widgets) -> None:  # noqa: B027 (most screens have nothing)
        """Whatever no spark may hide."""

    def handle(self, event: pygame.event.Event) -> bool:
        """Positions are in layout units. Returns whether the controls may have changed."""
        return self.controls.handle(event)

    def update(self, dt: float) -> bool:
        """Returns whether the screen needs drawing again."""
        return False

    def drop(self, path: Path) -> None:
        """A picture goes to the canvas; anything else is data to train on."""
        from nn.digits.formats.kinds import Kind, kind_of
        from nn.digits.formats.source import Source

        try:
            is_picture = not path.is_dir() and kind_of(Source.on_disk(path)) is Kind.PICTURE
        except EXPECTED as error:
            self.say(describe(error))
        else:
            self.go(routes.FreeDraw(path) if is_picture else routes.Retrain(path))

    def close(self) -> None:  # noqa: B027 (most screens have nothing to stop)
        """The screen is being left."""

    def go(self, route: routes.Route) -> None:
        self.next = route

    def to(self, route: routes.Route) -> Action:
        return partial(self.go, route)

    def say(self, message: str) -> None:
        self.state.message = message

    def sound(self, tune: str, semitones: int = 0) -> None:
        self.state.sounds.play(tune, semitones)

    @property
    def calm(self) -> bool:
        return self.user.settings.now.reduced_motion

    def header(
        self,
        ui: Widgets,
        page: Box,
        title: str,
        back: Button | None = None,
        extras: Sequence[Button] = (),
        note: str = "",
    ) -> Box:
        """Draws the way back, the title and any buttons. Returns the room below."""
        bar, body = page.cut_top(theme.BUTTON_HEIGHT, 16)
        back = back or ("Menu", "Esc", self.to(routes.Menu()))
        corner, bar = bar.cut_left(ui.button_width(back), 16)
        ui.button(corner, back)
        bar = ui.buttons_right(bar, extras)
        name, bar = bar.cut_left(min(ui.paint.text_width(title, theme.TITLE, True), bar.w))
        ui.paint.text(title, name, theme.TITLE, bold=True)
        ui.paint.text(note, bar, theme.SMALL, theme.MUTED, "right")
        return body

    def canvas_and_side(self, body: Box) -> tuple[Box, Box]:
        side = min(body.h, body.w - 420)
        return self.cut_for_hand(body.middle(body.w, side), side, 16)

    def cut_for_hand(self, box: Box, width: float, gap: float = theme.GAP) -> tuple[Box, Box]:
        """The canvas goes on the side of the drawing hand, so that the hand hides nothing."""
        cut = box.cut_left if self.user.settings.now.left_handed else box.cut_right
        return cut(width, gap)
