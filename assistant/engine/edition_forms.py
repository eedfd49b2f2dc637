"""Derives an edition's parts, forms and checks from a list of its values.

A game that needs one number from its box writes only this:

    class RaceComponents(ListedComponents):
        house = load_house(__package__)

        def values(self, document: Document) -> list[EditionValue]:
            return [EditionValue("laps", "The number of laps", NumberField("laps", "Laps", range(1, 10)))]
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from assistant.engine.editions import (
    Components,
    Document,
    Part,
    partial_of,
    value_at,
    values_of,
    whole_of,
    with_value,
)
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import Drawing
from assistant.engine.ui.forms import EntryForm, ValueField
from assistant.engine.words import comma_list


def plain_summary(value: Any) -> str:
    """A number or text as it is, and a list or an object with commas between its items."""
    if isinstance(value, Mapping):
        value = [format_lazy("{} {}", name, item) for name, item in value.items()]
    if isinstance(value, list | tuple):
        return comma_list(map(str, value)) or _("none")
    return str(value)


@dataclass(frozen=True)
class EditionValue:
    """One value that is printed in the box, and how to ask for it.

    `fields` is one of:
    - a field, whose answer is the value;
    - a tuple of fields, for an object with a key for each field's name;
    - a function from the current value, or None, to a custom form.

    `summary` and `picture` are called only when the value is known. The flags are those of `Part`.
    """

    path: str
    title: str
    fields: ValueField | tuple[ValueField, ...] | Callable[[Any], EntryForm]
    summary: Callable[[Any], str] = plain_summary
    __: KW_ONLY
    chapter: str = _("The box")
    hint: str = ""  # Shown above the fields. A custom form has its own.
    known: Any = None  # The value as the game has parsed or inferred it. It is used in place of the JSON.
    picture: Callable[[Any], Drawing] | None = None
    is_small: bool = False
    in_box: bool = True
    is_optional: bool = False

    def read(self, document: Document) -> Any:
        """The value in that edition, or None if it is not known."""
        return value_at(document, self.path) if self.known is None else self.known

    def part(self, document: Document) -> Part:
        known = self.read(document)
        summary = "" if known is None else self.summary(known)
        picture = self.picture(known) if self.picture and known is not None else None
        return Part(
            self.path,
            self.title,
            self.chapter,
            summary,
            picture,
            self.is_small,
            self.in_box,
            self.is_optional,
        )

    def form(self, document: Document) -> EntryForm:
        if callable(self.fields):
            return self.fields(self.read(document))
        known = value_at(document, self.path)
        if isinstance(self.fields, tuple):
            return EntryForm.for_object(self.fields, known or {}, self.hint)
        return EntryForm.for_field(self.fields if known is None else self.fields.showing(known), self.hint)

    def check(self, document: Document) -> None:
        """Raise Malformed for a value that its fields do not allow. A custom form checks nothing here."""
        if (known := value_at(document, self.path)) is None:
            return
        if isinstance(self.fields, tuple):
            _check_no_other_keys(known, [field.name for field in self.fields], self.path)
            for field in self.fields:
                field.check(known.get(field.name), f"{self.path}.{field.name}")
        elif not callable(self.fields):
            self.fields.check(known, self.path)


class ListedComponents(Components):
    """Components for which a game gives only `house` and `values`.

    Override `check_values` if a value has a custom form, if values must agree with each other, or if
    `values` reads the document.
    """

    empty: Document = {}

    @abstractmethod
    def values(self, document: Document) -> Iterable[EditionValue]:
        """Every value that can be entered now, in the order shown."""

    def piece(self, path: str) -> EditionValue | None:
        """The piece of a value that this path names, if it names one. Its functions are given JSON."""
        return None

    def is_piece(self, path: str) -> bool:
        return self.piece(path) is not None

    def check(self, document: Document) -> None:
        super().check(document)
        for path in partial_of(document):
            if piece := self.piece(path):
                piece.check(self._alone(document, path))

    def check_values(self, document: Document) -> object:
        values = list(self.values(document))
        _check_no_other_keys(values_of(document), [value.path for value in values])
        for value in values:
            value.check(document)
        return document

    def parts(self, document: Document) -> list[Part]:
        """Each value is followed by those of its pieces that are known."""
        parts, pieces = [], {path: whole_of(path) for path in partial_of(document)}
        for value in self.values(document):
            known = [self.part(document, path, "") for path, whole in pieces.items() if whole == value.path]
            parts += [value.part(document), *(replace(part, chapter=value.chapter) for part in known)]
        return parts

    def part(self, document: Document, path: str, field: str) -> Part:
        if piece := self.piece(path):
            return piece.part(self._alone(document, path))
        return super().part(document, path, field)

    def _alone(self, document: Document, piece: str) -> Document:
        """A document in which a piece is at its own path, where an `EditionValue` looks for it."""
        return with_value({}, piece, self.read(document, piece))

    def entry(self, document: Document, path: str) -> EntryForm:
        if piece := self.piece(path):
            return piece.form(self._alone(document, path))
        for value in self.values(document):
            if value.path == path:
                return value.form(document)
        raise Malformed("path", _("This edition has no such value."))


def _check_no_other_keys(given: object, paths: list[str], at: str = "") -> None:
    """Every key of the object, at any depth, must be one of the dotted paths or lead to one."""
    if not isinstance(given, Mapping):
        raise Malformed(at, _("Must be an object."))
    for key, value in given.items():
        where = f"{at}.{key[:40]}" if at else key[:40]
        if below := [path.removeprefix(f"{key}.") for path in paths if path.startswith(f"{key}.")]:
            _check_no_other_keys(value, below, where)
        elif key not in paths or "." in key:
            raise Malformed(where, _("There is no such field."))
