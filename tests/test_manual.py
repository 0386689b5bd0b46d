import subprocess
import sys

import pytest

from nn.digits.shipped import ROOT
from tests import manual

# An install puts the whole tree in a package of this name. installed.py tries the real thing.
AS_INSTALLED = f"""
import sys, types
sys.modules["digit_dash"] = types.ModuleType("digit_dash")
sys.modules["digit_dash"].__path__ = [{str(ROOT)!r}]
"""


@pytest.mark.parametrize("page", manual.CHECKS)
def test_the_examples_run(page, mnist, tmp_path):
    manual.write_files(tmp_path, mnist)
    (tmp_path / "example.py").write_text(AS_INSTALLED + manual.script(page), encoding="utf-8")
    command = [sys.executable, "example.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
