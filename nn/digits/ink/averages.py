"""Of a few numbers. `statistics` is slow to load, and numpy is slow on so few."""

from collections.abc import Iterable


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed)


def median(values: list[float]) -> float:
    return (median_low(values) + sorted(values)[len(values) // 2]) / 2


def median_low(values: list[float]) -> float:
    return sorted(values)[(len(values) - 1) // 2]
