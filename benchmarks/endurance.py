"""The game on far more than is usual: a long run, a large photo, and a scribble that never ends."""

import gc
import os
import subprocess
import time
import tracemalloc
from collections.abc import Callable
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import pygame

from game.rules.challenge.run import Phase
from game.rules.storm.modes import endless
from scripts.player import FRAME_SECONDS, Player

from .handwritten import any_number
from .photos import Scene, photo
from .playing import FULL_HD, open_game, open_storm, p99, run_loop, stop_tracing, storm_frames

MINUTE = round(60 / FRAME_SECONDS)  # in frames
LATE_MS = 1000 / 60


def resident_mb() -> float:
    """Unlike `tracemalloc`, this sees surfaces and sounds."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1000


def endless_storm() -> dict[str, Any]:
    """Half an hour of game time at 1920x1080, with every frame drawn."""
    player = open_storm(endless.MODE, 0, FULL_HD, "normal")
    frames, figures, late = storm_frames(player, "quick"), {}, 0
    for minute in range(1, 31):
        times = list(islice(frames, MINUTE))
        late += sum(each > LATE_MS for each in times)
        if minute in (3, 15, 30):
            figures[f"minute_{minute}"] = {
                "median_ms": median(times),
                "p99_ms": p99(times),
                "mb": resident_mb(),
                "world": player.scene.storm.number + 1,
            }
    return {**figures, "late_frames": late}


def growth_mb() -> float:
    """Python's and numpy's memory after 1,200 rounds of `classic`, less that after 200."""
    player, sizes = open_game("classic"), []
    tracemalloc.start()
    for run in range(1, 121):
        while player.screen == "Challenge":
            if player.scene.challenge.phase is Phase.DRAWING:
                player.draw(player.scene.challenge.prompt.answer, pace=99)
            player.app.step([], 1.1)
        player.press("Enter")
        if run in (20, 120):
            player.frame()
            player.wait_for(lambda: player.app.state.sounds.volumes)  # a song on its way is 7 MB
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
    stop_tracing()
    return (sizes[1] - sizes[0]) / 1e6


def intervals_ms(
    player: Player, next_event: Callable[[], pygame.event.Event | None]
) -> list[float]:
    """Between the frames of the game's own loop, which gets one event in each, until the last."""
    times = []

    def each_frame() -> bool:
        times.append(time.perf_counter())
        return not ((event := next_event()) and pygame.event.post(event))

    run_loop(player, each_frame)
    return [1000 * (later - earlier) for earlier, later in pairwise(times)]


def dropped(picture: Path) -> dict[str, float]:
    """From the drop until every glyph is marked, with the pointer moving."""
    player, start = open_game("draw", size=FULL_HD), time.perf_counter() + 2
    run_loop(player, lambda: time.perf_counter() > start)
    player.app.running = True
    player.drop(picture)
    sheet = player.scene.sheet

    def next_event() -> pygame.event.Event | None:
        if player.app.toast:
            raise RuntimeError(player.app.toast)
        if sheet.view and len(sheet.view.boxes) == len(sheet.reading.glyphs):
            return None
        return pygame.event.Event(pygame.MOUSEMOTION, pos=(1200, 500))

    longest = max(intervals_ms(player, next_event))
    seconds = time.perf_counter() - start
    return {"seconds": seconds, "glyphs": len(sheet.reading.glyphs), "longest_interval_ms": longest}


def make_photos(folder: Path) -> dict[str, Path]:
    rng, paths = np.random.default_rng(0), {n: folder / f"{n}.jpg" for n in ("page", "large_photo")}
    photo("\n".join(any_number(25, rng) for _ in range(20)), Scene(height=40), rng).save(
        paths["page"]
    )
    small = photo("\n".join(any_number(8, rng) for _ in range(4)), Scene(), rng)
    zoom = (50e6 / (small.width * small.height)) ** 0.5
    small.resize((int(zoom * small.width), int(zoom * small.height))).save(paths["large_photo"])
    return paths


def scribble_interval_p99_ms() -> float:
    """Short random strokes on free draw's wide canvas, until it is full."""
    player, rng = open_game("draw", size=FULL_HD), np.random.default_rng(0)
    player.press("W")
    starts = rng.random((200, 1, 2)) * (player.scene.pad.canvas.width, 1)
    events = player.stroke_events(list(starts + rng.normal(0, 0.06, (200, 6, 2)).cumsum(axis=1)))
    return p99(intervals_ms(player, lambda: next(events, None)))


def measure(scratch: Path) -> dict[str, Any]:
    return {
        "endless": endless_storm(),
        "growth_mb_in_1000_rounds": growth_mb(),
        **{name: dropped(path) for name, path in make_photos(scratch).items()},
        "scribble_interval_p99_ms": scribble_interval_p99_ms(),
    }
