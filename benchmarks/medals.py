"""What the bots score in the challenge, at each pace, and the medals that this earns."""

from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from game.rules.challenge.mode import ChallengeMode
from game.rules.modes import all_modes
from game.rules.paces import PACES
from scripts.bots import play_challenge

from .hands import hands_in

RUNS = 15
HASTES = {"at_pace": 1, "a_third_quicker": 0.67, "twice_as_quick": 0.5}  # of a digit's time


def measure(folder: Path) -> dict[str, Any]:
    hands = Random(0).choices([hand for hand, _ in hands_in(folder)], k=RUNS)
    figures: dict[str, Any] = {}
    for mode in (mode for mode in all_modes().values() if isinstance(mode, ChallengeMode)):
        for pace in PACES.values():
            row = figures[f"{mode.name}, {pace.name}"] = {}
            for name, haste in HASTES.items():
                seconds = haste * pace.digit_seconds
                score = median(
                    play_challenge(mode, pace, seconds, hand, seed).score
                    for seed, hand in enumerate(hands)
                )
                row[name] = f"{score} {mode.medal(int(score), pace.name)}"
    return figures
