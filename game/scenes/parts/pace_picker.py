"""Choosing the pace."""

from collections.abc import Callable
from functools import partial

from game.rules.paces import NORMAL, PACES, Pace
from game.services.user_folder import UserFolder
from game.ui.box import Box
from game.ui.widgets import Widgets

LOOKS = {"gentle": ("G", "snail"), "normal": ("N", "star"), "fierce": ("F", "flame")}  # key, icon


def chosen_pace(user: UserFolder) -> Pace:
    return PACES.get(user.settings.now.pace, NORMAL)


def draw_pace_picker(ui: Widgets, box: Box, user: UserFolder) -> None:
    draw_paces(ui, box, chosen_pace(user).name, lambda name: user.settings.change(pace=name))


def draw_paces(
    ui: Widgets, box: Box, chosen: str, choose: Callable[[str], object], has_keys: bool = True
) -> None:
    for (name, (key, icon)), place in zip(LOOKS.items(), box.columns(len(LOOKS), 8), strict=True):
        button = (name.capitalize(), key * has_keys, partial(choose, name))
        ui.button(place, button, chosen=name == chosen, icon=icon)
