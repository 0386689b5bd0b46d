from ..mode import StormMode

MODE = StormMode(
    "endless",
    "A storm that never ends.",
    key="6",
    hue="violet",
    icon="cloud",
    has_tile=False,
    is_endless=True,
    medals={
        "gentle": (60_000, 250_000, 500_000),
        "normal": (60_000, 250_000, 500_000),
        "fierce": (60_000, 250_000, 500_000),
    },
)
