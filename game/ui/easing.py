"""How things move. Each curve takes the share of the time that has gone, and holds at its ends."""

import math


def out(share: float) -> float:
    """Fast, then settling."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def overshoot(share: float) -> float:
    """Goes a tenth too far, and comes back."""
    left = min(max(share, 0), 1) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def hop(share: float) -> float:
    """From 0 up to 1, and down again."""
    return math.sin(math.pi * share) if 0 < share < 1 else 0


def glide(value: float, target: float, dt: float, seconds: float) -> float:
    """One frame's approach to `target`: two thirds of the way in each `seconds`."""
    value = target + (value - target) * math.exp(-dt / seconds)
    return target if abs(value - target) < 0.002 else value
