from ..mode import StormMode

MODE = StormMode(
    "storm",
    "Write their numbers before they reach me!",
    order=5,
    hue="pink",
    icon="cloud",
    featured=True,
    medals=(30_000, 200_000, 450_000),
)
