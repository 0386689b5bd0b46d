"""Where the player stands in a mode, in the few words that fit on its tile."""

from functools import singledispatch

from game.rules.challenge.mode import ChallengeMode
from game.rules.modes import Mode
from game.services.user_folder import UserFolder


def best_score(mode: Mode, user: UserFolder) -> str:
    return "".join(f"Best {best.points:,}" for best in user.scores.top(mode.name)[:1]) or "Try it!"


standing = singledispatch(best_score)  # a kind of game with more to tell registers its own


@standing.register
def _in_a_challenge(mode: ChallengeMode, user: UserFolder) -> str:
    is_new = mode.follows_date and not user.scores.played(mode.name, user.now().date().isoformat())
    return "New today" if is_new else best_score(mode, user)
