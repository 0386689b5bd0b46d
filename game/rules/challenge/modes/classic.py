from ..mode import ChallengeMode

MODE = ChallengeMode(
    "classic",
    "Ten digits, ever faster.",
    hue="mint",
    icon="cup",
    key="1",
    rounds=10,
    round_seconds=(7, 3),
    medals={
        "gentle": (1200, 3000, 4300),
        "normal": (1200, 3000, 4300),
        "fierce": (1200, 3000, 4300),
    },
)
