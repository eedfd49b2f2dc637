"""Typed access to the fields of a JSON object, with errors that name the field."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize
from assistant.engine.limits import clean_id
from assistant.transfer.formats import text_values

T = TypeVar("T")

_UNSTORABLE = re.compile(r"[\ud800-\udfff]|(?<!\\)(?:\\\\)*\\u0000")
_KINDS = {
    str: _("text"),
    int: _("a whole number"),
    bool: _("true or false"),
    list: _("a list"),
    dict: _("an object"),
}


class Fields:
    """One JSON object. A missing or null field reads as its type's empty value."""

    def __init__(self, entry: Any) -> None:
        if not isinstance(entry, dict):
            raise Malformed("", _("Must be an object."))
        self.entry = entry

    def get(self, name: str, kind: type[T]) -> T:
        value = self.entry.get(name)
        if value is not None and type(value) is not kind:
            raise Malformed(name, _("Must be {kind}.", kind=_KINDS[kind]))
        return kind() if value is None else value

    def text(self, name: str) -> str:
        return text_values.text_of(self.get(name, str), name)

    def id(self, name: str = "id") -> str:
        return clean_id(self.entry.get(name), name)

    def number(self, name: str, most: int) -> int | None:
        if not 0 <= self.get(name, int) <= most:
            raise Malformed(name, _("Must be from 0 to {most}.", most=localize(f"{most:,}")))
        number: int | None = self.entry.get(name)
        return number

    def document(self, name: str) -> dict[str, Any]:
        document = self.get(name, dict)
        try:
            if document and _UNSTORABLE.search(json.dumps(document, ensure_ascii=False, allow_nan=False)):
                raise ValueError
        except ValueError:
            raise Malformed(name, _("Holds a character or a number that cannot be stored.")) from None
        return document

    def parsed(self, name: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(text) if (text := self.get(name, str)) else None
        except (ValueError, OverflowError):
            raise Malformed(
                name, _("{quoted} cannot be read.", quoted=text_values.quoted(self.entry[name]))
            ) from None

    def needed(self, name: str, parse: Callable[[str], T]) -> T:
        if (value := self.parsed(name, parse)) is None:
            raise Malformed(name, _("This field is missing."))
        return value

    def one_of(self, name: str, known: Mapping[str, T]) -> T:
        if (found := known.get(self.get(name, str))) is None:
            raise Malformed(
                name, _("{quoted} is not in this file.", quoted=text_values.quoted(self.entry.get(name)))
            )
        return found

    def any_of(self, name: str, known: Mapping[str, T]) -> T | None:
        return self.one_of(name, known) if self.entry.get(name) else None

    def each(self, name: str, most: int) -> list["Fields"]:
        if len(entries := self.get(name, list)) > most:
            raise Malformed(name, _("Can have at most {most} entries.", most=localize(f"{most:,}")))
        return [Fields(entry) for entry in entries]
