"""A class with a year of runs each, beside one with a tenth as many: launches, frames, memory."""

import json
import os
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from game.rules.challenge.run import Phase
from game.rules.practice.ladder import FACTS
from game.services import scores
from game.services.store import unique_name
from game.services.user_folder import UserFolder
from scripts.player import Player

from .processes import run

PLAYERS, DAYS = 30, 365
A_DAY = {"daily": 10, "classic": 10, "blitz": 40, "sums": 20, "storm": 200}  # and their rounds
REPEATS = 5
TO_THE_MENU = """
import os, sys, main
from game.app import App
App.run = lambda app: (app.step([], 0), os._exit(type(app.scene).__name__ != "MenuScene"))
sys.argv[1:] = ["play", "--player", "Child 7"]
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
            for mode, count in A_DAY.items():
                score = {
                    "mode": mode,
                    "points": rng.randrange(5000),
                    "date": began.isoformat(timespec="seconds"),
                    "rounds": [[n % 10, rng.randrange(3000) / 1000, 200] for n in range(count)],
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


def measure_class(folder: Path, days: int) -> dict[str, Any]:
    make_class(folder, days)
    os.environ["DIGIT_DASH_HOME"] = str(folder)
    run("-c", TO_THE_MENU.replace("Child 7", "Child 8"))  # so that the bytecode is cached
    first = run("-c", TO_THE_MENU)
    user = UserFolder(folder)
    for each in user.players.all():
        user.scores_of(each).history()  # as their own playing would have done
    launches = [run("-c", TO_THE_MENU) for _ in range(REPEATS)]
    command = ("main.py", "classify", "assets/icon.png", "--player", "Child 29")
    player = Player(UserFolder(folder))
    tours = [tour(player) for _ in range(1 + REPEATS)][1:]  # the first draws the art
    frames = {name: median(each[name] for each in tours) for name in tours[0]}
    return {
        "first_launch_seconds": first.seconds,
        "launch_seconds": median(launch.seconds for launch in launches),
        "launch_mb": median(launch.peak_mb for launch in launches),
        "command_seconds": median(run(*command).seconds for _ in range(REPEATS)),
        "longest_frame_ms": max(frames.values()),
        "longest_frame_ms_by_step": frames,
    }


def measure(scratch: Path) -> dict[str, Any]:
    tenth, year = (measure_class(scratch / str(days), days) for days in (DAYS // 10, DAYS))
    ratios = {key: year[key] / tenth[key] for key in year if not isinstance(year[key], dict)}
    return {"year": year, "tenth": tenth, "year_over_tenth": ratios}
