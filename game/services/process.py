"""What our own processes set for themselves, and a library may not set for its host."""

import signal
import warnings

import numpy as np


def set_up() -> None:
    # On Apple's M4, the matrix library raises floating-point flags though its results are right.
    warnings.filterwarnings("ignore", ".* encountered in (matmul|dot)", RuntimeWarning)
    # glibc hands freed arrays back to the system, and the next step pays to get them again. Once
    # it has seen a block this large freed, it keeps the smaller ones.
    np.empty(31 << 20, np.uint8)


def set_up_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    set_up()
