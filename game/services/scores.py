"""Finished runs. Each is a file that never changes, so two copies of the game never compete.

A year of them would take many frames to read, so an index holds all but their rounds. The files
are the truth: whatever the index lacks or has wrong is read from them.
"""

import json
import zlib
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from nn.atomic import atomic_write
from nn.work import Event, Work, finish

from .history import MEDALS, History, Score
from .store import Store, typed, unique_name

FOLDER, VERSION = "scores", 2
INDEX = f".index-{VERSION}"
MOST_UNINDEXED = 30  # these take about as long to read as the index takes to write
CHECKS_AT_ONCE = 200  # of files against the index: well under a millisecond
# Version 1 kept no pace and no medal. Its runs were at normal pace, and these scores earned them.
VERSION_1_MEDALS = {
    "classic": (1200, 3000, 4300),
    "blitz": (5000, 15_000, 26_000),
    "sums": (2500, 6500, 9800),
    "daily": (1200, 2900, 4100),
}

Rounds = tuple[tuple[int, float, int], ...]  # the answer asked for, seconds, points
Row = list[Any]  # of the index: a file's stamp, and then its score's fields
PAUSE = Event()


class Scores:
    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.folder / FOLDER
        self._known: dict[str, tuple[str, Score | None]] = {}  # each with its file's stamp
        self._indexed: dict[str, Row] = {}  # not yet checked against their files
        self._unindexed = 0
        self._names: list[str] = []
        self.last_read: History | None = None  # None once this copy has added to it

    def add(
        self, score: Score, rounds: Rounds, now: datetime, replacing: Score | None = None
    ) -> Score:
        """Returns it with its name. `replacing` is an earlier state of the same run."""
        record, name = score._asdict() | {"rounds": rounds}, unique_name(now)
        del record["name"]
        self.last_read = None
        if self._store.add_json(self._path(name), VERSION, record) and replacing:
            self._store.remove(self._path(replacing.name))
        return score._replace(name=name)

    def history(self) -> History:
        return finish(self.read())

    def read(self) -> Work[History]:
        """In small steps, with any runs that another copy of the game has added."""
        names = self._store.names(FOLDER, ".json")
        if self.last_read and names == self._names:
            return self.last_read
        if not self._known:
            yield PAUSE
            self._indexed = self._read_index()
            yield PAUSE
        for number, name in enumerate([name for name in names if name not in self._known]):
            if self._learn(name) or number % CHECKS_AT_ONCE == 0:
                yield PAUSE
        known = [self._known[name] for name in names]
        if self._unindexed > MOST_UNINDEXED:
            self._write_index({s.name: [stamp, *s] for stamp, s in known if s and stamp})
            yield PAUSE
        self._names, self.last_read = names, History([score for _, score in known if score])
        return self.last_read

    def rounds(self, score: Score) -> Rounds:
        return self._store.load_json(self._path(score.name), VERSION, _parse_rounds) or ()

    def _learn(self, name: str) -> bool:
        """Returns whether its file had to be read."""
        stamp = self._store.stamp(f"{FOLDER}/{name}.json")
        indexed_stamp, *fields = self._indexed.pop(name, [None])
        if stamp == indexed_stamp:
            self._known[name] = stamp, Score._make(fields)
            return False
        score = self._store.load_json(self._path(name), VERSION, _parse)
        self._known[name] = stamp, score and score._replace(name=name)
        self._unindexed += bool(score)
        return True

    def _read_index(self) -> dict[str, Row]:
        """It is compressed for zlib's checksum, which shows any damage."""
        with suppress(OSError, zlib.error, ValueError):
            rows: dict[str, Row] = json.loads(zlib.decompress((self._folder / INDEX).read_bytes()))
            return rows
        return {}

    def _write_index(self, rows: dict[str, Row]) -> None:
        self._unindexed = 0
        with suppress(OSError), atomic_write(self._folder / INDEX) as file:
            file.write(zlib.compress(json.dumps(rows).encode(), 1))

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _parse_rounds(record: dict[str, Any]) -> Rounds:
    return tuple((typed(a, int), typed(s, float), typed(p, int)) for a, s, p in record["rounds"])


def _parse(record: dict[str, Any]) -> Score:
    _parse_rounds(record)
    points = typed(record["points"], int)
    if record["version"] == 1:
        won = sum(points >= bar for bar in VERSION_1_MEDALS.get(record["mode"], ()))
        record = record | {"pace": "normal", "medal": MEDALS[won]}
    mode, began, model, unranked, pace = (
        typed(record[key], str) for key in ("mode", "date", "model", "unranked", "pace")
    )
    date.fromisoformat(began[:10])
    return Score(mode, points, began, model, unranked, pace, MEDALS[MEDALS.index(record["medal"])])
