"""Where things are: what ships with the program, and what belongs to the user."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


def user_path() -> Path:
    return Path(os.environ.get("DIGIT_DASH_HOME") or "~/.digit-dash").expanduser().absolute()
