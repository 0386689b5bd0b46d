"""Digit Dash. Run `python main.py` to play, or `python main.py --help` for the other commands."""

import gc
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> None:
    sys.path.insert(0, str(ROOT))
    # These are read once, on import. nn/cores.py says why the matrix library gets one thread.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # pygame can do without this, and where it finds it, the launch takes a third longer.
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        gc.disable()  # a tenth of the launch: imports leave no garbage. `cli` turns it on again.
        from game import cli

        sys.exit(cli.main(sys.argv[1:]))
    except ModuleNotFoundError as error:
        sys.exit(f"digit-dash: {error}; run: python -m pip install -r requirements.txt")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
