"""The system's clipboard."""

import sys
import warnings

import pygame


def copy(text: str) -> bool:
    """Returns whether it worked. pygame-ce deprecates this call, but pygame has no other."""
    kind = "text/plain" if sys.platform == "win32" else "text/plain;charset=utf-8"
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            pygame.scrap.init()
            pygame.scrap.put(kind, text.encode())
    except (pygame.error, NotImplementedError):
        return False
    return True
