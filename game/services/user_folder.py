"""Everything that is kept in one user's folder, wired together."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from .recogniser import Recogniser
from .scores import Scores
from .settings import Settings
from .shelf import Shelf
from .store import Store
from .storm_progress import StormProgress
from .taught import Taught


class UserFolder:
    def __init__(self, folder: Path, now: Callable[[], datetime] = datetime.now) -> None:
        self.now = now
        self.store = Store(folder)
        self.store.sweep()
        self.settings = Settings(self.store)
        self.scores = Scores(self.store)
        self.storm = StormProgress(self.store)
        self.shelf = Shelf(self.store, self.settings)
        self.taught = Taught(self.store)
        self.recogniser = Recogniser(self.shelf, self.settings, self.taught)

    def new_path(self, subfolder: str) -> Path:
        """A name, made from the time, that nothing in `subfolder` has yet, whatever its suffix."""
        folder, stamp = self.store.folder / subfolder, f"{self.now():%Y-%m-%d-%H%M%S}"
        taken = {path.stem for path in folder.glob(f"{stamp}*")}
        names = (stamp, *(f"{stamp}-{number + 2}" for number in range(len(taken))))
        return folder / next(name for name in names if name not in taken)
