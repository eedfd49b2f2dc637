"""Renders templates with Django's engine alone, and loads each game when it is first played."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.template import Context, Engine, Library, Origin, TemplateDoesNotExist
from django.template.loaders.base import Loader

from assistant.engine import registry
from assistant.engine.game import Game

ROOT = Path(__file__).parents[3]  # The bundle's zip, or the folder that it was unpacked into.

register = Library()


class BundleLoader(Loader):
    """Reads templates as Python reads this module, so that the zip need not be unpacked."""

    def get_template_sources(self, name: str) -> list[Origin]:
        return [Origin(f"templates/{name}", name, self)]

    def get_contents(self, origin: Origin) -> str:
        try:
            return _read(origin.name)
        except OSError:
            raise TemplateDoesNotExist(origin) from None


def _read(name: str) -> str:
    loader: Any = __spec__.loader
    return str(loader.get_data(str(ROOT / name)), "utf-8")


@cache
def _manifest() -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(_read("bundle.json"))
    return manifest


@register.simple_tag
def static(name: str) -> str:
    return str(_manifest()["static"][name])


@cache
def _engine() -> Engine:
    if not settings.configured:
        settings.configure(USE_I18N=False, USE_TZ=False)
    loaders = [("django.template.loaders.cached.Loader", [f"{__name__}.BundleLoader"])]
    return Engine(loaders=loaders, builtins=["assistant.web.components"], libraries={"static": __name__})


def render(template: str, /, **context: Any) -> str:
    return _engine().get_template(template).render(Context(context, use_l10n=False))


def game_slugs() -> list[str]:
    return list(_manifest()["apps"])


@cache
def load_game(slug: str) -> Game[Any]:
    AppConfig.create(_manifest()["apps"][slug]).ready()
    return registry.find(slug)
