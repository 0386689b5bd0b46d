"""The real loop: the work in a frame, frames while training, the launch, and an idle screen."""

import gc
import time
import tracemalloc
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import numpy as np
import pygame

from game.rules.challenge.run import Phase
from game.rules.storm.modes import storm as storm_mode
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.services.places import user_path
from game.services.user_folder import UserFolder
from nn.digits.synthetic.handwriting import model_digit
from scripts.bots import Bot, generated_hand
from scripts.player import FRAME_SECONDS, Player

from .processes import run, train

BARE_WINDOW = """
import os, time, numpy, pygame
pygame.display.init(); pygame.display.set_mode((1280, 720), pygame.RESIZABLE); pygame.display.flip()
os._exit(0)
"""
# The real launcher, with a stroke waiting for it. It ends at the first frame with a prediction.
FIRST_PREDICTION = """
import os, sys, main
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the launcher does, which is too late for this script
import pygame
flip = pygame.display.flip
pygame.event.get = lambda: [
    pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(980, 200), button=1),
    pygame.event.Event(pygame.MOUSEMOTION, pos=(980, 500)),
]
def flip_and_stop():
    flip()
    os._exit(not sys._getframe(2).f_locals["self"].scene.reading)
pygame.display.flip = flip_and_stop
sys.argv[1:] = ["play", "draw"]
main.main()
"""


def open_game(*arguments: str, size: tuple[int, int] = (1280, 720)) -> Player:
    user = UserFolder(user_path())
    user.settings.change(welcomed=True)
    return Player(user, *arguments, size=size)


def frame_ms(player: Player, *events: pygame.event.Event) -> float:
    start = time.perf_counter()
    if player.app.step(events, FRAME_SECONDS):
        player.app.window.show()
    return 1000 * (time.perf_counter() - start)


def drawing_p99_ms(size: tuple[int, int]) -> dict[str, float]:
    """All ten digits, with the pen moving in every frame, on each screen that has a canvas."""
    figures = {}
    for name, keys in {
        "free": "F",
        "inside": "FL",
        "compare": "FM",
        "wide": "FW",
        "challenge": "2",
    }.items():
        player = open_game(size=size)
        player.press(*keys)
        player.wait(2)
        times = []
        for digit in range(10):
            times += [frame_ms(player, event) for event in player.stroke_events(model_digit(digit))]
            player.press("C")
        figures[name] = float(np.percentile(times, 99))
    return figures


def storm_p99_ms(size: tuple[int, int]) -> float:
    """The last boss and its escort, at the fierce pace, against a bot that is too slow for them."""
    player = open_game("storm", size=size)
    player.user.settings.change(pace="fierce")
    player.scene.go(routes.Play(storm_mode.MODE, len(WORLDS) - 1))
    player.frame()
    storm = player.scene.storm
    times: list[float] = []
    while storm.offer:
        storm.choose(storm.offer[0])
    storm.wave = len(storm.world.waves)
    bot = Bot(storm, "steady", generated_hand(), Random(0))
    while storm.phase in (storm.phase.BANNER, storm.phase.BOSS) and len(times) < 3600:
        storm.fight.hearts = storm.fight.full_hearts
        events = [player.pen_event(*move[1:]) for move in bot.update(FRAME_SECONDS)]
        times.append(frame_ms(player, *events))
    return float(np.percentile(times[200:], 99))


def run_loop(player: Player, each_frame: Callable[[], object]) -> None:
    """Runs the game's own loop, pacing included, until `each_frame` returns something true."""
    step = player.app.step

    def watched_step(events: Any, dt: float) -> bool:
        changed = step(events, dt)
        player.app.running = not each_frame()
        return changed

    player.app.step = watched_step  # type: ignore[method-assign]
    gc.freeze()  # as the launcher does
    player.app.run()
    player.app.step = step  # type: ignore[method-assign]


def while_training() -> dict[str, float]:
    """`standard` trains from the menu, with the pen moving on the small canvas throughout."""
    player = open_game()
    player.press("R")
    start = time.perf_counter()
    player.press("Enter")
    strokes = [stroke for digit in range(10) for stroke in model_digit(digit)]
    events, times = cycle(list(player.stroke_events(strokes))), []

    def each_frame() -> bool:
        times.append(time.perf_counter())
        pygame.event.post(next(events))
        if len(times) % 200 == 0:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_c))
        return player.screen != "Training" or bool(player.scene.finished)

    run_loop(player, each_frame)
    return {
        "training_interval_p99_ms": float(1000 * np.percentile(np.diff(times), 99)),
        "training_window_ratio": (times[-1] - start) / train("standard").seconds,
    }


def cancel_ms() -> float:
    player = open_game()
    player.press("R", "Enter")
    player.wait_for(lambda: player.scene.snapshot)
    return frame_ms(player, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))


def idle_cpu(*arguments: str) -> float:
    """An untouched screen, with its music, from its third second to its sixth."""
    player = open_game(*arguments)
    start = time.perf_counter()
    run_loop(player, lambda: time.perf_counter() > start + 3)
    start, used, player.app.running = time.perf_counter(), time.process_time(), True
    run_loop(player, lambda: time.perf_counter() > start + 3)
    return (time.process_time() - used) / (time.perf_counter() - start)


def start_ratio() -> float:
    pairs = [(run("-c", FIRST_PREDICTION), run("-c", BARE_WINDOW)) for _ in range(11)]
    return median(ours.seconds for ours, _ in pairs) / median(bare.seconds for _, bare in pairs)


def long_stroke_ratio() -> float:
    """A frame that continues a stroke of 10,000 points, over one that continues a new stroke."""
    medians = []
    for length in (10_000, 100):
        player, turns = open_game("draw"), np.arange(length + 200) / 20
        ring = 0.5 + 0.35 * np.stack([np.cos(turns), np.sin(turns)], axis=1)
        events = list(player.stroke_events([ring]))
        player.frame(*events[:length])
        medians.append(median(frame_ms(player, event) for event in events[length:-1]))
    return medians[0] / medians[1]


def growth_mb() -> float:
    """Python's and numpy's memory after 1,200 rounds of `classic`, less that after 200."""
    player, sizes = open_game("classic"), []
    tracemalloc.start()
    for _ in range(120):
        while player.screen == "Challenge":
            if player.scene.challenge.phase is Phase.DRAWING:
                player.draw(player.scene.challenge.prompt.answer, pace=99)
            player.app.step([], 1.1)
        player.press("Enter")
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return (sizes[-1] - sizes[19]) / 1e6


def measure(scratch: Path) -> dict[str, Any]:
    train("quick")  # something to compare with
    drawing = drawing_p99_ms((1280, 720))
    return {
        "draw_p99_ms": max(drawing.values()),
        "draw_p99_ms_by_screen": drawing,
        "draw_1080_p99_ms": max(drawing_p99_ms((1920, 1080)).values()),
        "storm_1080_p99_ms": storm_p99_ms((1920, 1080)),
        **while_training(),
        "cancel_ms": cancel_ms(),
        "start_ratio": start_ratio(),
        "idle_cpu": max(idle_cpu(), idle_cpu("draw"), idle_cpu("storm")),
        "long_stroke_ratio": long_stroke_ratio(),
        "growth_mb_in_1000_rounds": growth_mb(),
    }
