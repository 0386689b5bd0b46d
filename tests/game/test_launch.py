"""What the launch waits for."""

import os
import subprocess
import sys

import pytest

from nn.digits.shipped import ROOT

FIRST_FRAME = """
import sys, main
from game.ui.window import Window
Window.show = lambda window: sys.exit(print(*sys.modules))
main.main()
"""
LATER = {
    *("multiprocessing", "PIL", "game.scenes.lab.rooms", "game.scenes.play.storm.game"),
    *("nn.digits.training", "nn.digits.formats.finding"),
}


@pytest.mark.parametrize("arguments", [[], ["play", "draw"]])
def test_the_first_frame_waits_for_no_training_formats_or_other_screens(arguments, folder):
    output = subprocess.check_output(
        [sys.executable, "-c", FIRST_FRAME, *arguments],
        cwd=ROOT,
        env=os.environ | {"DIGIT_DASH_HOME": str(folder)},
        text=True,
    )
    assert "game.app" in output.split()
    assert not LATER.intersection(output.split())
