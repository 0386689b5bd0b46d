"""Every screen, each state that the games pass through, and the way to each."""

from game.rules.practice import quiz
from game.rules.practice.backwards import mirrored
from game.rules.practice.feedback import Step
from game.rules.practice.ladder import FACTS
from game.scenes.lab.rooms import ROOMS
from game.services.symbol_examples import new_example
from nn.digits.synthetic.handwriting import model_digit
from nn.work import finish


def place_of(player):
    """The screen, and what its game is doing."""
    scene = player.scene
    for name in ("storm", "challenge", "quiz"):
        if game := getattr(scene, name, None):
            return (
                f"{player.screen} {'RETRY' if getattr(game, 'can_retry', 0) else game.phase.name}"
            )
    if player.screen == "Writing":
        return f"Writing {scene.writing.task[1].name}"
    return player.screen + (f" {scene.mode.name}" if player.screen == "Results" else "")


def hurry(player, arrived, nudge=lambda scene: None):
    """Time passes, with few frames drawn."""

    def step():
        for _ in range(50):
            if not arrived() and player.scene.next is None:
                nudge(player.scene)
                player.scene.update(0.2)
        return arrived()

    if not step():
        player.wait_for(step)
    player.frame()


def until(place, nudge=lambda scene: None):
    return lambda player, rng: hurry(player, lambda: place_of(player) == place, nudge)


def in_storm(phase, at_boss=False, nudge=lambda run: None):
    """In any world, with the upgrades that lead to it."""

    def arrive(player, rng):
        player.scene.go(player.app.route._replace(stage=rng.randrange(phase == "CHOOSING", 5)))
        player.frame()
        run = player.scene.storm
        while run.offer and phase != "CHOOSING":
            run.choose(rng.choice(run.offer))
        run.wave = len(run.world.waves) if at_boss else rng.randrange(len(run.world.waves))
        until(f"Storm {phase}", lambda scene: nudge(run))(player, rng)

    return arrive


def lose(run):
    run.fight.hearts = 0


def write(strokes):
    """The answer is made a 3, which has a back."""

    def arrive(player, rng):
        player.scene.quiz.fact = FACTS["1 + 2"]
        player.trace(strokes, pace=999)
        hurry(player, lambda: place_of(player) != "Quiz ASKING")

    return arrive


def at_step(step):
    def arrive(player, rng):
        player.scene.writing.done = list(Step).index(step)
        player.frame()

    return arrive


def a_miss(player, rng):
    until("Challenge DRAWING")(player, rng)
    player.draw((player.scene.challenge.prompt.answer + 1) % 10)


def a_hit(player, rng):
    player.scene.storm.fight.score = 100


def a_lesson(player, rng):
    def give_up(scene):
        is_explaining = scene.quiz.phase is quiz.Phase.EXPLAINING
        scene.quiz.go_on() if is_explaining else scene.quiz.submit()

    player.press("Enter")
    until("Results practice", give_up)(player, rng)


def two_symbols(player, rng):
    for digit in (1, 2):
        finish(player.scene.symbols.add(new_example(model_digit(digit), f"sign {digit}")))
    player.scene.train()
    player.wait_for(lambda: player.scene.symbols.model)


def name_of(scene):
    return scene.__name__.removesuffix("Scene")


def skip(scene):
    scene.challenge.skip()


ROOM_KEYS = {name_of(room.scene): ["B", str(key)] for key, room in enumerate(ROOMS.values(), 1)}
STORM, QUIZ = ["5", "Enter"], ["P", "3", "Enter"]
# From the menu to a screen: keys, and things to do. Then how to bring about any state.
WAYS = {
    "Menu": ([],),
    "Welcome": (["S", "H"],),
    "FreeDraw": (["F"],),
    "Challenge COUNT_IN": (["4"],),
    "Challenge DRAWING": (["3"], until("Challenge DRAWING")),
    "Challenge SHOWING": (["2"], until("Challenge SHOWING", skip)),
    "Challenge CLOSING": (["1"], until("Challenge CLOSING", skip)),
    "StormMap": (["5"],),
    "Storm CHOOSING": (STORM, in_storm("CHOOSING")),
    "Storm BANNER": (STORM, in_storm("BANNER")),
    "Storm WAVE": (STORM, in_storm("WAVE")),
    "Storm BOSS": (STORM, in_storm("BOSS", True)),
    "Storm CLEARED": (STORM, in_storm("CLEARED", True, lambda run: run.field.creatures.clear())),
    "Storm FALLEN": (STORM, in_storm("FALLEN", False, lose)),
    "Storm RETRY": (STORM, in_storm("RETRY", True, lose)),
    "Results daily": (["4", a_miss, until("Results daily")],),
    "Results storm": ([*STORM, a_hit, "Esc", "Esc"],),
    "Results practice": (["P", "3", a_lesson],),
    "Records": (["H"],),
    "Retrain": (["R"],),
    "Training": (["R", "Enter"],),
    "Report": (["R", "5", "Enter", until("Report")],),
    "Models": (["M"],),
    "Handwriting": (["L"],),
    "Dictation": (["L", "Enter"],),
    "Options": (["S"],),
    "Lab": (["B"],),
    **{name: (keys,) for name, keys in ROOM_KEYS.items()},
    "DrawThis": ([*ROOM_KEYS["Symbols"], two_symbols, "P"],),
    "Players": (["W"],),
    "Ladder": (["P"],),
    **{f"Writing {step.name}": (["P", "Enter"], at_step(step)) for step in Step},
    "Quiz ASKING": (["P", "5", "Enter"],),
    "Quiz RIGHT": (QUIZ, write(model_digit(3))),
    "Quiz BACKWARDS": (QUIZ, write(mirrored(model_digit(3)))),
    "Quiz EXPLAINING": (QUIZ, write(model_digit(7))),
}
