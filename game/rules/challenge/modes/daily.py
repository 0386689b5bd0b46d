from random import Random

from ..mode import ChallengeMode
from ..prompts import Prompt, arithmetic, digit


def digits_then_sums(answer: int, difficulty: float, rng: Random) -> Prompt:
    if difficulty < 0.5:
        return digit(answer, difficulty, rng)
    return arithmetic(answer, 2 * difficulty - 1, rng)


MODE = ChallengeMode(
    "daily",
    "One run a day, for everyone.",
    hue="gold",
    icon="sun",
    key="4",
    rounds=10,
    round_seconds=(5, 9),
    ask=digits_then_sums,
    follows_date=True,
    medals={
        "gentle": (2200, 4330, 4480),
        "normal": (2200, 4220, 4350),
        "fierce": (2200, 4070, 4180),
    },
)
