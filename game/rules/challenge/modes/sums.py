from ..mode import ChallengeMode
from ..prompts import arithmetic

MODE = ChallengeMode(
    "sums",
    "Twenty sums that get harder.",
    hue="blue",
    icon="plus",
    key="3",
    rounds=20,
    round_seconds=(8, 10),
    ask=arithmetic,
    medals={
        "gentle": (2500, 6500, 9800),
        "normal": (2500, 6500, 9800),
        "fierce": (2500, 6500, 9800),
    },
)
