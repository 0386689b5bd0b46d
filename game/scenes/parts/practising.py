"""A player's place in Practice, for the menu, the lessons and the records."""

from game.rules.practice.facts import COUNT, DIVIDE, MINUS, PLUS, TIMES
from game.rules.practice.ladder import LADDER
from game.rules.practice.memory import Memory, Trace
from game.services.user_folder import UserFolder
from game.ui import theme

TOPICS = {  # by their signs
    "": "Writing",
    COUNT: "Counting",
    PLUS: "Adding",
    MINUS: "Taking away",
    TIMES: "Times",
    DIVIDE: "Dividing",
}
HUES = {
    sign: theme.HUES[hue]
    for sign, hue in zip(TOPICS, ("pink", "orange", "mint", "blue", "gold", "violet"), strict=True)
}


def memory_of(user: UserFolder) -> Memory:
    return Memory({text: Trace(*trace) for text, trace in user.practice.now.facts.items()})


def next_lesson(user: UserFolder) -> int:
    """The one that was last worked on, or the first after it that is not yet passed."""
    names, (_, passed, latest) = [lesson.name for lesson in LADDER], user.practice.now
    furthest = max((number for number, name in enumerate(names) if name in passed), default=0)
    start = names.index(latest) if latest in names else furthest
    order = [*range(start, len(names)), *range(start)]
    return next((number for number in order if names[number] not in passed), start)
