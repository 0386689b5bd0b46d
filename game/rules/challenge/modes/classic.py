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
        "gentle": (2400, 4480, 4640),
        "normal": (2400, 4520, 4680),
        "fierce": (2400, 4600, 4720),
    },
)
