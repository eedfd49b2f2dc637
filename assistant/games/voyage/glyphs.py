"""Bundles and effects as rows of icons, for the screen and for paper."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.games.voyage.goods import Bundle, Effect


@dataclass(frozen=True)
class Glyph:
    icon: str  # The name of a file in static/icons.
    count: str = ""  # Empty for one.


@dataclass(frozen=True)
class Picture:
    glyphs: tuple[Glyph, ...]
    words: str


@lru_cache(maxsize=2048)
def picture(shown: Effect | Bundle) -> Picture:
    if not shown:
        return Picture((Glyph("nothing"),), str(shown))
    if isinstance(shown, Bundle):
        return Picture(_goods(shown), str(shown))
    if shown.special:
        return Picture((Glyph(shown.special.replace("_", "-")),), str(shown))
    paid = (*_goods(shown.pay), Glyph("arrow")) if shown.pay else ()
    return Picture((*paid, *_goods(shown.gain)), str(shown))


def _goods(bundle: Bundle) -> tuple[Glyph, ...]:
    return tuple(Glyph(kind, str(amount) if amount > 1 else "") for kind, amount in bundle)
