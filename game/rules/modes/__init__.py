"""The modes. A file here that defines `MODE` is in the menu, the records and the command line."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ..mode import Mode


@cache
def all_modes() -> dict[str, Mode]:
    modes = [import_module(f"{__name__}.{file.name}").MODE for file in iter_modules(__path__)]
    return {mode.name: mode for mode in sorted(modes, key=lambda mode: mode.order)}
