"""The commands. Results go to standard output; progress and errors go to standard error."""

import gc
from collections.abc import Sequence
from importlib import import_module

from game.services import process
from game.services.messages import EXPECTED, describe
from game.services.places import user_path
from game.services.user_folder import UserFolder

from .arguments import parse
from .console import Console, ReaderGoneError
from .inputs import chosen_player


def main(arguments: Sequence[str]) -> int:
    console = Console()
    options = parse(arguments)
    console.as_json = getattr(options, "json", False)
    process.set_up()
    user = UserFolder(user_path())
    try:
        if options.player is not None:
            user.become(chosen_player(user, options.player, may_add=options.command == "play"))
        command = import_module(f"{__name__}.{options.command}")  # only `play` waits for pygame
        gc.freeze()  # so that no collection, in the middle of a frame, walks through every module
        gc.enable()
        command.run(options, user, console)
        console.flush()
    except ReaderGoneError:
        pass
    except EXPECTED as error:
        console.note(f"digit-dash: {describe(error)}")
        return 2
    except KeyboardInterrupt:
        console.note("digit-dash: stopped")
        return 130
    finally:
        for notice in user.store.notices:
            console.note(f"digit-dash: {notice}")
    return 0
