"""The one loop: events in, time forward, a frame out."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from .scenes.parts import routes
from .scenes.parts.scene import Game
from .screens import open_screen
from .ui import theme
from .ui.box import Box
from .ui.painter import Painter
from .ui.widgets import Widgets

FRAMES_A_SECOND = 75  # ahead of a 60 Hz screen, so that one slow frame still misses no refresh
LONGEST_STEP_SECONDS = 0.1  # after a stall, the player is not charged for the time lost


class App:
    def __init__(self, game: Game, start: routes.Route) -> None:
        self.game = game
        self.running = True
        self.scene = open_screen(game, start)
        self.toast, self._toast_seconds = "", 0.0
        self._is_notice = False
        self.scale = 1.0
        self._laid_out = False  # are the scene's controls those of its present state?

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.running:
                dt = min(clock.get_time() / 1000, LONGEST_STEP_SECONDS)
                if self.step(pygame.event.get(), dt):
                    pygame.display.flip()
                clock.tick(FRAMES_A_SECOND)
        finally:
            self.close()

    def close(self) -> None:
        self.scene.close()
        self.game.home.recogniser.stop()

    def step(self, events: Iterable[pygame.event.Event], dt: float) -> bool:
        """Returns whether there is a new frame to show. An untouched screen is not drawn again."""
        changed = False
        for event in events:
            changed = True
            if self.running:
                self._handle(event)
        if not self.running:
            return False
        changed |= self.scene.update(dt)
        self._follow_route()
        changed |= self._update_toast(dt)
        if changed or not self._laid_out:
            self._draw()
            return True
        return False

    def _handle(self, event: pygame.event.Event) -> None:
        if not self._laid_out:
            self._draw()
        if hasattr(event, "pos"):
            x, y = event.pos
            event = pygame.event.Event(
                event.type, {**event.dict, "pos": (x / self.scale, y / self.scale)}
            )
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.DROPFILE and self.game.home.recogniser.current:
            self.scene.drop(Path(event.file))
            self._laid_out = False
        elif self.scene.handle(event):
            self._laid_out = False
        self._follow_route()

    def _follow_route(self) -> None:
        while self.running and (route := self.scene.next) is not None:
            if isinstance(route, routes.Quit):
                self.running = False
                return
            pointer = self.scene.controls.pointer
            self.scene.close()
            self.scene = open_screen(self.game, route)
            self.scene.controls.pointer = pointer
            self._laid_out = False

    def _update_toast(self, dt: float) -> bool:
        """Notices about the user's files wait their turn, and nothing cuts them short."""
        game, before = self.game, self.toast
        game.message = game.home.recogniser.update() or game.message
        self._toast_seconds -= dt
        if self._toast_seconds <= 0:
            self.toast, self._is_notice = "", False
        if not self._is_notice and (game.home.store.notices or game.message):
            self._is_notice = bool(game.home.store.notices)
            if self._is_notice:
                self.toast = game.home.store.notices.pop(0)
            else:
                self.toast, game.message = game.message, ""
            self._toast_seconds = 2 + len(self.toast) / 25
            return True
        return self.toast != before

    def _draw(self) -> None:
        window = pygame.display.get_surface()
        assert window is not None
        width, height = window.get_size()
        self.scale = max(min(width / theme.LEAST_PAGE[0], height / theme.LEAST_PAGE[1]), 0.1)
        whole = Box(0, 0, width / self.scale, height / self.scale)
        size = (
            min(max(have, least), most)
            for have, least, most in zip(whole[2:], theme.LEAST_PAGE, theme.MOST_PAGE, strict=True)
        )
        page = whole.middle(*size).inset(20)
        window.fill(theme.BACKGROUND)
        self.scene.controls.all.clear()
        ui = Widgets(Painter(window, self.scale), self.scene.controls)
        self.scene.draw(ui, page)
        if self.toast:
            ui.toast(page, self.toast)
        self._laid_out = True
