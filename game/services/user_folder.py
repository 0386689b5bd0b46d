"""Everything that is kept in the user's folder for one player, wired together."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from .players import Player, Players
from .practice_progress import PracticeProgress
from .recogniser import Recogniser
from .runs import Runs
from .scores import Scores
from .settings import Settings
from .shelf import Shelf
from .store import Store
from .storm_progress import StormProgress
from .symbol_sets import SymbolSets
from .taught import Taught


class UserFolder:
    def __init__(self, folder: Path, now: Callable[[], datetime] = datetime.now) -> None:
        self.now, self.store = now, Store(folder)
        self.store.sweep()
        self.players, self.runs = Players(self.store), Runs(self.store)
        self._scores: dict[str, Scores] = {}
        self._open(self.players.latest())

    def _open(self, player: Player) -> None:
        self.player, own = player, self._store_of(player)
        if player.id:
            own.sweep()
        self.settings = Settings(own)
        self.scores = self.scores_of(player)
        self.storm, self.practice = StormProgress(own), PracticeProgress(own)
        self.shelf = Shelf(self.store, own, self.settings)
        self.taught = Taught(own)
        self.symbols = SymbolSets(own, self.now)
        self.recogniser = Recogniser(self.shelf, self.settings, self.taught)

    def become(self, player: Player) -> None:
        if player.id != self.player.id:
            self.recogniser.stop()
            self._open(player)
        self.player = player

    def scores_of(self, player: Player) -> Scores:
        if player.id not in self._scores:
            self._scores[player.id] = Scores(self._store_of(player))
        return self._scores[player.id]

    def settings_of(self, player: Player) -> Settings:
        return self.settings if player.id == self.player.id else Settings(self._store_of(player))

    def new_path(self, subfolder: str) -> Path:
        """A name, made from the time, that nothing in `subfolder` has yet, whatever its suffix."""
        folder, stamp = self.store.folder / subfolder, f"{self.now():%Y-%m-%d-%H%M%S}"
        taken = {path.stem for path in folder.glob(f"{stamp}*")}
        names = (stamp, *(f"{stamp}-{number + 2}" for number in range(len(taken))))
        return folder / next(name for name in names if name not in taken)

    def _store_of(self, player: Player) -> Store:
        return self.store.within(self.players.folder(player.id)) if player.id else self.store
