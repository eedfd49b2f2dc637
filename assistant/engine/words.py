"""Counts, lists and names as they are written in a sentence."""

from collections.abc import Iterable, Sequence

from assistant.engine.i18n import Message, _, join, message, pgettext, translate
from assistant.engine.limits import characters


def comma_list(items: Iterable[str]) -> str:
    return join(pgettext("between items", ", "), items)


def sentences(parts: Iterable[str]) -> str:
    """Joins sentences that have no full stops of their own."""
    return join(pgettext("between sentences", ". "), parts)


def counted(number: int, thing: str) -> str:
    """As in "1 coin" and "2 coins". It is always English: use `ngettext` for what can be translated."""
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def listed(names: Sequence[str], most: int = 3) -> str:
    """As in a sentence: "Ana, Ben and Zoë", or "Ana, Ben and 5 others"."""
    if len(names) > most:
        names = [*names[: most - 1], _("{count} others", count=len(names) - most + 1)]
    return (
        _("{names} and {last}", names=comma_list(names[:-1]), last=names[-1])
        if len(names) > 1
        else join("", names)
    )


def team_name(names: Sequence[str]) -> str:
    """As in "Ana & Ben", or "Ana, Ben & Cy"."""
    return f"{', '.join(names[:-1])} & {names[-1]}" if len(names) > 1 else "".join(names)


def shortened(name: str, most: int = 12) -> str:
    """Truncate a name with an ellipsis, so that the text after it stays in view."""
    short = _shortened(name, most)
    return message(short, lambda: _shortened(translate(name), most)) if isinstance(name, Message) else short


def _shortened(name: str, most: int) -> str:
    letters = characters(name)
    return name if len(letters) <= most else "".join(letters[: most - 1]).rstrip() + "…"
