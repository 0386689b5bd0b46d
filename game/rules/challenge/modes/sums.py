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
        "gentle": (5000, 10_600, 11_000),
        "normal": (5000, 10_100, 10_450),
        "fierce": (5000, 9450, 9750),
    },
)
