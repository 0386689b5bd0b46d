"""Timing the frames of the real game."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import numpy as np
import pygame

from game.rules.storm.mode import StormMode
from game.scenes.parts import routes
from game.services import process
from game.services.places import user_path
from game.services.user_folder import UserFolder
from scripts.bots import generated_hand
from scripts.player import FRAME_SECONDS, Player
from scripts.storm_bots import Bot

Size = tuple[int, int]
HD, FULL_HD, FOUR_K = (1280, 720), (1920, 1080), (3840, 2160)


def open_game(*arguments: str, size: Size = HD, pace: str = "normal") -> Player:
    user = UserFolder(user_path())
    user.settings.change(welcomed=True, pace=pace)
    player = Player(user, *arguments, size=size)
    process.set_up()  # as the launcher does
    gc.freeze()
    return player


def frame_ms(player: Player, *events: pygame.event.Event) -> float:
    start = time.perf_counter()
    if player.app.step(events, FRAME_SECONDS):
        player.app.window.show()
    return 1000 * (time.perf_counter() - start)


def stop_tracing() -> None:
    """Python 3.11 crashes if `tracemalloc` stops just as the audio thread reports a sound's end."""
    if pygame.mixer.get_init():
        pygame.mixer.stop()
    tracemalloc.stop()


def p99(times: list[float]) -> float:
    return float(np.percentile(times, 99))


def run_loop(player: Player, each_frame: Callable[[], object]) -> None:
    """Runs the game's own loop, pacing included, until `each_frame` returns something true."""
    step = player.app.step

    def watched_step(events: Any, dt: float) -> bool:
        changed = step(events, dt)
        player.app.running = not each_frame()
        return changed

    player.app.step, player.app.running = watched_step, True  # type: ignore[method-assign]
    player.app.run()
    player.app.step = step  # type: ignore[method-assign]


def open_storm(mode: StormMode, world: int, size: Size, pace: str) -> Player:
    player = open_game("storm", size=size, pace=pace)
    player.scene.go(routes.Play(mode, world))
    player.frame()
    return player


def storm_frames(player: Player, speed: str) -> Iterator[float]:
    """The time of each frame. A bot plays, takes the first upgrade, and is kept alive."""
    storm = player.scene.storm
    bot = Bot(storm, speed, generated_hand(), Random(0))
    while True:
        if storm.offer:
            storm.choose(storm.offer[0])
        storm.fight.hearts = storm.fight.full_hearts
        yield frame_ms(player, *(player.pen_event(*move[1:]) for move in bot.update(FRAME_SECONDS)))
