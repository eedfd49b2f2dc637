"""Bundles and effects as rows of icons, for the screen and for paper."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.games.voyage.edition import Printed
from assistant.games.voyage.pieces import Bundle, Effect, amount_of


@dataclass(frozen=True)
class Glyph:
    icon: str  # The name of a file in static/icons.
    count: str = ""  # Empty for one.


@dataclass(frozen=True)
class Picture:
    glyphs: tuple[Glyph, ...]
    words: str


UNKNOWN = Picture((Glyph("unknown"),), _("unknown"))


def piece_picture(whole: Printed, piece: str) -> Picture:
    return UNKNOWN if whole.needs(piece) else picture(getattr(whole, piece))


def piece_figure(whole: Printed, piece: str) -> str:
    return "?" if whole.needs(piece) else str(getattr(whole, piece))


@lru_cache(maxsize=2048)
def picture(shown: Effect | Bundle) -> Picture:
    if not shown:
        return Picture((Glyph("nothing"),), str(shown))
    if isinstance(shown, Bundle):
        return Picture(_goods(shown), str(shown))
    if shown.special:
        return Picture((Glyph(shown.special.icon),), str(shown))
    paid = (*_goods(shown.pay), Glyph("arrow")) if shown.pay else ()
    return Picture((*paid, *_goods(shown.gain)), str(shown))


def _goods(bundle: Bundle) -> tuple[Glyph, ...]:
    return tuple(Glyph(kind, str(amount) if amount > 1 else "") for kind, amount in bundle)


def change(net: Bundle) -> Picture:
    """Gains and losses, each with its sign."""
    if not net:
        return picture(net)
    signs = {kind: "+" if amount > 0 else "−" for kind, amount in net}
    glyphs = tuple(Glyph(kind, f"{signs[kind]}{abs(amount)}") for kind, amount in net)
    return Picture(glyphs, comma_list(signs[kind] + amount_of(kind, abs(amount)) for kind, amount in net))
