"""Points: for being right, for being quick, for being clear, and for keeping it up."""

BASE = 100
MOST_FOR_SPEED = 100
MOST_FOR_CONFIDENCE = 50
SLOW_SECONDS = 6  # from here on, speed earns nothing
FULL_STREAK = 8


def multiplier(streak: int) -> float:
    """It rises by a half for every two right in a row, up to 3."""
    return 1 + min(streak, FULL_STREAK) // 2 / 2


def points(seconds: float | None, confidence: float, streak: int) -> int:
    """`seconds` is scaled to the normal pace. It is None in untimed play, which counts as quick."""
    speed = 0.75 if seconds is None else max(1 - seconds / SLOW_SECONDS, 0)
    earned = BASE + MOST_FOR_SPEED * speed + MOST_FOR_CONFIDENCE * confidence
    return round(earned * multiplier(streak))
