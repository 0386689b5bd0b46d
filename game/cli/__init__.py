"""The commands. Results go to standard output; progress and errors go to standard error."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.services.home import Home
from game.services.messages import EXPECTED, describe
from game.services.places import user_folder

from .arguments import parse
from .console import Console


def main(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a file's name can hold anything
    options = parse(arguments)
    console = Console(getattr(options, "json", False))
    home = Home(user_folder())
    try:
        command = import_module(f"{__name__}.{options.command}")
        gc.freeze()  # so that no collection, in the middle of a frame, walks through every module
        gc.enable()
        command.run(options, home, console)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except EXPECTED as error:
        console.note(f"digit-dash: {describe(error)}")
        return 2
    except KeyboardInterrupt:
        console.note("digit-dash: stopped")
        return 130
    finally:
        for notice in home.store.notices:
            console.note(f"digit-dash: {notice}")
    return 0
