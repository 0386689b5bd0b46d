from ..mode import StormMode

MODE = StormMode(
    "storm",
    "Write their numbers before they reach me!",
    key="5",
    hue="pink",
    icon="cloud",
    featured=True,
    medals={
        "gentle": (30_000, 200_000, 450_000),
        "normal": (30_000, 200_000, 450_000),
        "fierce": (30_000, 200_000, 450_000),
    },
)
