"""What can be clicked or pressed. A screen lists its controls afresh each time that it is drawn.

Controls read events and never poll the mouse, so posted events work just as real ones do.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from .box import Box, Point

Action = Callable[[], object]

NAMED_KEYS = {
    pygame.K_ESCAPE: "Esc",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_F11: "F11",
    pygame.K_TAB: "Tab",
    pygame.K_DELETE: "Del",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
# SDL numbers the keys by their places, as a US keyboard has them, from A.
KEYS_BY_PLACE = dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", start=pygame.KSCAN_A))
SYSTEM_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
ARROWS = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}


def key_name(event: pygame.event.Event) -> str:
    """The key as controls show it, on any layout. A shortcut of the system's is none of ours."""
    place = KEYS_BY_PLACE.get(getattr(event, "scancode", 0), "")
    if event.key in NAMED_KEYS:
        name = NAMED_KEYS[event.key]
    elif 32 < event.key < 127 and not place.isdigit():  # a French keyboard's 1 is "&"
        name = chr(event.key).upper()
    else:
        name = place  # as on a Cyrillic keyboard, whose keys show the Latin letters too
    is_shortcut = event.type == pygame.KEYDOWN and getattr(event, "mod", 0) & SYSTEM_KEYS
    return "" if is_shortcut and name != "Z" else name  # Ctrl+Z means undo here too


class Control(NamedTuple):
    name: str  # unique on its screen
    box: Box | None  # None for a key alone
    action: Action
    key: str = ""
    adjust: Callable[[int], object] | None = None  # takes the left and right keys for itself


class Controls:
    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.pointer: Point = (-1, -1)
        self.focus = ""
        self.pressed = ""
        self.acted: Control | None = None  # the last one to; whoever answers that clears it

    def add(self, control: Control) -> None:
        self.all[control.name] = control

    def handle(self, event: pygame.event.Event) -> bool:
        """Returns whether an action ran."""
        if event.type == pygame.KEYDOWN:
            return self._key(key_name(event).replace("Backspace", "Del"))  # a Mac's delete key
        if hasattr(event, "pos"):
            self.pointer = event.pos
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pressed, self.focus = self.under_pointer(), ""
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self.pressed = self.pressed, ""
            if pressed and pressed == self.under_pointer():
                self._act(self.all[pressed])
                return True
        return False

    def _act(self, control: Control) -> None:
        self.acted = control
        control.action()

    def under_pointer(self) -> str:
        hits = (c.name for c in reversed(self.all.values()) if c.box and c.box.holds(self.pointer))
        return next(hits, "")

    def _key(self, key: str) -> bool:
        focused = self.all.get(self.focus)
        bound = next((c for c in self.all.values() if key and c.key == key), None)
        if focused and key == "Enter":
            self._act(focused)
        elif focused and focused.adjust and key in ("←", "→"):
            self.acted = focused
            focused.adjust(ARROWS[key][0])
        elif bound:
            self._act(bound)
        else:
            if key == "Tab" or key in ARROWS:
                self._move_focus(focused, key)
            return False
        return True

    def _move_focus(self, focused: Control | None, key: str) -> None:
        boxes = {name: control.box for name, control in self.all.items() if control.box}
        names = list(boxes)
        if not focused or not focused.box:
            self.focus = next((name for name in names if self.all[name].key != "Esc"), "")
        elif key == "Tab":
            self.focus = names[(names.index(self.focus) + 1) % len(names)]
        else:
            here, (across, down) = focused.box, ARROWS[key]
            costs = {}
            for name, box in boxes.items():
                gap_x = max(box.x - here.right, here.x - box.right, 0)
                gap_y = max(box.y - here.bottom, here.y - box.bottom, 0)
                dx, dy = box.centre[0] - here.centre[0], box.centre[1] - here.centre[1]
                ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
                if dx * across + dy * down > 1 and (ahead or not aside):
                    costs[name] = ahead + 4 * aside + 0.01 * (abs(dx) + abs(dy))
            self.focus = min(costs, key=costs.__getitem__, default=self.focus)
