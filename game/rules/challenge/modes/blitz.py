from ..mode import ChallengeMode

MODE = ChallengeMode(
    "blitz",
    "All you can in 60 seconds.",
    hue="orange",
    icon="bolt",
    order=2,
    rounds=20,
    run_seconds=60,
    shows_next=True,
    medals=(5000, 15_000, 26_000),
)
