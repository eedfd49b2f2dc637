"""Template tags for inline SVG (icons and QR codes), stylesheets, scripts and the release hash."""

import posixpath
import re
from functools import cache
from pathlib import Path

import segno
from django.conf import settings
from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from assistant.web.icons import icon_files
from assistant.web.release import release

IMPORT = re.compile(r'^import .*"(.+)";$', re.MULTILINE)

register = Library()
register.simple_tag(release)


@register.simple_tag
@cache
def icon_sprite(slug: str) -> SafeString:
    """The shared icons and that game's, as an inline sprite, so that no screen waits for an icon to load."""
    files = [file for file in icon_files().values() if file.parent.name in ("icons", slug)]
    shapes = {file.stem: re.sub(r"</?svg[^>]*>", "", file.read_text()).strip() for file in files}
    symbols = "".join(
        f'<symbol id="i-{name}" viewBox="0 0 24 24">{art}</symbol>' for name, art in shapes.items()
    )
    return mark_safe(f'<svg class="sprite" aria-hidden="true">{symbols}</svg>')


@register.simple_tag
def game_stylesheet(slug: str) -> SafeString:
    """A link to static/games/SLUG.css, if the game has one. Only that game's pages load it."""
    name = f"games/{slug}.css"
    exists = (Path(settings.ASSETS_DIR) / "static" / name).is_file()
    return format_html('<link rel="stylesheet" href="{}">', static(name)) if exists else SafeString()


@register.simple_tag
@cache
def module_script(name: str) -> SafeString:
    """A script, with preloads for all that it imports. Otherwise each level of imports costs a round trip."""
    preloads = format_html_join(
        "", '<link rel="modulepreload" href="{}">', ([static(it)] for it in _imports(name))
    )
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)


def _imports(name: str) -> list[str]:
    source = (Path(settings.ASSETS_DIR) / "static" / name).read_text("utf-8")
    direct = [posixpath.normpath(posixpath.join(name, "..", path)) for path in IMPORT.findall(source)]
    return list(dict.fromkeys([*direct, *(deeper for module in direct for deeper in _imports(module))]))


@register.filter(is_safe=True)
def without_ids(html: str) -> str:
    """For parts of a screen that are shown as pictures, where the same part may appear twice."""
    return re.sub(r'\sid="[^"]*"', "", html)


@register.simple_tag
def qr_code(url: str, label: str) -> SafeString:
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(svg))
