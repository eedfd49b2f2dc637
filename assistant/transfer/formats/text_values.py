"""Cleans and parses the names, notes, yes/no flags and counts in a file."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize
from assistant.engine.limits import clean_name
from assistant.transfer.formats import limits

ANONYMOUS = "Anonymous"
NOBODY = frozenset({"anonymous", "anonymous player"})
WON = frozenset({"w", "win", "won", "winner"})
LOST = frozenset({"l", "loss", "lost", "lose", "loser"})
TOOK_PART = WON | LOST | {"x", "✓", "✔", "dnf", "played", "?"}
TIE = frozenset({"tie", "tied", "draw", "unentschieden"})
YES = WON | {"1", "1.0", "y", "yes", "true", "x", "✓", "✔", "*", "ja", "oui", "si", "sí", "wahr", "vrai"}
NO = LOST | {"0", "0.0", "n", "no", "false", "nein", "non", "falsch", "faux"}
BLANK = frozenset({"", "-", "--", "–", "—", "n/a", "#n/a", "na", "null"})

_CONTROL_CHARACTERS = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_AS_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def text_of(value: Any, what: str) -> str:
    """The value as text, without the control characters that cannot be stored or shown."""
    if value is None:
        return ""
    if isinstance(value, dict | list):
        raise Malformed("", _("The {what} must be text.", what=what))
    text = str(value)
    if len(text) > limits.TEXT:
        raise Malformed(
            "",
            _("The {what} can have at most {text} characters.", what=what, text=localize(f"{limits.TEXT:,}")),
        )
    return _CONTROL_CHARACTERS.sub("", text).replace("\r\n", "\n").strip()


def line_of(value: Any, what: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text_of(value, what).split()))


def player_name(value: Any) -> str:
    return clean_name(line_of(value, "name"), "")


def game_name(value: Any) -> str:
    """Published titles can be much longer than a name that is typed at the table."""
    if not (name := line_of(value, _("game's name"))):
        raise Malformed("", _("The game has no name."))
    if len(name) > limits.GAME_NAME:
        raise Malformed(
            "", _("A game's name can have at most {game_name} characters.", game_name=limits.GAME_NAME)
        )
    return name


def fold(text: str) -> str:
    """Normalises a name for comparison. Accents are kept, since Zoe may not be Zoë."""
    return _fold_short(text) if len(text) <= limits.GAME_NAME else _fold(text)


def _fold(text: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", _CONTROL_CHARACTERS.sub("", text)).casefold().split())
    return folded.removesuffix(".") or folded


_fold_short = lru_cache(maxsize=8192)(_fold)


def flag(value: Any, what: str) -> bool | None:
    if value is None or isinstance(value, bool):
        return value
    word = fold(text_of(value, what))
    if word in BLANK:
        return None
    if word not in YES and word not in NO:
        raise Malformed("", _("The {what} must be yes or no, not {quoted}.", what=what, quoted=quoted(value)))
    return word in YES


def whole(value: Any, what: str, most: int) -> int | None:
    """None for a blank and for 0, which these files use for "not known"."""
    if not value or (word := fold(text_of(value, what))) in BLANK:
        return None
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]0*|st|nd|rd|th| ?min\w*)?", word)
    if not match or int(match[1]) > most:
        raise Malformed(
            "",
            _(
                "The {what} must be a whole number up to {most}, not {quoted}.",
                what=what,
                most=localize(f"{most:,}"),
                quoted=quoted(value),
            ),
        )
    return int(match[1]) or None


def minutes(value: Any) -> int | None:
    """Parses a play's length. An invalid one gives None, so that the play is still imported."""
    if clock := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?", str(value)):
        return 60 * int(clock[1]) + int(clock[2]) or None
    return whole_or_none(value, limits.MINUTES)


def whole_or_none(value: Any, most: int) -> int | None:
    """For a detail that is not worth refusing a file over."""
    try:
        return whole(value, "number", most)
    except Malformed:
        return None


def quoted(value: Any) -> str:
    text = " ".join(_CONTROL_CHARACTERS.sub("", str(value)[:200]).split())
    return _("“{text}”", text=text[:40] + ("…" if text[40:] else ""))


def escape_formula(text: str) -> str:
    """Prefixes an apostrophe to text that a spreadsheet would run as a formula."""
    return f"'{text}" if _AS_FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text[:1] == "'" and _AS_FORMULA.match(text) else text
