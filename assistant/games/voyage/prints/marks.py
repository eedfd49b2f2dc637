"""Effects, costs and scores as rows of icons. They are measured here, so that they fit whatever the font."""

from assistant.engine import Refusal
from assistant.engine.i18n import _, localize
from assistant.engine.paper import SMALLEST_TYPE, Box, Element, Icon, Shape
from assistant.games.voyage.pieces import Bundle, Effect
from assistant.games.voyage.screen.glyphs import Glyph, picture

SMALLEST_ICON = 2.0
DIGIT = 0.7  # Of the type size, in the widest common font.
ARROW = 0.6  # Of an icon's width. The rest of that one is blank.
SPACE = 0.22  # Of an icon's width.


def note(box: Box, kind: str, text: str) -> Shape:
    """Text in the smallest type."""
    return Shape(box, kind, text, SMALLEST_TYPE)


def key_icon(name: str, box: Box) -> Icon:
    """A grey icon that says what the value beside it is."""
    return Icon(name, box, "66727f")


def fits(shown: Effect | Bundle, width: float) -> bool:
    return _width(picture(shown).glyphs, SMALLEST_ICON) <= width


def blank(box: Box) -> list[Element]:
    """A blank in which to write a value that the edition lacks."""
    return [Shape(box, "gap"), note(Box(box.left + 0.5, box.top, 2, box.height), "query", "?")]


def strip(shown: Effect | Bundle | None, box: Box, what: str, align: float = 0) -> list[Element]:
    """Its icons in a row, as large as `box` allows. `align` runs from 0, the left, to 1, the right."""
    if shown is None:
        return blank(box)
    glyphs, icon = picture(shown).glyphs, box.height
    if not fits(shown, box.width):
        needed = _width(glyphs, SMALLEST_ICON)
        raise Refusal(
            "does_not_fit",
            _(
                "{what} needs {needed} mm to be legible, and there are {width} mm.",
                what=what,
                needed=localize(f"{needed:.1f}"),
                width=localize(f"{box.width:.1f}"),
            ),
        )
    while _width(glyphs, icon) > box.width:
        icon = max(SMALLEST_ICON, icon - 0.1)
    marks: list[Element] = []
    left = box.left + (box.width - _width(glyphs, icon)) * align
    for glyph in glyphs:
        count, art = _glyph_widths(glyph, icon)
        if glyph.count:
            marks.append(Shape(Box(left, box.top, count, box.height), "count", glyph.count, _type_size(icon)))
        marks.append(Icon(glyph.icon, Box(left + count, box.top, art, box.height).square(icon)))
        left += count + art + SPACE * icon
    return marks


def stars(points: int | None, box: Box, align: float = 0.5) -> list[Element]:
    """A score. Unlike a bundle, it shows its number even when that is 0 or 1."""
    icon, size = box.height * 0.85, max(SMALLEST_TYPE, box.height * 0.8)
    width = (3 if points is None else len(str(points))) * DIGIT * size
    number = Box(left := box.left + (box.width - width - icon) * align, box.top, width, box.height)
    return [
        *(blank(number) if points is None else [Shape(number, "count score", str(points), size)]),
        Icon("points", Box(left + width, box.top, icon, box.height).square(icon)),
    ]


def _type_size(icon: float) -> float:
    return max(SMALLEST_TYPE, icon * 0.85)


def _glyph_widths(glyph: Glyph, icon: float) -> tuple[float, float]:
    """The widths of its count and of its icon."""
    return len(glyph.count) * DIGIT * _type_size(icon), icon * (ARROW if glyph.icon == "arrow" else 1)


def _width(glyphs: tuple[Glyph, ...], icon: float) -> float:
    return sum(sum(_glyph_widths(glyph, icon)) for glyph in glyphs) + SPACE * icon * (len(glyphs) - 1)
