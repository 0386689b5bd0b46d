"""Where the player stands in a mode, as its tile shows it."""

from functools import singledispatch
from typing import NamedTuple

from game.rules.challenge.mode import ChallengeMode
from game.rules.modes import Mode
from game.services.user_folder import UserFolder
from game.ui.theme import Colour

from .pace_picker import chosen_pace


class Standing(NamedTuple):
    note: str
    medal: str | None = None
    cast: tuple[tuple[str, Colour], ...] = ()  # sprites, for a wide tile


def best_score(mode: Mode, user: UserFolder) -> Standing:
    for best in user.scores.top(mode.name, chosen_pace(user).name)[:1]:
        return Standing(f"Best {best.points:,}", mode.medal(best.points))
    return Standing("Try it!")


standing = singledispatch(best_score)  # a kind of game with more to tell registers its own


@standing.register
def _in_a_challenge(mode: ChallengeMode, user: UserFolder) -> Standing:
    is_new = mode.follows_date and not user.scores.played(mode.name, user.now().date().isoformat())
    return Standing("New today") if is_new else best_score(mode, user)
