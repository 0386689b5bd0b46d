"""Where things are: what ships with the program, and what belongs to the user."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
DATASET = ROOT / "digits_dataset"
SHIPPED_MODEL = ASSETS / "best.npz"


def user_folder() -> Path:
    return Path(os.environ.get("DIGIT_DASH_HOME") or "~/.digit-dash").expanduser().absolute()
