from ..mode import ChallengeMode

MODE = ChallengeMode(
    "blitz",
    "All you can in {seconds} seconds.",
    hue="orange",
    icon="bolt",
    key="2",
    rounds=20,
    run_seconds=60,
    shows_next=True,
    medals={
        "gentle": (5000, 15_000, 26_000),
        "normal": (5000, 15_000, 26_000),
        "fierce": (5000, 15_000, 26_000),
    },
)
