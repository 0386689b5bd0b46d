"""Where the player stands in a mode, as its tile shows it."""

from typing import NamedTuple

from game.rules.modes import Mode
from game.rules.practice.ladder import FACTS, LADDER
from game.rules.practice.mode import PracticeMode
from game.rules.storm.mode import StormMode
from game.rules.storm.worlds import WORLDS
from game.services.history import History
from game.services.user_folder import UserFolder
from game.ui import theme
from game.ui.art.creatures import CREATURES
from game.ui.theme import Colour

from .daily import Calendar, is_daily
from .pace_picker import chosen_pace
from .practising import memory_of, next_lesson


class Standing(NamedTuple):
    note: str
    medal: str = ""
    cast: tuple[tuple[str, Colour], ...] = ()  # sprites, for a wide tile


def standing(mode: Mode, user: UserFolder, history: History | None) -> Standing:
    """Until the history has been read, whatever depends on it is blank."""
    pace = chosen_pace(user).name
    medal = history.best_medal(mode.name, pace) if history else ""
    if isinstance(mode, StormMode):
        return _in_storm(user, pace, medal)
    if isinstance(mode, PracticeMode):
        return _in_practice(user)
    if not history:
        return Standing("")
    if is_daily(mode):
        return _in_the_daily(Calendar(history, mode, user.now().date()), medal)
    top = history.top(mode.name, pace)
    return Standing(f"Best {top[0].points:,}" if top else "Try it!", medal)


def worlds_cleared(user: UserFolder) -> int:
    return sum(user.storm.has_cleared(world.name) for world in WORLDS)


def _in_storm(user: UserFolder, pace: str, medal: str) -> Standing:
    stars = sum(user.storm.stars(pace, world.name) for world in WORLDS)
    reached = min(worlds_cleared(user), len(WORLDS) - 1)
    note = f"World {reached + 1} of {len(WORLDS)}  ·  {stars} of {3 * len(WORLDS)} stars"
    names = ("ladybird", "owl", "jelly", WORLDS[reached].boss.__name__.lower())
    cast = tuple((CREATURES[name][1][0], theme.HUES[CREATURES[name][0]]) for name in names)
    return Standing(note, medal, cast)


def _in_practice(user: UserFolder) -> Standing:
    due = len(memory_of(user).due(FACTS.values(), user.now().toordinal()))
    return Standing(f"{due} fact{'s' * (due > 1)} due" if due else LADDER[next_lesson(user)].name)


def _in_the_daily(calendar: Calendar, medal: str) -> Standing:
    days = calendar.days_in_a_row
    if calendar.is_stamped:
        return Standing(f"Day {days} done", medal)
    return Standing(f"Day {days + 1} is waiting" if days else "New today")
