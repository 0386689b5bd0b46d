from ...paces import PACES
from ..mode import PracticeMode

MODE = PracticeMode(
    "practice",
    "Learn to write, to count, and your tables. No clock.",
    key="P",
    hue="violet",
    icon="pencil",
    is_ranked=False,
    questions=12,
    medals=dict.fromkeys(PACES, (400, 800, 1200)),
)
