"""Everything that is kept in the user's folder for one player, wired together."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .players import Player, Players
from .practice_progress import PracticeProgress
from .recogniser import Recogniser
from .scores import Scores
from .settings import Settings
from .shelf import Shelf
from .store import Store
from .storm_progress import StormProgress
from .taught import Taught

if TYPE_CHECKING:  # a launch need not wait for what only the Lab and training use
    from .runs import Runs
    from .symbol_sets import SymbolSets


class UserFolder:
    def __init__(self, folder: Path, now: Callable[[], datetime] = datetime.now) -> None:
        self.now, self.store = now, Store(folder)
        self.store.sweep()
        self.players = Players(self.store)
        self._symbols: dict[str, SymbolSets] = {}
        self._open(self.players.latest())

    def _open(self, player: Player) -> None:
        self.player, own = player, self._store_of(player)
        if player.id:
            own.sweep()
        self.settings, self.scores, self.taught = Settings(own), Scores(own), Taught(own)
        self.storm, self.practice = StormProgress(own), PracticeProgress(own)
        self.shelf = Shelf(self.store, own, self.settings, self._everyones_settings)
        self.recogniser = Recogniser(self.shelf, self.settings, self.taught)

    @cached_property
    def runs(self) -> "Runs":
        from .runs import Runs

        return Runs(self.store)

    @property
    def symbols(self) -> "SymbolSets":
        from .symbol_sets import SymbolSets

        if self.player.id not in self._symbols:
            self._symbols[self.player.id] = SymbolSets(self._store_of(self.player), self.now)
        return self._symbols[self.player.id]

    def become(self, player: Player) -> None:
        if player.id != self.player.id:
            self.recogniser.stop()
            self._open(player)
        self.player = player

    def scores_of(self, player: Player) -> Scores:
        return self.scores if player.id == self.player.id else Scores(self._store_of(player))

    def settings_of(self, player: Player) -> Settings:
        return self.settings if player.id == self.player.id else Settings(self._store_of(player))

    def new_path(self, subfolder: str) -> Path:
        """A name, made from the time, that nothing in `subfolder` has yet, whatever its suffix."""
        folder, stamp = self.store.folder / subfolder, f"{self.now():%Y-%m-%d-%H%M%S}"
        taken = {path.stem for path in folder.glob(f"{stamp}*")}
        names = (stamp, *(f"{stamp}-{number + 2}" for number in range(len(taken))))
        return folder / next(name for name in names if name not in taken)

    def _everyones_settings(self) -> list[Settings]:
        return [self.settings_of(player) for player in self.players.all()]

    def _store_of(self, player: Player) -> Store:
        return self.store.within(self.players.folder(player.id)) if player.id else self.store
