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
        "gentle": (8000, 26_000, 38_000),
        "normal": (9000, 29_000, 42_000),
        "fierce": (11_000, 35_000, 50_000),
    },
)
