"""Marks a ready-made pad's text for translation. A group's own pads are never translated."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from assistant.engine.editions import Document
from assistant.engine.i18n import pgettext, translate
from assistant.engine.pads.pad import Pad

# The fields, at any depth, that hold words for players. Ids, formulas, sources and aliases do not.
TEXT_FIELDS = frozenset({"name", "note", "moderator", "teams", "label", "hint", "message"})


def translatable(document: Document, slug: str) -> Document:
    """The slug is each message's context, since games have different words for the same English."""
    marked: Document = map_text(document, partial(pgettext, slug))
    return marked


def as_played(copy: Document, slug: str, ready_made: Mapping[str, Pad]) -> Document:
    """A table's or a sheet's copy of a pad. The name tells a ready-made one from an own pad with its slug."""
    is_ready_made = slug in ready_made and ready_made[slug].name == copy.get("name")
    return translatable(copy, slug) if is_ready_made else copy


def translated(document: Document) -> Document:
    """In plain text of the active language, for somebody to make it their own."""
    plain: Document = map_text(document, translate)
    return plain


def texts_of(document: Document) -> list[str]:
    found: list[str] = []

    def collect(text: str) -> str:
        found.append(text)
        return text

    map_text(document, collect)
    return found


def map_text(value: Any, change: Callable[[str], str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: map_text(each, change, name) for name, each in value.items()}
    if isinstance(value, list):
        return [map_text(each, change, field) for each in value]
    return change(value) if field in TEXT_FIELDS and value else value
