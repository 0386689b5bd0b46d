"""The slowest frames of the Lab, Retrain and Models at 1920x1080; and ten times as much of all."""

from collections.abc import Callable
from pathlib import Path
from time import sleep
from typing import Any

import numpy as np
import pygame

from game.screens import load_in_turn
from game.ui.box import Point
from scripts.player import Player

from . import lab_scale
from .lab_scale import timing
from .playing import FULL_HD, open_game, p99

Step = str | Callable[[Player], object]  # keys to press, or something to do


def _until(condition: Callable[[Any], object]) -> Step:
    return lambda player: player.wait_for(lambda: condition(player.scene))


# One walk from the menu, so that each screen is timed the first time that it is seen.
TOUR: dict[str, list[Step]] = {
    "menu": ["B", lambda _: sleep(0.3)],  # nobody chooses a room sooner
    "neuron": ["1 S 2 → Space H 5 6 A E Esc"],
    "step": ["2", *["Space"] * 10, "F F N Space Space F F N Space Space F F Esc"],
    "break": ["3 W S N R F F E Esc"],
    "experiments": ["4 Enter", _until(lambda room: room.questions.answer), "R 1 1 Q 2 Esc"],
    "symbols": ["5 N a , b Enter", lambda player: player.draw(1), "Space → Esc Esc"],
    "retrain": ["R 2 3 4 5 6"],
    "training": ["Enter", _until(lambda scene: getattr(scene, "outcome", None))],
    "report": ["2 3 4 5 1 C Esc K Esc"],
    "models": ["M Esc"],
}


def slowest_frames() -> dict[str, float]:
    player, slowest = open_game(size=FULL_HD), {}
    list(load_in_turn())  # as the menu's idle frames do
    player.wait(1)
    for name, steps in TOUR.items():
        with timing(player) as times:
            for step in steps:
                for each in step.split() if isinstance(step, str) else [step]:
                    player.press(each) if isinstance(each, str) else each(player)
                    player.wait(0.5)
        slowest[name] = max(times)
    player.app.close()
    return slowest


def dragging_p99_ms(room: str, place: Callable[[Any, float], Point]) -> float:
    """To and fro, with the pointer moving in every frame."""
    player = open_game(size=FULL_HD)
    player.press("B", room)
    player.wait(2)
    path = [player.pixel(place(player.scene, 0.5 + 0.45 * np.sin(t / 9))) for t in range(400)]
    with timing(player) as times:
        player.send(pygame.MOUSEBUTTONDOWN, pos=path[0], button=pygame.BUTTON_LEFT)
        for pixel in path:
            player.send(pygame.MOUSEMOTION, pos=pixel)
    player.app.close()
    return p99(times)


def measure(scratch: Path) -> dict[str, Any]:
    slowest = slowest_frames()
    dragging = {
        "window": dragging_p99_ms("1", lambda room, t: room.working.maps[0].box.at(t, t)),
        "rate": dragging_p99_ms("2", lambda room, t: room.sliders[0].track.at(t, 0.5)),
        "turn": dragging_p99_ms("3", lambda room, t: room.sliders[2].track.at(t, 0.5)),
    }
    return {
        "slowest_frame_ms": max(slowest.values()),
        "slowest_frame_ms_by_screen": slowest,
        "drag_p99_ms": max(dragging.values()),
        "drag_p99_ms_by_control": dragging,
        **lab_scale.measure(scratch),
    }
