"""The one loop: events in, time forward, a frame out."""

import gc
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

import pygame

from .scenes.parts import routes
from .scenes.parts.scene import AppState
from .screens import load_in_turn, open_screen
from .ui import theme
from .ui.backdrop import Backdrop
from .ui.box import Box
from .ui.controls import key_name
from .ui.fade import Fade
from .ui.painter import Painter
from .ui.widgets import Widgets
from .ui.window import Window

FRAMES_A_SECOND = 75  # ahead of a 60 Hz screen, so that one slow frame still misses no refresh
LONGEST_STEP_SECONDS = 0.1  # after a stall, the player is not charged for the time lost
THREAD_TURN_SECONDS = 0.0005  # with Python's own 5 ms, a busy thread makes frames late


def _load_the_rest() -> Iterator[object]:
    """What the launch did without, a step for each frame that has nothing to draw."""
    yield from map(import_module, ("numpy.random", "numpy.ma"))  # else numpy does, in mid-stroke
    yield from load_in_turn()
    gc.freeze()  # so that no collection, in the middle of a frame, walks through every module


class App:
    def __init__(self, state: AppState, start: routes.Route, window: Window) -> None:
        self.state, self.window = state, window
        window.set_full_screen(state.user.settings.now.full_screen)
        self.running = True
        self.route, self.scene = start, open_screen(state, start)
        self.toast, self._toast_seconds = "", 0.0
        self._is_notice = False
        self.scale = 1.0
        self._backdrop, self._fade = Backdrop(), Fade()
        self._laid_out = False  # are the scene's controls those of its present state?

    def run(self) -> None:
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        clock = pygame.time.Clock()
        chores = _load_the_rest()
        try:
            while self.running:
                dt = min(clock.get_time() / 1000, LONGEST_STEP_SECONDS)
                if self.step(pygame.event.get(), dt):
                    self.window.show()
                else:
                    next(chores, None)
                clock.tick(FRAMES_A_SECOND)
        finally:
            self.close()

    def close(self) -> None:
        self.scene.close()
        self.state.user.recogniser.stop()

    def step(self, events: Iterable[pygame.event.Event], dt: float) -> bool:
        """Returns whether there is a new frame to show. An untouched screen is not drawn again."""
        state, settings = self.state, self.state.user.settings.now
        state.effects.calm, state.sounds.is_on = settings.reduced_motion, settings.sound
        changed = False
        for event in events:
            changed = True
            if self.running:
                self._handle(event)
        if not self.running:
            return False
        changed |= self.scene.update(dt)
        self._follow_route()
        changed |= self._update_toast(dt) | state.effects.update(dt) | self._backdrop.update()
        is_ready = self._laid_out and not self._backdrop.is_painting
        changed |= self._fade.update(dt * is_ready)  # till then, the old screen hides the new
        state.sounds.keep_playing(self.scene.song if settings.music else None, self.scene.heat, dt)
        if changed or not self._laid_out:
            self._draw()
            return True
        return False

    def _handle(self, event: pygame.event.Event) -> None:
        if not self._laid_out:
            self._draw()
        if hasattr(event, "pos"):
            place = tuple(length * self.window.density / self.scale for length in event.pos)
            event = pygame.event.Event(event.type, {**event.dict, "pos": place})
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.KEYDOWN and key_name(event) == "F11":
            settings = self.state.user.settings
            settings.change(full_screen=not settings.now.full_screen)
            self._laid_out = False
        elif event.type == pygame.DROPFILE and self.state.user.recogniser.current:
            self.scene.drop(Path(event.file))
            self._laid_out = False
        elif self.scene.handle(event):
            self._answer()
            self._laid_out = False
        self._follow_route()

    def _answer(self) -> None:
        """Every control is heard, and seen, to have acted."""
        control, self.scene.controls.acted = self.scene.controls.acted, None
        if control:
            self.state.sounds.play("click")
            if control.box and self.scene.next is None:
                self.state.effects.burst(control.box.centre, theme.FAINT, 8, 260)

    def _follow_route(self) -> None:
        while self.running and (route := self.scene.next) is not None:
            if isinstance(route, routes.Quit):
                self.running = False
                return
            pointer = self.scene.controls.pointer
            self.scene.close()
            self.state.effects.clear()
            if not self.scene.calm:
                self._fade.start(self.window.surface)
            if not self._is_notice:  # it was about the screen that is being left
                self._toast_seconds = 0
            self.route, self.scene = route, open_screen(self.state, route)
            self.scene.controls.pointer = pointer
            self._laid_out = False

    def _update_toast(self, dt: float) -> bool:
        """Notices about the user's files wait their turn, and nothing cuts them short."""
        state, before = self.state, self.toast
        state.message = state.user.recogniser.update() or state.message
        self._toast_seconds -= dt
        if self._toast_seconds <= 0:
            self.toast, self._is_notice = "", False
        if not self._is_notice and (state.user.store.notices or state.message):
            self._is_notice = bool(state.user.store.notices)
            if self._is_notice:
                self.toast = state.user.store.notices.pop(0)
            else:
                self.toast, state.message = state.message, ""
            self._toast_seconds = 2 + len(self.toast) / 25
            return True
        return self.toast != before

    def _draw(self) -> None:
        self.window.set_full_screen(self.state.user.settings.now.full_screen)
        self.window.set_typing(self.scene.is_typing)
        window = self.window.surface
        width, height = window.get_size()
        self.scale = max(min(width / theme.LEAST_PAGE[0], height / theme.LEAST_PAGE[1]), 0.1)
        whole = Box(0, 0, width / self.scale, height / self.scale)
        size = (
            min(max(have, least), most)
            for have, least, most in zip(whole[2:], theme.LEAST_PAGE, theme.MOST_PAGE, strict=True)
        )
        page = whole.middle(*size).inset(20)
        self._backdrop.draw(window, self.scene.sky)
        self.scene.controls.all.clear()
        ui = Widgets(Painter(window, self.scale), self.scene.controls, whole)
        self.scene.draw(ui, page)
        self.state.effects.draw(ui.paint)
        self.scene.draw_over_effects(ui)
        self._fade.draw(window)
        if self.toast:
            ui.toast(page, self.toast)
        self._laid_out = True
