"""The stars that have been won in Storm's worlds, at each pace."""

from typing import Any

from .shared_file import SharedFile
from .store import Store, typed

FILE, VERSION = "storm.json", 1

Stars = dict[str, dict[str, int]]  # by pace, and then by the world's name


class StormProgress(SharedFile[Stars]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, FILE, VERSION, _parse, lambda won: {"stars": won}, {})

    def stars(self, pace: str, world: str) -> int:
        return self.now.get(pace, {}).get(world, 0)

    def has_cleared(self, world: str) -> bool:
        """At any pace."""
        return any(self.stars(pace, world) for pace in self.now)

    def award(self, pace: str, world: str, stars: int) -> None:
        def keep_best(won: Stars) -> Stars:
            worlds = won.get(pace, {})
            return won | {pace: worlds | {world: max(stars, worlds.get(world, 0))}}

        self.change(keep_best)


def _parse(record: dict[str, Any]) -> Stars:
    return {
        pace: {
            world: min(max(typed(stars, int), 0), 3) for world, stars in typed(worlds, dict).items()
        }
        for pace, worlds in typed(record["stars"], dict).items()
    }
