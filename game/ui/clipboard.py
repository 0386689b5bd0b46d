"""The system's clipboard."""

import sys

import pygame


def copy(text: str) -> bool:
    """Returns whether it worked."""
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):  # pygame-ce
            put_text(text)
        else:  # on Windows, pygame hands these bytes over as they are, to be read as UTF-16
            data = f"{text}\0".encode("utf-16-le") if sys.platform == "win32" else text.encode()
            pygame.scrap.init()
            pygame.scrap.put("text/plain;charset=utf-8", data)
    except (pygame.error, NotImplementedError):
        return False
    return True
