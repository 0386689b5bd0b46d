"""A line of text that is being typed."""

import pygame

from . import theme
from .box import Box
from .controls import key_name
from .painter import Painter


class TextField:
    def __init__(self, longest: int, hint: str, text: str = "") -> None:
        self.text, self._longest, self._hint = text, longest, hint
        self._composing = ""  # what an input method has not yet settled on

    def handle(self, event: pygame.event.Event) -> bool:
        """Returns whether the event was the field's own."""
        if event.type == pygame.TEXTINPUT:
            self.text, self._composing = (self.text + event.text)[: self._longest], ""
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.KEYDOWN and key_name(event) == "Backspace":
            self.text = self.text if self._composing else self.text[:-1]
        else:
            return event.type == pygame.KEYDOWN and bool(
                self._composing or (len(key_name(event)) == 1 and key_name(event).isalnum())
            )
        return True

    def draw(self, paint: Painter, box: Box) -> None:
        paint.panel(box, theme.BACKGROUND)
        shown = self.text + self._composing
        text, colour = (f"{shown}|", theme.TEXT) if shown else (self._hint, theme.FAINT)
        paint.text(text, box.inset(14, 0), 20, colour)
