from ..mode import Mode
from ..prompts import arithmetic

MODE = Mode(
    "sums",
    "Twenty sums that get harder.",
    order=3,
    rounds=20,
    round_seconds=(8, 10),
    ask=arithmetic,
    medals=(2500, 6500, 9800),
)
