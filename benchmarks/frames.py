"""The real loop: the work in a frame, frames while training, the launch, and an idle screen."""

import os
import sys
import time
from itertools import cycle, islice, takewhile
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import numpy as np
import pygame

from game.rules.storm.modes import storm as storm_mode
from game.rules.storm.worlds import WORLDS
from nn.digits.synthetic.handwriting import model_digit

from .canvases import drawing_p99_ms
from .playing import (
    FOUR_K,
    FULL_HD,
    HD,
    Size,
    frame_ms,
    open_game,
    open_storm,
    p99,
    run_loop,
    storm_frames,
)
from .processes import run, train

LAUNCHES = 51  # with a dozen, the ratio wanders by a tenth
# Where pygame finds this it imports it, which slows both sides and so flatters the ratio.
WITHOUT_SETUPTOOLS = "import sys; sys.modules['pkg_resources'] = None"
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


def storm_fight(size: Size) -> list[float]:
    """The last boss and its escort, at the fierce pace, against a bot that is too slow for them."""
    player = open_storm(storm_mode.MODE, len(WORLDS) - 1, size, "fierce")
    storm = player.scene.storm
    storm.wave = len(storm.world.waves)
    frames = takewhile(lambda _: storm.is_at_boss, storm_frames(player, "steady"))
    return list(islice(frames, 200, 3600))


def storm_figures(prefix: str) -> dict[str, float]:
    four_k = storm_fight(FOUR_K)
    return {
        f"{prefix}_1080_p99_ms": p99(storm_fight(FULL_HD)),
        f"{prefix}_4k_p99_ms": p99(four_k),
        f"{prefix}_4k_median_ms": median(four_k),
    }


def storm_in_a_window() -> dict[str, float]:
    """On X11, if there is a display. What lies off its screen costs less, so give it a 4K one."""
    if sys.platform != "linux" or not os.environ.get("DISPLAY"):
        return {}
    pygame.display.quit()
    with patch.dict(os.environ, SDL_VIDEODRIVER="x11"):
        figures = storm_figures("storm_window")
    pygame.display.quit()
    return figures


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
    start, used = time.perf_counter(), time.process_time()
    run_loop(player, lambda: time.perf_counter() > start + 3)
    return (time.process_time() - used) / (time.perf_counter() - start)


def start_ratio() -> float:
    scripts = [WITHOUT_SETUPTOOLS + script for script in (FIRST_PREDICTION, BARE_WINDOW)]
    pairs = [[run("-c", script) for script in scripts] for _ in range(LAUNCHES)]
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


def measure(scratch: Path) -> dict[str, Any]:
    train("quick")  # something to compare with
    drawing, large = drawing_p99_ms(HD), drawing_p99_ms(FULL_HD)
    return {
        "draw_p99_ms": max(drawing.values()),
        "draw_p99_ms_by_screen": drawing,
        "draw_1080_p99_ms": max(large.values()),
        "draw_1080_p99_ms_by_screen": large,
        **storm_figures("storm"),
        **storm_in_a_window(),
        **while_training(),
        "cancel_ms": cancel_ms(),
        "start_ratio": start_ratio(),
        "idle_cpu": max(idle_cpu(), idle_cpu("draw"), idle_cpu("storm")),
        "long_stroke_ratio": long_stroke_ratio(),
    }
