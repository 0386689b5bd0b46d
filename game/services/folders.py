"""Making sense of the files in a folder or a zip, from their names."""

import hashlib
import re
import zipfile
from collections import defaultdict
from functools import partial
from pathlib import PurePath

from nn.digits.formats.source import Source


def is_visible(path: PurePath) -> bool:
    return not any(name.startswith((".", "__MACOSX")) for name in path.parts)


def unzip(source: Source) -> list[Source]:
    if not source.name.endswith(".zip"):
        return [source]
    try:
        archive = zipfile.ZipFile(source.path)
    except (zipfile.BadZipFile, NotImplementedError) as error:
        raise source.error(f"it cannot be unpacked ({error})") from error
    members = [m for m in archive.infolist() if not m.is_dir() and is_visible(PurePath(m.filename))]
    source.check_size(sum(member.file_size for member in members), len(members))
    return [
        Source(PurePath(source.path, m.filename.lstrip("/")), m.file_size, partial(archive.open, m))
        for m in members
    ]


def without_copies(sources: list[Source]) -> list[Source]:
    """A download often lies beside what was unpacked from it."""

    def is_packed(source: Source) -> bool:
        return any(name.lower().endswith((".gz", ".zip")) for name in source.path.parts)

    def digest(source: Source) -> bytes:
        checksum, size = hashlib.sha256(), 0
        with source.open() as file:
            while block := file.read(1 << 20):
                checksum.update(block)
                source.check_size(size := size + len(block))
        return checksum.digest()

    namesakes = defaultdict(list)
    for source in sorted(sources, key=is_packed):
        namesakes[idx_key(source) if is_idx(source) else source.name].append(source)
    copies = set()
    for group in namesakes.values():
        if len(group) > 1 and (is_packed(group[-1]) or is_idx(group[-1])):
            seen = set()
            for source in group:
                content = digest(source)
                if content in seen and (is_packed(source) or is_idx(source)):
                    copies.add(source.path)
                seen.add(content)
    return [source for source in sources if source.path not in copies]


def part_named(path: PurePath, by_folder_only: bool) -> str:
    """The innermost name that says "train" or "test" decides."""
    for name in reversed(path.parent.parts if by_folder_only else path.parts):
        words = re.findall("[a-z]+(?:10k)?", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
        if {"test", "testing", "testset", "t10k"} & set(words):
            return "test"
        if {"train", "training", "trainset"} & set(words):
            return "train"
    return "all"


def is_idx(source: Source) -> bool:
    return source.name.endswith(("ubyte", ".idx", ".idx1", ".idx3"))


def is_idx_labels(source: Source) -> bool:
    return is_idx(source) and ("label" in source.name or "idx1" in source.name)


def idx_key(source: Source) -> str:
    """What is left of the name that an images file and its labels file share."""
    return re.sub(r"images?|labels?|idx\d?|ubyte|[\W_]", "", source.name)


def idx_partner(source: Source, beside: list[Source]) -> Source | None:
    for other in filter(is_idx, beside):
        if idx_key(other) == idx_key(source) and is_idx_labels(other) != is_idx_labels(source):
            return other
    return None
