import ast
import gzip
import hashlib
import sys

import pytest

from nn.digits.shipped import DATA_FOLDER, ROOT
from scripts import make_small_set

# A part may import only from those on the lines below its own.
ORDER = [
    ["main"],
    ["game.cli"],
    ["game.app"],
    ["game.screens"],
    ["game.scenes"],
    ["game.ui", "game.rules", "game.services"],
    ["nn.digits"],
    ["nn"],
]
RANKS = {part: rank for rank, parts in enumerate(ORDER) for part in parts}


def imports(path):
    package = path.relative_to(ROOT).parent.parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = [*base, *(node.module.split(".") if node.module else ())]
            yield from ([*module, alias.name] for alias in node.names)


def part_of(name):
    """The part in ORDER that a module belongs to; None for another project's."""
    return next((part for part in (".".join(name[:2]), name[0]) if part in RANKS), None)


def packages_used_in(folder):
    """By each file below `folder`, leaving out the standard library."""
    paths = (ROOT / folder).rglob("*.py")
    return {path: {name[0] for name in imports(path)} - sys.stdlib_module_names for path in paths}


def test_nn_is_numpy_and_the_standard_library():
    assert set().union(*packages_used_in("nn").values()) == {"nn", "numpy", "PIL"}


def test_only_the_pictures_folder_imports_pillow():
    used = packages_used_in("nn") | packages_used_in("game")
    users = {path.parent for path, packages in used.items() if "PIL" in packages}
    assert users == {ROOT / "nn" / "digits" / "pictures"}


@pytest.mark.parametrize("folder", ["game/rules", "game/services"])
def test_rules_and_services_are_free_of_pygame(folder):
    used = packages_used_in(folder)
    assert used
    assert [path for path, packages in used.items() if "pygame" in packages] == []


def test_imports_run_one_way():
    for path in [ROOT / "main.py", *(ROOT / "game").rglob("*.py"), *(ROOT / "nn").rglob("*.py")]:
        here = part_of(path.relative_to(ROOT).with_suffix("").parts)
        assert here or path == ROOT / "game" / "__init__.py", f"{path} has no place in ORDER"
        for name in imports(path):
            there = part_of(name)
            assert there in (None, here) or RANKS[there] > RANKS[here], (path, name)


def test_a_scene_shares_only_the_common_parts_and_its_own_folder():
    for path in (ROOT / "game" / "scenes").rglob("*.py"):
        for name in imports(path):
            if name[:2] == ["game", "scenes"]:
                assert name[2] in ("parts", *path.parent.parts[-2:]), (path, name)


def test_the_top_folders_are_not_heaps():
    assert [path.name for path in ROOT.glob("*.py")] == ["main.py"]
    assert len(list((ROOT / "nn" / "digits").glob("*.py"))) <= 1 + 7  # __init__.py, and seven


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
    data = gzip.decompress((DATA_FOLDER / f"{name}-ubyte.gz").read_bytes())
    assert hashlib.md5(data).hexdigest() == md5


def test_the_small_set_is_what_its_script_makes(tmp_path):
    make_small_set.write(tmp_path)
    for name, rows in (("digits_train.csv", 1041), ("digits_test.csv", 100)):
        lines = (tmp_path / name).read_text().splitlines()
        assert lines == (DATA_FOLDER / name).read_text().splitlines()
        assert len(lines) == rows
