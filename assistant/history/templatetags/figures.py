"""Template filters that format numbers and dates."""

from collections.abc import Callable

from django.template import Library

from assistant.engine.i18n import localize, ngettext, translate
from assistant.engine.insights import rounded
from assistant.engine.sums import show
from assistant.history.periods import format_day

_COUNTED: dict[str, Callable[[int, str], str]] = {
    "edition": lambda n, shown: ngettext("{count} edition", "{count} editions", n, count=shown),
    "game": lambda n, shown: ngettext("{count} game", "{count} games", n, count=shown),
    "new game": lambda n, shown: ngettext("{count} new game", "{count} new games", n, count=shown),
    "pad": lambda n, shown: ngettext("{count} pad", "{count} pads", n, count=shown),
    "play": lambda n, shown: ngettext("{count} play", "{count} plays", n, count=shown),
    "player": lambda n, shown: ngettext("{count} player", "{count} players", n, count=shown),
    "score": lambda n, shown: ngettext("{count} score", "{count} scores", n, count=shown),
    "table": lambda n, shown: ngettext("{count} table", "{count} tables", n, count=shown),
    "win": lambda n, shown: ngettext("{count} win", "{count} wins", n, count=shown),
}

register = Library()
register.filter("rounded", rounded)
register.filter("score", show)
register.filter("day", format_day)


@register.filter
def signed(change: float) -> str:
    size = rounded(abs(change))
    return "±0" if size == "0" else ("+" if change > 0 else "−") + size


@register.filter
def counted(number: int, noun: str = "play") -> str:
    """With the number and its noun on one line."""
    return translate(_COUNTED[noun](number, localize(f"{number:,}"))).replace(" ", "\N{NO-BREAK SPACE}", 1)


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"
