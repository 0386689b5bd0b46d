"""Choosing the pace."""

from functools import partial

from game.rules.paces import NORMAL, PACES, Pace
from game.services.user_folder import UserFolder
from game.ui.box import Box
from game.ui.widgets import Widgets

LOOKS = {"gentle": ("G", "snail"), "normal": ("N", "star"), "fierce": ("F", "flame")}  # key, icon


def chosen_pace(user: UserFolder) -> Pace:
    return PACES.get(user.settings.now.pace, NORMAL)


def draw_pace_picker(ui: Widgets, box: Box, user: UserFolder) -> None:
    for (name, (key, icon)), place in zip(LOOKS.items(), box.columns(len(LOOKS), 8), strict=True):
        button = (name.capitalize(), key, partial(user.settings.change, pace=name))
        ui.button(place, button, chosen=name == chosen_pace(user).name, icon=icon)
