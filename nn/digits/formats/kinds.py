"""What a file holds, told from its first bytes and never from its name."""

import re
from enum import Enum, auto

from .source import Source
from .values import SIDES

MAGIC_BYTES = 32
TEXT_BYTES = 1 << 18  # enough to get past titles and a header to a row of pixels
NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|nan", re.IGNORECASE)


class Kind(Enum):
    PICTURE = auto()
    IDX_IMAGES = auto()
    IDX_LABELS = auto()
    ZIP = auto()  # an archive, until its members show it to be arrays or a document
    ARRAYS = auto()
    DRAWINGS = auto()
    TABLE = auto()
    # Not data. Each value says why, to the user.
    EMPTY = "it is empty"
    OTHER_TEXT = "it holds no rows of pixels, such as label,p0,p1,..., and no drawings"
    OTHER_ENCODING = "this is not UTF-8 text; save it as UTF-8"
    MAC_NOTES = "it is a Mac's note about other files"
    OTHER = "this kind of file cannot be read; save it as CSV or PNG"

    @property
    def is_data(self) -> bool:
        return not isinstance(self.value, str)


SIGNATURES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP": Kind.PICTURE,
    rb"II[*+]\0|MM\0[*+]|P[1-6]\s+[\d#]": Kind.PICTURE,  # TIFF; PGM and its kin
    rb"....ftyp(avi[fs]|he[iv][cxms]|m[is]f1)": Kind.PICTURE,  # AVIF; HEIC
    rb"\0\0\x08\x03": Kind.IDX_IMAGES,
    rb"\0\0\x08\x01": Kind.IDX_LABELS,
    rb"PK(\x03\x04|\x05\x06)": Kind.ZIP,
    rb"\0\x05\x16\x07|\0\0\0\x01Bud1": Kind.MAC_NOTES,
    rb"\xff\xfe|\xfe\xff": Kind.OTHER_ENCODING,
    rb"%PDF|%!PS": Kind.OTHER,
    rb"\Z": Kind.EMPTY,
}


def kind_of(source: Source) -> Kind:
    magic = source.head(MAGIC_BYTES)
    for signature, kind in SIGNATURES.items():
        if re.match(signature, magic, re.DOTALL):
            return kind
    head = source.head(TEXT_BYTES).removeprefix(b"\xef\xbb\xbf").lstrip()
    if head.startswith((b"{", b"[", b"<")):
        return Kind.DRAWINGS if b'"strokes"' in head else Kind.OTHER_TEXT
    first, *_ = head.partition(b"\0")  # a damaged table may have zeros further on
    lines = first.splitlines()
    is_all_header = len(lines) == 1 and len(_cells(first)) > TEXT_BYTES / 20
    if is_all_header or any(map(_is_row_of_pixels, lines)):
        return Kind.TABLE
    if re.search(rb'^\s*{.*"strokes"', first, re.MULTILINE):
        return Kind.DRAWINGS
    return Kind.OTHER_TEXT if first == head else Kind.OTHER


def _cells(line: bytes) -> list[bytes]:
    return re.findall(rb'[^\s,;|"]+', line)


def _is_row_of_pixels(line: bytes) -> bool:
    cells = _cells(line)
    numbers = sum(1 for cell in cells if NUMBER.fullmatch(cell))
    return numbers >= max(SIDES[0] ** 2, len(cells) / 2)
