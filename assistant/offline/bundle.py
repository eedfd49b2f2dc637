"""Builds the zip that a phone runs in Pyodide: the server's rules and templates, and their libraries."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import django.conf
from django.apps import apps
from django.conf import settings
from django.utils.translation import to_locale

from assistant.engine import registry
from assistant.engine.i18n import ENGLISH
from assistant.offline.precache import static_files

# Modules and packages. Each comes with the __init__.py of the packages above it.
OWN_MODULES = (
    "assistant.compat",
    "assistant.engine",
    "assistant.offline.phone",
    "assistant.tables.dialog_content",
    "assistant.tables.forms",
    "assistant.tables.seating_plan",
    "assistant.web.components",
)
LIBRARIES = ("asgiref", "attr", "attrs", "cattrs", "django", "simpleeval", "typing_extensions")
UNUSED = re.compile(r"django/(contrib|test|conf/locale/\w+|core/management|db/\w+|forms)/|cattrs/preconf/")


@cache
def bundle() -> bytes:
    game_apps = {game.slug: _app_of(type(game).__module__) for game in registry.games()}
    files = {
        name: file
        for module in (*OWN_MODULES, *game_apps.values(), *LIBRARIES)
        for name, file in _files(module)
    }
    assets = Path(settings.ASSETS_DIR)
    files |= {file.relative_to(assets).as_posix(): file for file in (assets / "templates").rglob("*.html")}
    contents = {name: file.read_bytes() for name, file in files.items() if not UNUSED.match(name)}
    for code, _ in settings.LANGUAGES:
        folder = (
            Path(django.conf.__file__).with_name("locale") if code == ENGLISH else settings.LOCALE_PATHS[0]
        )
        contents[f"locale/{code}.mo"] = Path(folder, to_locale(code), "LC_MESSAGES/django.mo").read_bytes()
    contents["bundle.json"] = json.dumps({"apps": game_apps, "static": static_files()}).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:  # It is compressed whole when sent, which is smaller.
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name])
    return packed.getvalue()


def _app_of(module: str) -> str:
    app = apps.get_containing_app_config(module)
    assert app, f"{module} is in no installed app."
    return app.name


def _files(module: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(module)
    assert spec
    assert spec.origin
    origin, is_package = Path(spec.origin), spec.submodule_search_locations is not None
    root = origin.parents[module.count(".") + is_package]
    above = [folder / "__init__.py" for folder in origin.parents if root in folder.parents]
    within = origin.parent.rglob("*.*") if is_package else [origin]
    for file in (*above, *within):
        if file.suffix in (".py", ".json") and file.is_file():
            yield file.relative_to(root).as_posix(), file
