"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.services.messages import printable

COMMANDS = {
    "play": "open the game",
    "train": "train a model, and add it to the shelf",
    "evaluate": "measure a model's accuracy",
    "classify": "read the digits and numbers in files",
}
MODEL = "a name on the shelf, or a model file (default: the model in use)"
BASE = f"what recipe personal starts from: {MODEL}"
DATA = "a CSV, IDX, .npz or drawings file, a picture, or a folder or zip of them"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


def seed(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError("a seed cannot be negative")
    return int(text)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    parser = Parser(
        prog="digit-dash",
        description="Draw a digit, and a neural network reads it. With no command: the menu.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:  # so that no command loads what only another's options need
            _add_options(command, name)
    return parser.parse_args(arguments)


def _add_options(command: argparse.ArgumentParser, name: str) -> None:
    add = command.add_argument
    add("--player", metavar="NAME", help="default: whoever played last")
    add("--model", metavar="M", help=BASE if name == "train" else MODEL)
    if name == "play":
        from game.rules.modes import all_modes

        add("mode", nargs="?", choices=["draw", *all_modes()], help="skip the menu")
        add("--seed", type=seed, metavar="N", help="repeatable prompts; not ranked")
        add("--retrain", action="store_true", help="train a new model first")
        return
    add("--json", action="store_true", help="print one JSON object a line")
    add("--figures", type=Path, metavar="DIR", help="write PNG figures here")
    add("--force", action="store_true", help="replace files that exist")
    if name == "classify":
        add("paths", type=Path, nargs="+", metavar="PATH", help=DATA)
        add("--csv", action="store_true", help="print the answers as CSV")
        return
    add("--data", type=Path, metavar="PATH", help=f"{DATA} (default: MNIST)")
    add("--light", action="store_true", help="draw the figures on white, for print")
    if name == "train":
        from .train_options import add_options

        add("--seed", type=seed, default=0, metavar="N", help="default: 0")
        add_options(command)
