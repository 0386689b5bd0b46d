"""A large set of symbols, many runs and many models, each beside a tenth as much."""

import os
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
import pygame

from game.screens import load_in_turn
from game.services.places import user_path
from game.services.runs import Run
from game.services.symbol_examples import Examples, new_example
from game.services.user_folder import UserFolder
from nn import digits
from nn.digits.synthetic.handwriting import write_digit
from nn.digits.training.events import Curve, CurvePoint
from nn.work import finish
from scripts.player import Player

from .playing import FULL_HD, open_game, p99, stop_tracing
from .processes import run, train

LIBRARY = "import sys; from nn import digits; digits.train('symbols', data=sys.argv[1])"


@contextmanager
def timing(player: Player) -> Iterator[list[float]]:
    """The milliseconds of each frame that is played meanwhile."""
    frame, times = player.frame, []

    def timed(*events: pygame.event.Event) -> None:
        start = perf_counter()
        frame(*events)
        times.append(1000 * (perf_counter() - start))

    player.frame = timed  # type: ignore[method-assign]
    yield times
    player.frame = frame  # type: ignore[method-assign]


def fill_set(each: int) -> Path:
    """Forty symbols: the generated digits, each turned four ways."""
    rng = np.random.default_rng(0)
    examples: Examples = {}
    for digit, turns in np.ndindex(10, 4):
        paths, turn = (
            write_digit(digit, each, rng),
            np.linalg.matrix_power([[0, 1], [-1, 0]], turns),
        )
        for index in range(each):
            strokes = [(stroke - 0.5) @ turn + 0.5 for stroke in paths.strokes(index)]
            examples |= new_example(strokes, f"{digit}{'abcd'[turns]}")
    symbols = UserFolder(user_path()).symbols.current
    finish(symbols.add(examples))
    return symbols.folder


def seconds_until_done(player: Player, key: str) -> float:
    start = perf_counter()
    player.press(key)
    player.wait_for(lambda: not (player.scene.errand.is_busy or player.scene.trainer), 120)
    return perf_counter() - start


def in_the_window() -> dict[str, float]:
    player, adding = open_game(size=FULL_HD), []
    player.press("B")
    player.wait(1)
    with timing(player) as every:
        figures = {"open_seconds": seconds_until_done(player, "5")}
        player.wait(1)
        for digit in range(10):
            player.draw(digit)
            player.press("Space")
            adding.append(every[-2])
        figures["train_seconds"] = seconds_until_done(player, "T")
        for name, key in (("draw_p99_ms", "C"), ("play_p99_ms", "P")):
            player.press(key)
            player.wait(1)
            with timing(player) as times:
                for digit in range(6):
                    player.draw(digit, pace=1)
                    player.press("C")
            figures[name] = p99(times)
    player.app.close()
    return figures | {"add_ms": median(adding), "slowest_frame_ms": max(every)}


def set_mb() -> float:
    tracemalloc.start()
    symbols = UserFolder(user_path()).symbols.current
    finish(symbols.open())
    size, _ = tracemalloc.get_traced_memory()
    stop_tracing()
    return size / 1e6


def kept_frames(runs: int, models: int) -> dict[str, float]:
    """The slowest frame in opening each list and turning its page."""
    player, figures = open_game(size=FULL_HD), {}
    list(load_in_turn())
    curve = Curve(
        tuple(CurvePoint(n, 2 / n, 1 - 1 / n, 3 / n, 1 - 1 / n) for n in range(1, 150)), 150
    )
    for number in range(runs):
        player.user.runs.add(Run(f"run {number}", "", {}, curve, 0.9, False), player.user.now())
    for _ in range(models):
        player.user.shelf.add(digits.load())
    player.press("B", "4")
    player.wait(1)
    for name, keys in (("runs_frame_ms", "R PgDn 1 Esc Esc"), ("models_frame_ms", "M PgDn")):
        with timing(player) as times:
            for key in keys.split():
                player.press(key)
                player.wait(0.5)
        figures[name] = max(times)
    player.app.close()
    return figures


def at_size(home: Path, times: int) -> dict[str, float]:
    os.environ["DIGIT_DASH_HOME"] = str(home)
    folder = fill_set(20 * times)
    command, library = train("symbols", "--data", folder), run("-c", LIBRARY, folder)
    return {
        "set_mb": set_mb(),
        **in_the_window(),
        "command_seconds": command.seconds,
        "command_mb": command.peak_mb,
        "library_seconds": library.seconds,
        "library_mb": library.peak_mb,
        **kept_frames(100 * times, 10 * times),
    }


def measure(scratch: Path) -> dict[str, Any]:
    usual, large = at_size(scratch / "usual", 1), at_size(scratch / "large", 10)
    ratios = {name: large[name] / usual[name] for name in usual}
    return {"usual": usual, "ten_times": large, "ten_times_ratio": ratios}
