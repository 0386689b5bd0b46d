"""Where the player stands in a mode, as its tile shows it."""

from functools import singledispatch
from typing import NamedTuple

from game.rules.challenge.mode import ChallengeMode
from game.rules.modes import Mode
from game.services.user_folder import UserFolder
from game.ui.theme import Colour

from .daily import Calendar
from .pace_picker import chosen_pace


class Standing(NamedTuple):
    note: str
    medal: str | None = None
    cast: tuple[tuple[str, Colour], ...] = ()  # sprites, for a wide tile


def best_score(mode: Mode, user: UserFolder) -> Standing:
    pace = chosen_pace(user).name
    for best in user.scores.top(mode.name, pace)[:1]:
        return Standing(f"Best {best.points:,}", user.scores.best_medal(mode.name, pace))
    return Standing("Try it!")


standing = singledispatch(best_score)  # a kind of game with more to tell registers its own


@standing.register
def _in_a_challenge(mode: ChallengeMode, user: UserFolder) -> Standing:
    if not mode.follows_date:
        return best_score(mode, user)
    calendar = Calendar(user, mode)
    if calendar.is_stamped:
        return best_score(mode, user)._replace(note=calendar.streak)
    return Standing(
        f"Day {calendar.days_in_a_row + 1} is waiting" if calendar.days_in_a_row else "New today"
    )
