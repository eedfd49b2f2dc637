"""Names, figures and sentences as they are shared."""

import unicodedata

from assistant.engine.i18n import localize, pgettext, translate
from assistant.engine.words import shortened

NAME_LENGTH = 24


def in_sentence(name: str) -> str:
    """Shortened, and isolated if it reads right to left, so that it cannot reorder the figures around it."""
    name = shortened(name, NAME_LENGTH)
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else name


def total(number: int, label: str) -> tuple[str, str]:
    """A figure, and the label under it."""
    return localize(f"{number:,}"), label


def sentences(*parts: str) -> str:
    """One line of text, in the active language. Empty parts are left out."""
    stop = translate(pgettext("between sentences", ". "))
    return "".join(translate(part).removesuffix(stop.strip()) + stop for part in parts if part).strip()
