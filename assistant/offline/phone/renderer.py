"""Renders templates with Django's engine alone, and loads each game when it is first played."""

import json
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from django.apps import AppConfig, apps
from django.conf import settings
from django.template import Context, Engine, Library, Origin, TemplateDoesNotExist
from django.template.loaders.base import Loader
from django.utils import translation

from assistant.engine import i18n, registry
from assistant.engine.game import Game

ROOT = Path(__file__).parents[3]  # The bundle's zip, or the folder that it was unpacked into.

BUILTINS = ["django.templatetags.i18n", "django.templatetags.l10n", "assistant.web.components"]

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
    return str(_read_bytes(name), "utf-8")


def _read_bytes(name: str) -> bytes:
    loader: Any = __spec__.loader
    return bytes(loader.get_data(str(ROOT / name)))


def set_language(language: str) -> None:
    """Call it before anything is rendered. Without it, Django's translations are not even loaded."""
    folder = Path(mkdtemp())  # gettext cannot read from a zip.
    for code in {i18n.ENGLISH, language}:
        catalog = folder / translation.to_locale(code) / "LC_MESSAGES" / "django.mo"
        catalog.parent.mkdir(parents=True)
        catalog.write_bytes(_read_bytes(f"locale/{code}.mo"))
    settings.configure(LANGUAGE_CODE=i18n.ENGLISH, LOCALE_PATHS=[folder], USE_TZ=False)
    apps.populate([])
    translation.activate(language)
    i18n.install(translation)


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
    return Engine(loaders=loaders, builtins=BUILTINS, libraries={"static": __name__})


def render(template: str, /, **context: Any) -> str:
    return _engine().get_template(template).render(Context(context, use_l10n=False))


def game_slugs() -> list[str]:
    return list(_manifest()["apps"])


@cache
def load_game(slug: str) -> Game[Any]:
    AppConfig.create(_manifest()["apps"][slug]).ready()
    return registry.find(slug)
