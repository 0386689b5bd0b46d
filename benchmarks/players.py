"""A class with a year of runs each, beside one with a tenth as many: launches, frames, memory."""

import gc
import json
import os
import tracemalloc
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import pygame

from game.app import FRAMES_A_SECOND
from game.rules.challenge.run import Phase
from game.rules.practice.ladder import FACTS
from game.services import scores
from game.services.store import unique_name
from game.services.user_folder import UserFolder
from scripts.player import Player

from .playing import stop_tracing
from .processes import run

PLAYERS, DAYS = 30, 365
A_DAY = {"daily": 10, "classic": 10, "blitz": 40, "sums": 20, "storm": 200}  # and their rounds
REPEATS = 5
# The real launcher. It ends once the menu shows the player's standings.
TO_THE_MENU = """
import os, sys, main
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the launcher does, which is too late for this script
from game.app import App
def run(app):
    while not app.state.user.scores.last_read:
        app.step([], 0)
    os._exit(0)
App.run = run
sys.argv[1:] = ["play", "--player", sys.argv[1]]
main.main()
"""


def make_class(folder: Path, days: int) -> None:
    user, rng, today = UserFolder(folder), Random(0), datetime.now()
    facts = {text: [5, f"{today:%Y-%m-%d}"] for text in FACTS}
    practice = json.dumps({"facts": facts, "passed": [], "latest": "", "version": 1})
    for number in range(1, PLAYERS):
        user.players.add(f"Child {number}", "owl", user.now())
    for player in user.players.all():
        user.settings_of(player).change(welcomed=True)
        own = user.players.folder(player.id)
        (own / "practice.json").write_text(practice)
        (own / "scores").mkdir()
        for began in (today - timedelta(day + 1) for day in range(days)):
            for mode, rounds in A_DAY.items():
                score = {
                    "mode": mode,
                    "points": rng.randrange(5000),
                    "date": began.isoformat(timespec="seconds"),
                    "rounds": [[n % 10, rng.randrange(3000) / 1000, 200] for n in range(rounds)],
                    **{"model": "shipped", "unranked": "", "pace": "normal", "medal": "bronze"},
                    "version": scores.VERSION,
                }
                (own / "scores" / f"{unique_name(began)}.json").write_text(json.dumps(score))


def tour(player: Player) -> dict[str, float]:
    """The longest frame, in milliseconds, of each thing that a player does."""
    marks: list[float] = []
    longest = {}
    player.on_frame = lambda: marks.append(perf_counter())

    def visit(name: str, *keys: str, click: str = "", seconds: float = 0.5) -> None:
        marks[:] = [perf_counter()]
        player.click(click) if click else player.press(*keys)
        player.wait(seconds)
        longest[name] = 1000 * max(b - a for a, b in pairwise(marks))

    visit("players", "W")
    everyone = player.user.players.all()
    visit("switch", click=f"player {everyone[everyone.index(player.user.player) + 1].id}")
    visit("records", "H")
    visit("storm_records", "5")
    visit("calendar", "4")
    visit("everyone", "E", seconds=3)
    assert len(player.scene.rows) == PLAYERS
    visit("menu", "Esc")
    visit("practice", "P")
    visit("what_i_know", "K")
    player.press("Esc", "Esc")
    visit("daily", "4", seconds=2)
    challenge = player.scene.challenge
    while len(challenge.rounds) < 9 or challenge.phase is not Phase.DRAWING:
        challenge.skip()
        player.app.step([], 2.1)
    visit("saving_a_run", "S", seconds=2.5)
    visit("results", seconds=1)
    assert player.screen == "Results"
    player.press("Esc")
    return longest


def everyones_records(player: Player) -> dict[str, float]:
    """The wait for them at the loop's own rate, and the most memory that they take."""

    def frames_to_show() -> int:
        player.press("H")
        player.wait(0.5)
        player.send(pygame.KEYDOWN, key=pygame.K_e)
        frames = 1
        while not player.scene.rows:
            player.frame()
            frames += 1
        player.press("Esc")
        return frames

    player.on_frame = lambda: None
    seconds = frames_to_show() / FRAMES_A_SECOND
    tracemalloc.start()
    frames_to_show()
    peak = tracemalloc.get_traced_memory()[1]
    stop_tracing()
    return {"everyone_seconds": seconds, "everyone_mb": peak / 1e6}


def measure_class(folder: Path, days: int) -> dict[str, Any]:
    make_class(folder, days)
    os.environ["DIGIT_DASH_HOME"] = str(folder)
    run("-c", TO_THE_MENU, "Child 8")  # so that the bytecode is cached
    unindexed, *launches = (run("-c", TO_THE_MENU, "Child 7") for _ in range(1 + REPEATS))
    command = ("main.py", "classify", "assets/icon.png", "--player", "Child 29")
    user = UserFolder(folder)
    for each in user.players.all():
        user.scores_of(each).history()  # makes their index, as their own playing would have
    player = Player(UserFolder(folder))
    tour(player)  # so that the screens are loaded and the art is drawn, which no run adds to
    gc.freeze()  # as the launcher does
    tours = [tour(player) for _ in range(REPEATS)]
    frames = {name: median(each[name] for each in tours) for name in tours[0]}
    return {
        "launch_seconds": median(launch.seconds for launch in launches),
        "unindexed_launch_seconds": unindexed.seconds,
        "command_seconds": median(run(*command).seconds for _ in range(REPEATS)),
        **everyones_records(player),
        "longest_frame_ms": max(frames.values()),
        "longest_frame_ms_by_step": frames,
    }


def measure(scratch: Path) -> dict[str, Any]:
    tenth, year = (measure_class(scratch / str(days), days) for days in (DAYS // 10, DAYS))
    ratios = {key: year[key] / tenth[key] for key in year if not isinstance(year[key], dict)}
    return {"year": year, "tenth": tenth, "year_over_tenth": ratios}
