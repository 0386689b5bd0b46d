"""Finding the data at a path: which files hold samples, of which part, and which are left out."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from ...errors import InputError
from ..dataset import Skipped
from .binary import NoSamplesError, idx_count, npz_parts
from .kinds import Kind, kind_of
from .names import idx_key, parts_of
from .source import FileError, Line, Source
from .walking import Listed, Walk

IDX = (Kind.IDX_IMAGES, Kind.IDX_LABELS)
NO_IMAGES = "these are labels, and there is no images file beside them"


@dataclass(frozen=True)
class DataFile:
    """Some samples, not yet read."""

    source: Source
    kind: Kind
    part: str = "all"  # or "train", or "test"
    labels: Source | None = None  # an IDX file's partner
    keys: tuple[str, str | None] = ("", None)  # of the images and the labels in an .npz file
    lines: tuple[Line, ...] = ()  # of a file of drawings: those that fell to one batch
    start: int = 0  # and how many of its samples come before them

    def sample_name(self, index: int) -> str:
        return str(self.source) + f"#{self.start + index + 1}" * (self.kind is not Kind.PICTURE)


@dataclass(frozen=True)
class Found:
    path: Path
    files: list[DataFile]
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def is_one_file(self) -> bool:
        return all(file.source.path == self.path for file in self.files)

    def for_learning(self) -> "Found":
        """A download with IDX files often holds the same digits again, in other forms."""
        idx = [file for file in self.files if file.kind is Kind.IDX_IMAGES]
        for one, other in combinations(idx, 2):
            if (idx_key(one.source), one.part) == (idx_key(other.source), other.part):
                cause = f"{one.source} has the same name but other digits; choose one of them"
                raise other.source.error(cause)
        return self._only(idx, "where there are IDX files, they alone are the data set")

    def test_part(self) -> "Found":
        """Or everything, if there is no such part."""
        test = [file for file in self.files if file.part == "test"]
        return self._only(test, "it is not in the test part")

    def _only(self, files: list[DataFile], reason: str) -> "Found":
        if not files:
            return self
        kept = {file.source.path for file in files}
        left = [(f.source, f.labels) for f in self.files if f.source.path not in kept]
        names = dict.fromkeys(str(source) for pair in left for source in pair if source)
        return Found(self.path, files, self.skipped + [Skipped(name, reason) for name in names])


def find(path: Path) -> Found:
    """Raises InputError if `path` holds no data at all."""
    everything = list(Walk(path))
    listed = [item for item in everything if isinstance(item, Listed)]
    if len(listed) == 1 and listed[0].source.path == path:
        return Found(path, _one_file(listed[0]))
    skipped = [item for item in everything if isinstance(item, Skipped)]
    skipped += [Skipped(str(source), kind.value) for source, kind in listed if not kind.is_data]
    data = [item for item in listed if item.kind.is_data]
    copies = dict(_copies(data))
    skipped += [Skipped(name, f"it is a copy of {first}") for name, first in copies.items()]
    data = [item for item in data if str(item.source) not in copies]
    files: list[DataFile] = []
    for item in data:
        try:
            files += _data_files(item, data if item.kind in IDX else [])
        except NoSamplesError as error:
            skipped.append(Skipped(error.name, error.cause))
    partners = {file.labels for file in files}
    lonely = [source for source, kind in data if kind is Kind.IDX_LABELS and source not in partners]
    skipped += [Skipped(str(source), NO_IMAGES) for source in lonely]
    if not files:
        raise nothing_in(path, skipped)
    return Found(path, _with_parts(files, path), skipped)


def nothing_in(path: Path, skipped: list[Skipped]) -> InputError:
    example = "".join(f" ({item.name}: {item.reason})" for item in skipped[-1:])
    return InputError(f"{path}: it holds no pictures and no data files that can be read{example}")


def _one_file(item: Listed) -> list[DataFile]:
    source, kind = item
    if kind is Kind.OTHER_TEXT:  # a reader can say which row is at fault
        is_json = source.head(100).lstrip(b"\xef\xbb\xbf \r\n").startswith((b"{", b"["))
        return [DataFile(source, Kind.DRAWINGS if is_json else Kind.TABLE)]
    if not kind.is_data:
        raise source.error(kind.value)
    if kind not in IDX:
        return _data_files(item, [])
    beside = list(_idx_files_in(source.path.parent)) if isinstance(source.path, Path) else []
    if kind is Kind.IDX_IMAGES:
        return _data_files(item, beside)
    if images := _idx_partner(item, beside):
        return [DataFile(images, Kind.IDX_IMAGES, labels=source)]
    raise source.error(NO_IMAGES)


def _data_files(item: Listed, beside: list[Listed]) -> list[DataFile]:
    source, kind = item
    if kind is Kind.ARRAYS:
        return [DataFile(source, kind, part, keys=keys) for part, keys in npz_parts(source).items()]
    if kind is Kind.IDX_IMAGES:
        return [DataFile(source, kind, labels=_idx_partner(item, beside))]
    return [] if kind is Kind.IDX_LABELS else [DataFile(source, kind)]


def _idx_files_in(folder: Path) -> Iterator[Listed]:
    for path in sorted(folder.iterdir()):
        with suppress(OSError, FileError):  # the user did not ask for this one
            if path.is_file() and (kind := kind_of(source := Source.on_disk(path))) in IDX:
                yield Listed(source, kind)


def _idx_partner(item: Listed, beside: list[Listed]) -> Source | None:
    """The nearest one of the same name; else the only one of the same length in its folder."""
    source, folder = item.source, item.source.path.parent
    others = [other for other, kind in beside if kind in IDX and kind is not item.kind]
    if namesakes := [other for other in others if idx_key(other) == idx_key(source)]:
        return min(namesakes, key=lambda other: other.path.parent != folder)
    taken = {idx_key(other) for other, kind in beside if kind is item.kind}
    free = [
        other for other in others if other.path.parent == folder and idx_key(other) not in taken
    ]
    fitting = [other for other in free if idx_count(other) == idx_count(source)]
    return fitting[0] if len(fitting) == 1 else None


def _with_parts(files: list[DataFile], root: Path) -> list[DataFile]:
    """A picture's own name marks no part: it may be a test of the pen, or a drawing of a train."""
    places = [f.source.path.parent if f.kind is Kind.PICTURE else f.source.path for f in files]
    within = {place: place.relative_to(root) for place in set(places)}
    parts = parts_of(within.values())
    marked = {place: parts[within[place]] for place in within if parts[within[place]] != "all"}
    return [
        replace(file, part=marked[place]) if file.part == "all" and place in marked else file
        for file, place in zip(files, places, strict=True)
    ]


def _copies(data: list[Listed]) -> Iterator[tuple[str, Source]]:
    """Each copy's name, with its original: a download often lies beside what came out of it."""

    def may_be_copy(item: Listed) -> bool:
        source, kind = item
        return kind in IDX or not source.is_on_disk or source.path.suffix.lower() == ".gz"

    if not any(map(may_be_copy, data)):
        return
    namesakes = defaultdict(list)
    for item in data:
        source, kind = item
        label = source.path.parent.name if kind is Kind.PICTURE else ""
        namesakes[kind, label, idx_key(source) if kind in IDX else source.name].append(item)
    for group in namesakes.values():
        if len(group) > 1 and any(map(may_be_copy, group)):
            originals: dict[bytes, Source] = {}
            for item in sorted(group, key=may_be_copy):
                original = originals.setdefault(_digest(item.source), item.source)
                if original is not item.source and may_be_copy(item):
                    yield str(item.source), original


def _digest(source: Source) -> bytes:
    import hashlib  # OpenSSL is slow to load, and copies are rare

    checksum = hashlib.sha256()
    with source.open() as file:
        for block in source.blocks(file):
            checksum.update(block)
    return checksum.digest()
