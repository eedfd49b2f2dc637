"""What was written against a release still works: its names, flags, addresses and API."""

import json
import re
import runpy
import subprocess
from importlib import import_module
from inspect import isabstract, isclass
from pathlib import Path

import pytest
from django.conf import settings

from assistant.api.schema import document
from tests.released import compatibility, interface
from tests.released.folders import each, read
from tests.serving import in_process

MAKE_TARGETS = ("run", "test", "test-postgres", "quick", "conformance", "lint", "bench", "screenshots")
DATA_ATTRIBUTES = ("opens", "panel", "queues", "term", "box", "sheet", "glides")


@each("python.json")
def test_every_python_name_is_there_and_takes_the_same_arguments(file):
    broken = {module: list(compatibility.in_module(module, names)) for module, names in read(file).items()}
    assert {module: faults for module, faults in broken.items() if faults} == {}


@each("python.json")
def test_no_subclass_has_to_write_a_method_that_is_new(file):
    for module, names in read(file).items():
        for name in (name for name in names if "." not in name):
            if isclass(cls := getattr(import_module(module), name)) and isabstract(cls):
                assert {f"{name}.{method}" for method in cls.__abstractmethods__} <= names.keys()


@each("tags.json")
def test_every_template_tag_and_filter_is_there_and_takes_the_same_arguments(file):
    for where, then in read(file).items():
        now = interface.template_tags()[where]
        assert [name for name in then if not compatibility.takes_the_same(then[name], now.get(name))] == []


@pytest.mark.parametrize("name", DATA_ATTRIBUTES)
def test_a_script_reads_each_attribute_that_a_games_templates_can_use(name):
    scripts = "".join(file.read_text() for file in (settings.ASSETS_DIR / "static/js").rglob("*.js"))
    assert re.search(rf"\[data-{name}\]|dataset(\.|: {{[\w, ]* ){name}\b", scripts)


@each("commands.json")
def test_every_command_takes_the_same_flags(file):
    now = interface.commands()
    broken = {
        name: list(compatibility.in_command(then, now.get(name, {}))) for name, then in read(file).items()
    }
    assert {name: faults for name, faults in broken.items() if faults} == {}


def test_json_output_has_the_same_fields(db, tmp_path):
    def shape(*args):
        return {name: type(value) for name, value in json.loads(in_process(*args, "--json").stdout).items()}

    (file := tmp_path / "plays.csv").write_text("Date,Game,Ana\n2024-01-31,Go,3\n")
    counts = dict.fromkeys(("added", "updated", "unchanged"), int)
    assert shape("new-group", "Club").items() >= {"group": str, "token": str, "url": str}.items()
    assert (
        shape("import", file, "--group", "Club").items()
        >= (counts | {"group": str, "problems": list, "id": str}).items()
    )


def test_the_environment_is_read_by_the_same_names(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLESIDE_DATA", str(tmp_path))
    monkeypatch.setenv("TABLESIDE_URL", "https://games.example.org")
    monkeypatch.setenv("TABLESIDE_NEW_GROUPS", "closed")
    monkeypatch.setenv("TABLESIDE_BACKUPS", "3")
    monkeypatch.setenv("DATABASE_URL", "postgresql:///games")
    read_anew = runpy.run_path(import_module("assistant.settings").__file__)
    names = ("DATA_DIR", "PUBLIC_URL", "TAKES_NEW_GROUPS", "BACKUPS_KEPT")
    assert [read_anew[name] for name in names] == [tmp_path.resolve(), "https://games.example.org", False, 3]
    assert read_anew["DATABASES"]["default"]["NAME"] == "games"


def test_every_make_target_is_there():
    root = Path(__file__).parents[2]
    planned = subprocess.run(["make", "--dry-run", *MAKE_TARGETS], cwd=root, capture_output=True, text=True)
    assert planned.returncode == 0, planned.stderr
    assert "Nothing to be done" not in planned.stdout


@each("routes.json")
def test_every_address_is_there(file):
    assert set(read(file)) - set(interface.routes()) == set()


@each("openapi.json.gz")
def test_the_api_has_only_been_added_to(file):
    assert list(compatibility.in_openapi(read(file), json.loads(json.dumps(document())))) == []
