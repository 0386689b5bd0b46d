"""The Lab's rooms. To add one, write its scene and give it a line here."""

from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.services.messages import EXPECTED, describe
from game.ui.art.icons import ICONS

from .breaking import BreakItScene
from .experiments.scene import ExperimentsScene
from .menu import Door, LabScene
from .neuron.scene import OneNeuronScene
from .step.scene import OneStepScene
from .symbols.playing import DrawThisScene
from .symbols.scene import SymbolsScene

NEURON = "oo....... oox...... ...x###.. oo.#####. ooxx#w##o oo.#####. ...x###.. oox...... oo......."
STAIRS = "oo....... oo....... ...oo.... ###oo.... ###...oo. ######oo. ######... ######### #########"

# By the name in `routes.Lab`. The menu numbers them in this order.
ROOMS = {
    "neuron": Door(
        OneNeuronScene,
        "One neuron",
        "Multiply, add, fire",
        "Check one of my neurons' sums. Then switch it off.",
        "blue",
        NEURON,
    ),
    "step": Door(
        OneStepScene,
        "One step",
        "In slow motion",
        "I start out knowing nothing. Watch every move I make.",
        "lime",
        STAIRS,
    ),
    "break": Door(
        BreakItScene,
        "Break it",
        "Turn a 3 into an 8",
        "Shift it, turn it, speckle it. Can you fool me?",
        "pink",
        ICONS["bolt"],
    ),
    "experiments": Door(
        ExperimentsScene,
        "Experiments",
        "Six questions, and every run",
        "Change one thing. Which setting made the difference?",
        "orange",
        ICONS["flask"],
    ),
    "symbols": Door(
        SymbolsScene,
        "Your own symbols",
        "Letters, shapes, runes",
        "Name some symbols and draw a few of each. I'll learn them.",
        "mint",
        ICONS["pencil"],
    ),
}
INNER_ROOMS = {"draw this": DrawThisScene}  # reached from a room, and not from the menu


def open_room(state: AppState, route: routes.Lab) -> Scene:
    """The Lab's menu, if no room is named or the room cannot open."""
    if route.room in INNER_ROOMS:
        return INNER_ROOMS[route.room](state, route)
    if route.room in ROOMS:
        try:
            return ROOMS[route.room].scene(state, route)
        except EXPECTED as error:
            state.message = describe(error)
    return LabScene(state, ROOMS)
