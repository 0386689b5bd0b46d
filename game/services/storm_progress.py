"""The stars that have been won in Storm's worlds, at each pace."""

from typing import Any

from .store import Store, typed

VERSION = 1

Stars = dict[str, dict[str, int]]  # by pace, and then by the world's name


class StormProgress:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.folder / "storm.json"
        self._stars: Stars = {}
        self._catch_up()

    def stars(self, pace: str, world: str) -> int:
        return self._stars.get(pace, {}).get(world, 0)

    def has_cleared(self, world: str) -> bool:
        """At any pace."""
        return any(self.stars(pace, world) for pace in self._stars)

    def award(self, pace: str, world: str, stars: int) -> None:
        self._catch_up()  # with another copy of the game
        self._keep_best({pace: {world: stars}})
        self._store.save_json(self._path, VERSION, {"stars": self._stars})

    def _catch_up(self) -> None:
        self._keep_best(self._store.load_json(self._path, VERSION, _parse) or {})

    def _keep_best(self, won: Stars) -> None:
        for pace, worlds in won.items():
            for world, stars in worlds.items():
                self._stars.setdefault(pace, {})[world] = max(stars, self.stars(pace, world))


def _parse(record: dict[str, Any]) -> Stars:
    return {
        pace: {
            world: min(max(typed(stars, int), 0), 3) for world, stars in typed(worlds, dict).items()
        }
        for pace, worlds in typed(record["stars"], dict).items()
    }
