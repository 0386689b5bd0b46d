"""Checks on the type of a user's setting. Each returns the value in its plain Python form."""

from collections.abc import Callable, Collection
from typing import Any, TypeAlias

import numpy as np

from ...errors import InputError

Check: TypeAlias = Callable[[str, Any], Any]  # takes the setting's name, and its value


def number(name: str, value: object) -> float:
    if _is_whole(value):
        return whole_number(name, value)
    if not isinstance(value, float | np.floating):
        raise _refusal(name, "a number", value)
    return float(value)


def whole_number(name: str, value: Any) -> int:
    if not _is_whole(value):
        raise _refusal(name, "a whole number", value)
    return int(value)


def whole_numbers(name: str, value: Any) -> tuple[int, ...]:
    """One alone will do."""
    plain = value.tolist() if isinstance(value, np.ndarray) else value
    values: Any = plain if isinstance(plain, list | tuple | range) else [plain]
    if not all(map(_is_whole, values)):
        raise _refusal(name, "whole numbers, such as (64, 32)", value)
    return tuple(map(int, values))


def yes_or_no(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise _refusal(name, "True or False", value)
    return bool(value)


def one_of(choices: Collection[str]) -> Check:
    def check(name: str, value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise _refusal(name, f"one of {', '.join(choices)}", value)
        return value

    return check


def _is_whole(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def _refusal(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {value!r:.40}")
