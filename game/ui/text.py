"""Text as surfaces. Rendering is slow and screens repeat themselves, so results are kept."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame

from . import theme
from .keeping import kept
from .theme import Colour

FOLDER = Path(__file__).resolve().parents[2] / "assets"
INTER = {False: str(FOLDER / "Inter-Regular.otf"), True: str(FOLDER / "Inter-SemiBold.otf")}

# For a name in a script that Inter lacks: fonts that come with Windows, macOS or Linux.
OTHER_SCRIPTS = (
    *("segoeui", "nirmalaui", "leelawadeeui", "microsoftyahei", "yugothic", "malgungothic"),
    *("ebrima", "arialunicodems", "pingfangsc", "hiraginosans", "applesdgothicneo"),
    *("notosanscjksc", "notosanscjkjp", "notosansarabic", "notosanshebrew", "notosansdevanagari"),
    *("notosansthai", "wenquanyizenhei", "droidsansfallback", "dejavusans", "freesans"),
)
JOINED = {
    "ARABIC": "Arab",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
RIGHT_TO_LEFT = r"[\u0590-\u065f\u066e-\u06ef]"


@lru_cache(maxsize=128)
def font(pixels: int, file: str, script: str = "") -> pygame.font.Font:
    pygame.font.init()
    face = pygame.font.Font(file, max(pixels, 4))
    if script:
        face.set_script(script)
    return face


@lru_cache(maxsize=2048)
def _has(file: str, letter: str) -> bool:
    """A font draws every letter that it lacks as it does U+FFFF, which is no letter."""
    drawn = [font(16, file).render(f"{each} ", False, theme.TEXT) for each in (letter, "\uffff")]
    return len({pygame.image.tobytes(surface, "P") for surface in drawn}) == 2


def _file_for(text: str, bold: bool) -> str:
    inter = INTER[bold]
    lacking = [letter for letter in set(text) if letter.isalpha() and not _has(inter, letter)]
    if not lacking:
        return inter
    files = filter(None, map(pygame.font.match_font, OTHER_SCRIPTS))
    return next((file for file in files if all(_has(file, letter) for letter in lacking)), inter)


def _face(text: str, pixels: int, bold: bool) -> pygame.font.Font:
    """Told the script, SDL joins its letters as that script does."""
    if text.isascii():
        return font(pixels, INTER[bold], "")
    names = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    return font(pixels, _file_for(text, bold), next((JOINED[n] for n in JOINED if n in names), ""))


def _left_to_right(text: str) -> str:
    """SDL lays all letters out from the left, so Hebrew and Arabic go in backwards."""
    return re.sub(f"{RIGHT_TO_LEFT}(?: ?{RIGHT_TO_LEFT})*", lambda run: run[0][::-1], text)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:400])


@kept(megabytes=12)
def render(text: str, pixels: int, bold: bool, colour: Colour, room: int) -> pygame.Surface:
    """Text that is wider than `room` pixels ends in an ellipsis."""
    face, shown = _face(text, pixels, bold), _printable(text)
    while len(shown) > 1 and width(shown, pixels, bold) > room:
        shown = shown[:-2] + "…"
    if not width(shown, pixels, bold):  # SDL refuses to render nothing
        shown = " "
    return face.render(_left_to_right(shown), True, colour)


@lru_cache(maxsize=600)
def width(text: str, pixels: int, bold: bool) -> int:
    return _face(text, pixels, bold).size(_printable(text))[0]


@lru_cache(maxsize=100)
def wrap(text: str, pixels: int, room: int) -> tuple[str, ...]:
    """Lines that fit. A word that is too long for one, such as a path, is broken."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if width(joined, pixels, False) <= room:
            lines[-1] = joined
            continue
        lines += [""] * bool(lines[-1])
        for letter in word:
            lines += [""] * (width(lines[-1] + letter, pixels, False) > room)
            lines[-1] += letter
    return tuple(lines)
