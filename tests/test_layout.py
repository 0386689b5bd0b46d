import ast
import gzip
import hashlib
import sys

import pytest

from game.services.places import DATASET, ROOT
from scripts import make_small_set

RANKS = {"cli": 4, "app": 3, "screens": 3, "window": 3, "scenes": 2}  # the rest of game/ is 1


def imports(path):
    package = path.relative_to(ROOT).parent.parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = [*base, *(node.module.split(".") if node.module else ())]
            yield from ([*module, alias.name] for alias in node.names)


def test_nn_is_numpy_and_the_standard_library():
    used = {name[0] for path in (ROOT / "nn").rglob("*.py") for name in imports(path)}
    assert used - sys.stdlib_module_names == {"nn", "numpy", "PIL"}


def test_imports_run_one_way():
    for path in (ROOT / "game").rglob("*.py"):
        here = path.relative_to(ROOT).with_suffix("").parts[1]
        for name in imports(path):
            assert name[0] != "pygame" or here not in ("rules", "services"), path
            if name[0] == "game" and name[1] != here:
                ours, theirs = RANKS.get(here, 1), RANKS.get(name[1], 1)
                assert ours > theirs or ours == theirs == 3, (path, name)
            if here == "scenes" and name[:2] == ["game", "scenes"]:
                assert name[2] == "parts", (path, name)


@pytest.mark.parametrize(
    ("name", "md5"),
    [
        ("train-images-idx3", "6bbc9ace898e44ae57da46a324031adb"),
        ("train-labels-idx1", "a25bea736e30d166cdddb491f175f624"),
        ("t10k-images-idx3", "2646ac647ad5339dbf082846283269ea"),
        ("t10k-labels-idx1", "27ae3e4e09519cfbb04c329615203637"),
    ],
)
def test_mnist_is_the_standard_one(name, md5):
    data = gzip.decompress((DATASET / f"{name}-ubyte.gz").read_bytes())
    assert hashlib.md5(data).hexdigest() == md5


def test_the_small_set_is_what_its_script_makes(tmp_path):
    make_small_set.write(tmp_path)
    for name, rows in (("digits_train.csv", 1041), ("digits_test.csv", 100)):
        lines = (tmp_path / name).read_text().splitlines()
        assert lines == (DATASET / name).read_text().splitlines()
        assert len(lines) == rows
