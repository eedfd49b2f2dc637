"""Template tags and filters that are built into every template.

Phones run this module too, so it uses no request, settings, database or django.forms.
"""

import json
import re
from collections.abc import Hashable
from functools import lru_cache

from django.template import Context, Engine, Library
from django.template.base import Node, Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from assistant.engine import i18n, registry
from assistant.engine.ui.controls import Tap

# Numbers and words that a narrow column would split. Scripts written without spaces may break anywhere.
LONG_WORD = re.compile(r"[-−\d][\d.]{2,}|\b[A-Za-zÀ-ԯ]{6,14}\b")
LONGEST_FITTED = 14  # app.css has a class for each length up to this.
PLAIN_STRING = re.compile(r"""translate ("[^"]*"|'[^']*')""")

register = Library()
register.filter("lowercase", i18n.lowercase)


@register.filter
def translated(value: object) -> str:
    """Goes before a filter that would keep only a message's English."""
    return i18n.translate(str(value))


@register.filter
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    """`{{ "undo"|icon }}` draws undo.svg, from the sprite in the page."""
    return format_html('<svg class="i" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.filter
def fit(text: str) -> str:
    """`{{ total|fit }}` shrinks the text until its longest number or word fits its column on one line."""
    text = i18n.translate(text)
    if not (length := max(map(len, LONG_WORD.findall(text)), default=0)):
        return text
    markup = '<span class="fit"><span class="length-{}">{}</span></span>'
    return format_html(markup, min(length, LONGEST_FITTED), text)


@register.filter
def accent(slug: str) -> str:
    """The class that gives an element that game's colour."""
    return f"accent-{registry.find(slug).accent}"


@register.filter
@lru_cache(maxsize=4096)
def sends(tap: Tap) -> SafeString:
    """`<button {{ tap|sends }}>` makes the button submit that tap through the table's shared form."""
    dimmed = "" if tap.legal else mark_safe(' aria-disabled="true"')
    return format_html('form="tap" name="{}" value="{}"{}', tap.name, tap.value, dimmed)


@register.filter
def table_action(type: str) -> Tap:
    """The tap for an action that needs no seat or arguments."""
    return Tap("action", json.dumps({"type": type}, separators=(",", ":")))


def _language(context: Context) -> str:
    """Kept on the context, because asking Django for it is slow."""
    kept = vars(context)
    language: str = kept.get("language") or kept.setdefault("language", i18n.language())
    return language


class CachedTranslateNode(Node):
    child_nodelists = ()

    def __init__(self, node: Node) -> None:
        self.node = node
        self.by_language: dict[str, str] = {}

    def render(self, context: Context) -> str:
        language = _language(context)
        if language not in self.by_language:
            self.by_language[language] = self.node.render(context)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    """Django's tag, which looks up a plain string only once for each language."""
    node = do_translate(parser, token)
    return CachedTranslateNode(node) if PLAIN_STRING.fullmatch(token.contents) else node


@register.simple_tag(takes_context=True)
def part(context: Context, template: str, it: Hashable) -> SafeString:
    """Renders `it`, a frozen view model, with a template that sees nothing else. The HTML is cached.

    Most of a screen is unchanged by a tap. Without the cache, a tap costs 1.4 to 2.4 times as much.
    Two pads can have the same English and different translations, so a table's `pad_slug` is in the key.
    """
    assert context.template
    return _render_part(context.template.engine, template, it, _language(context), context.get("pad_slug"))


@lru_cache(maxsize=1536)  # About 8 MB.
def _render_part(
    engine: Engine, template: str, it: Hashable, language: str, pad_slug: str | None
) -> SafeString:
    context = Context({"it": it, "pad_slug": pad_slug}, use_l10n=False)
    html = engine.get_template(template).render(context)
    return mark_safe("\n".join(filter(None, (line.strip(" ") for line in html.split("\n")))))
