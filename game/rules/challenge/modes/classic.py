from ..mode import ChallengeMode

MODE = ChallengeMode(
    "classic",
    "Ten digits, ever faster.",
    hue="mint",
    icon="cup",
    order=1,
    rounds=10,
    round_seconds=(7, 3),
    medals=(1200, 3000, 4300),
)
