"""Every old path and name leads to its new home, on the server and on the phone."""

import ast
import io
import re
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from unittest import mock

import pytest

from assistant.compat.aliases import HOOKS, METHODS, MODULES, NAMES
from assistant.offline.bundle import bundle

ROOT = Path(__file__).parents[2]
MAY_USE_OLD_PATHS = ("assistant/compat/", "tests/compat/", "tests/released/")


def module(path):
    return import_module(f"assistant.{path}")


def named(path):
    where, _, name = path.rpartition(".")
    return getattr(module(where), name)


@pytest.mark.parametrize("old", MODULES)
def test_an_old_module_has_the_objects_of_the_new_one(old):
    public = {name: value for name, value in vars(module(MODULES[old])).items() if not name.startswith("_")}
    kept = {name: value for name, value in public.items() if f"{old}.{name}" not in NAMES}
    assert [name for name, value in kept.items() if getattr(module(old), name) is not value] == []


def test_no_old_module_hides_a_real_one():
    paths = [ROOT / "assistant" / old.replace(".", "/") for old in MODULES]
    assert [it for it in paths if it.with_suffix(".py").exists() or (it / "__init__.py").exists()] == []


def test_importing_an_old_module_keeps_a_function_of_the_same_name_in_its_package(monkeypatch):
    monkeypatch.delitem(sys.modules, module("engine.shapes").__name__)
    monkeypatch.setitem(vars(module("engine")), "shapes", print)
    assert module("engine.shapes").read is named("engine.serialization.from_json")
    assert named("engine.shapes") is print


@pytest.mark.parametrize("old", NAMES)
def test_an_old_name_is_the_new_object(old):
    assert named(old) is named(NAMES[old])


@pytest.mark.parametrize("path", METHODS)
def test_an_old_method_is_the_new_one(path):
    for old, new in METHODS[path].items():
        assert getattr(named(path), old) is getattr(named(path), new)


@pytest.mark.parametrize("path", HOOKS)
def test_a_moved_hook_is_still_on_the_parent_class(path):
    for hook in HOOKS[path]:
        assert getattr(named(path).__base__, hook) is getattr(named(path), hook)


@pytest.mark.parametrize("old", ["engine.shapes.read", "engine.shapes.from_json"])
def test_a_patch_at_an_old_path_reaches_the_new_module_until_it_ends(old):
    new = "engine.serialization.from_json"
    original = named(new)
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(f"assistant.{old}", print)
        with mock.patch(f"assistant.{old}", repr):
            assert named(new) is repr
        assert named(new) is print
    assert named(new) is original


@pytest.mark.parametrize("path", ["engine.shapes.nothing", "engine.turns.nothing"])
def test_a_name_that_never_existed_is_still_an_error(path):
    with pytest.raises(AttributeError, match="nothing"):
        named(path)


def test_old_paths_import_from_the_phones_bundle_alone(tmp_path):
    zipfile.ZipFile(io.BytesIO(bundle())).extractall(tmp_path)
    on_phone = ("engine.", "games.")
    lines = [f"import assistant.{old}" for old in MODULES if old.startswith(on_phone)]
    names = [old.rpartition(".") for old in NAMES if old.startswith(on_phone)]
    lines += [f"from assistant.{where} import {name}" for where, _, name in names]
    program = "\n".join(["import sys", f"sys.path.insert(0, {str(tmp_path)!r})", *lines])
    # -I and -S hide the checkout and the installed packages.
    run = subprocess.run([sys.executable, "-I", "-S", "-c", program], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def old_paths_in(source):
    """Those that it imports, or spells out in a string as `monkeypatch.setattr` and the settings do."""
    paths = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            paths += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            paths += [f"{node.module}.{each.name}" for each in node.names]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            paths += re.findall(r"\bassistant(?:\.\w+)+", node.value)
    return [path for path in paths if is_old(path)]


def is_old(path):
    package, *parts = path.split(".")
    prefixes = (".".join(parts[: count + 1]) for count in range(len(parts)))
    return package == "assistant" and any(each in MODULES or each in NAMES for each in prefixes)


@pytest.mark.parametrize(
    "source",
    [
        "import assistant.engine.shapes",
        "from assistant.engine import shapes",
        "from assistant.engine.shapes import from_json",
        "from assistant.engine.turns import Chance",
        "patch('assistant.engine.shapes.read')",
    ],
)
def test_each_way_to_use_an_old_path_is_noticed(source):
    assert old_paths_in(source)


def test_the_project_uses_no_old_path():
    folders = ("assistant", "benchmarks", "scripts", "tests")
    files = {file.relative_to(ROOT).as_posix(): file for it in folders for file in (ROOT / it).rglob("*.py")}
    ours = {name: file for name, file in files.items() if not name.startswith(MAY_USE_OLD_PATHS)}
    found = {name: old_paths_in(file.read_text("utf-8")) for name, file in ours.items()}
    assert {name: paths for name, paths in found.items() if paths} == {}
