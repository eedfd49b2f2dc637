"""Template tags for inline SVG (icons and QR codes), stylesheets and the release hash."""

import re
from functools import cache
from pathlib import Path

import segno
from django.conf import settings
from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from assistant.engine.i18n import _
from assistant.web.icons import icon_files
from assistant.web.release import release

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


@register.filter(is_safe=True)
def without_ids(html: str) -> str:
    """For parts of a screen that are shown as pictures, where the same part may appear twice."""
    return re.sub(r'\sid="[^"]*"', "", html)


@register.simple_tag
def qr_code(url: str, heading: str) -> SafeString:
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    label = _("{heading}: QR code", heading=heading)
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(svg))
