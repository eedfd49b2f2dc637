"""Template tags that load a script with what it imports, and give scripts their translations."""

import json
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog

from assistant.engine.i18n import ENGLISH

IMPORT = re.compile(r'^import .*"(.+)";$', re.MULTILINE)
ANY_IMPORT = re.compile(r'"(\.\.?/[\w/.-]+\.js)"')  # Also those that are loaded later.

register = Library()


@register.simple_tag
@cache
def module_script(name: str) -> SafeString:
    """A script, with preloads for all that it imports. Otherwise each level of imports costs a round trip."""
    imported = _with_imports(name, IMPORT)[1:]
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', ([static(it)] for it in imported))
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)


@register.simple_tag
@cache
def script_catalog(language: str, only_for: str = "") -> str:
    """It is in the page, so that a page that was cached for offline use has it too.

    A page with one script can name it, to leave out the strings that it cannot need.
    """
    if language == ENGLISH:
        return ""
    view = JavaScriptCatalog()
    view.translation = DjangoTranslation(language, domain="djangojs")
    catalog = view.get_catalog()
    if only_for:
        source = "".join(map(_source, _with_imports(only_for, ANY_IMPORT)))
        catalog = {text: translated for text, translated in catalog.items() if f'"{text}"' in source}
    return json_script(catalog, "catalog", _CompactEncoder)


def _with_imports(name: str, pattern: re.Pattern[str]) -> list[str]:
    found = [name]
    for module in found:
        for path in pattern.findall(_source(module)):
            if (imported := posixpath.normpath(posixpath.join(module, "..", path))) not in found:
                found.append(imported)
    return found


def _source(name: str) -> str:
    return (Path(settings.ASSETS_DIR) / "static" / name).read_text("utf-8")


class _CompactEncoder(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        options.update(ensure_ascii=False, separators=(",", ":"))
        super().__init__(**options)
