"""Tags for the templates that are printed. Lengths are in millimetres."""

import re
from pathlib import Path

from django.conf import settings
from django.template import Library
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from assistant.engine.i18n import translate
from assistant.engine.paper import Box
from assistant.printing.marks import Mark
from assistant.web.icons import icon_files

register = Library()
register.filter("translated", translate)

INK, ACCENT = "1f2a37", "0b6b7a"


@register.filter
def at(box: Box, type_size: float | None = None) -> SafeString:
    """`<div {{ box|at }}>` places an element. `{{ box|at:3 }}` also centres a line of 3 mm type in it."""
    style = f"position:absolute;left:{box.left:.3f}mm;top:{box.top:.3f}mm;"
    style += f"width:{box.width:.3f}mm;height:{box.height:.3f}mm"
    if type_size:
        style += f";font-size:{type_size:.3f}mm;line-height:{box.height:.3f}mm;white-space:nowrap"
    return format_html('style="{}"', style)


@register.filter(name="type")
def type_size(size: float) -> SafeString:
    """`<p {{ 3|type }}>` is set in 3 mm type."""
    return format_html('style="font-size:{}mm"', f"{size:.3f}")


@register.simple_tag
def icon(name: str, box: Box | None = None, colour: str = INK) -> SafeString:
    """The icon of that name, in `box` or else in the line of text. `colour` is its currentColor."""
    place = at(box) if box else mark_safe('class="i"')
    file = icon_files()[name].relative_to(Path(settings.ASSETS_DIR) / "static").as_posix()
    return format_html('<img src="static:{}?{}" alt="" {}>', file, colour, place)


def in_greys(html: str) -> str:
    """Switches every icon to greyscale, for the ink-saver. Users' text is escaped, so cannot match."""
    return re.sub(r'(<img src="static:[^"]+)"', r'\1-grey"', html)


@register.simple_tag
def game_icon(slug: str) -> SafeString:
    """The game's icon, or nothing if it has none."""
    return icon(f"game-{slug}", colour=ACCENT) if f"game-{slug}" in icon_files() else SafeString()


@register.simple_tag
def stylesheet(name: str) -> SafeString:
    """Inlines the CSS file of that name among the templates, if there is one."""
    file = Path(settings.ASSETS_DIR) / "templates" / name
    return mark_safe(f"<style>{file.read_text(encoding='utf-8')}</style>" if file.is_file() else "")


@register.filter
def marked(mark: Mark) -> SafeString:
    """Renders a `Mark`. A page can hold hundreds, and a template would be too slow."""
    style = f"left:{mark.box.left:.3f}mm;top:{mark.box.top:.3f}mm;"
    style += f"width:{mark.box.width:.3f}mm;height:{mark.box.height:.3f}mm;font-size:{mark.size:.3f}mm"
    if mark.qr:
        svg = '<svg class="mk" style="{}" viewBox="0 0 {} {}"><path d="{}"/></svg>'
        return format_html(svg, style, mark.modules, mark.modules, mark.qr)
    if mark.icon:
        name = f"game-{mark.icon}"
        return icon(name, mark.box, ACCENT) if name in icon_files() else SafeString()
    inside = "<br>".join(map(escape, mark.lines)) + "".join(map(marked, mark.inner))
    kinds = "".join(f" mk-{kind}" for kind in mark.kind.split())
    return format_html('<div class="mk{}" style="{}">{}</div>', kinds, style, mark_safe(inside))
