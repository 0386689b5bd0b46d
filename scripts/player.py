"""Acts as a user, through the real loop: for the tests, the benchmarks and the recording."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from time import monotonic, sleep
from typing import Any

import numpy as np
import pygame

from game.app import App
from game.cli.arguments import parse
from game.cli.play import launch
from game.services.places import ASSETS
from game.services.user_folder import UserFolder
from game.ui.box import Point
from game.ui.controls import NAMED_KEYS
from game.ui.window import Window
from nn.arrays import Array
from nn.digits.synthetic.handwriting import model_digit

FRAME_SECONDS = 1 / 60
KEY_CODES = {name: code for code, name in reversed(NAMED_KEYS.items()) if not name.isdigit()}
PEN_EVENTS = {
    "press": pygame.MOUSEBUTTONDOWN,
    "move": pygame.MOUSEMOTION,
    "lift": pygame.MOUSEBUTTONUP,
}


class Player:
    def __init__(
        self, user: UserFolder, *arguments: str, size: tuple[int, int] = (1280, 720), seed: int = 0
    ) -> None:
        self.user = user
        self.app = App(
            *launch(parse(["play", *arguments]), user, Random(seed)),
            Window(ASSETS / "icon.png", size),
        )
        self._pen = 0, 0
        self.on_frame: Callable[[], object] = lambda: None
        self.frame()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def screen(self) -> str:
        return type(self.scene).__name__.removesuffix("Scene")

    def frame(self, *events: pygame.event.Event) -> None:
        self.app.step(events, FRAME_SECONDS)
        self.on_frame()

    def send(self, kind: int, **details: object) -> None:
        self.frame(pygame.event.Event(kind, details))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.frame()

    def wait_for(self, condition: Callable[[], object], most_seconds: float = 60) -> None:
        """In real time, for work in the background."""
        deadline = monotonic() + most_seconds
        while not condition():
            if monotonic() > deadline:
                raise TimeoutError(f"still waiting, on screen {self.screen}")
            sleep(FRAME_SECONDS)
            self.frame()

    def press(self, *keys: str) -> None:
        for key in keys:
            code = KEY_CODES.get(key) or ord(key.lower())
            types = self.app.window.is_typing and len(key) == 1 and key not in KEY_CODES
            self.send(pygame.KEYDOWN, key=code)
            if types:
                self.send(pygame.TEXTINPUT, text=key)
            self.send(pygame.KEYUP, key=code)

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.app.scale), round(point[1] * self.app.scale)

    def point_at(self, point: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.pixel(point))

    def click(self, name: str) -> None:
        place = self.pixel(self.scene.controls.all[name].box.centre)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=place, button=pygame.BUTTON_LEFT)

    def stroke_events(
        self, strokes: Sequence[Array], button: int = pygame.BUTTON_LEFT
    ) -> Iterator[pygame.event.Event]:
        for stroke in strokes:
            places = [
                self.pixel(self.scene.pad.place((x, y))) for x, y in np.asarray(stroke).tolist()
            ]
            yield pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=places[0], button=button)
            yield from (pygame.event.Event(pygame.MOUSEMOTION, pos=place) for place in places[1:])
            yield pygame.event.Event(pygame.MOUSEBUTTONUP, pos=places[-1], button=button)

    def pen_event(self, method: str, point: Point | None) -> pygame.event.Event:
        """The mouse's event for one of a canvas's methods."""
        self._pen = self.pixel(self.scene.pad.place(point)) if point else self._pen
        return pygame.event.Event(PEN_EVENTS[method], pos=self._pen, button=pygame.BUTTON_LEFT)

    def trace(
        self, strokes: Sequence[Array], button: int = pygame.BUTTON_LEFT, pace: int = 12
    ) -> None:
        """`pace` is the number of events in a frame."""
        for stroke in strokes:
            events = list(self.stroke_events([stroke], button))
            for first in range(0, len(events), pace):
                self.frame(*events[first : first + pace])

    def draw(self, digit: int, pace: int = 12) -> None:
        self.trace(model_digit(digit), pace=pace)

    def drop(self, path: Path) -> None:
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
