from ..mode import StormMode

MODE = StormMode(
    "endless",
    "A storm that never ends.",
    order=6,
    hue="violet",
    icon="cloud",
    has_tile=False,
    is_endless=True,
    medals=(60_000, 250_000, 500_000),
)
