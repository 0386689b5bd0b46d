from ..mode import StormMode

MODE = StormMode(
    "endless",
    "A storm that never ends.",
    order=6,
    hue="violet",
    icon="cloud",
    has_tile=False,
    is_endless=True,
    medals=(40_000, 120_000, 300_000),
)
