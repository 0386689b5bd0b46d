from ..mode import StormMode

MODE = StormMode(
    "storm",
    "Write their numbers before they reach me!",
    order=5,
    hue="pink",
    icon="cloud",
    featured=True,
    medals=(20_000, 100_000, 220_000),
)
