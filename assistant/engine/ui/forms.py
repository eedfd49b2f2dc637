"""Forms for what is printed on a component or lies on the table, described without HTML.

A game says which fields a value has, and how to make the value from the answers. One template draws them all.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.limits import clean_name
from assistant.engine.serialization import from_json
from assistant.engine.words import comma_list

Answers = Mapping[str, str]  # What a form sent, by the fields' names.
PREFIX = "entry."  # Added to each field's name in the HTML form.
ARROW = "arrow"
MOST_ICONS = 1000
CONFIRMED = "confirmed"


@dataclass(frozen=True)
class IconChoice:
    """An icon to tap. One that stands `alone` replaces the rest, and one with `words` shows them too."""

    icon: str
    label: str
    alone: bool = False
    words: str = ""


@dataclass(frozen=True)
class IconsField:
    """A row built by tapping icons. In an `exchange`, those before the arrow are paid for those after it."""

    kind: ClassVar[str] = "icons"
    name: str
    label: str
    keys: tuple[IconChoice, ...]
    value: tuple[str, ...] = ()
    exchange: bool = False

    def filled_with(self, answers: Answers) -> "IconsField":
        return replace(self, value=tuple(answers.get(self.name, "").split()))

    def read(self, answers: Answers) -> tuple[list[str], list[str]]:
        """The icons before the arrow, if there is one, and the rest."""
        icons = answers.get(self.name, "").lower().split()
        allowed = [key.icon for key in self.keys] + [ARROW] * self.exchange
        if len(icons) > MOST_ICONS or not set(icons) <= set(allowed):
            raise Malformed(self.label, _("Can hold only: {items}.", items=comma_list(allowed)))
        if len(icons) > 1 and any(key.alone and key.icon in icons for key in self.keys):
            raise Malformed(self.label, _("A special effect stands alone."))
        if ARROW not in icons:
            return [], icons
        paid, gained = icons[: icons.index(ARROW)], icons[icons.index(ARROW) + 1 :]
        if not paid or not gained or ARROW in gained:
            raise Malformed(self.label, _("An exchange needs something on each side of one arrow."))
        return paid, gained


@dataclass(frozen=True)
class NumberField:
    """A whole number. Those `offered` have a key, and any other that is `allowed` can be typed."""

    kind: ClassVar[str] = "number"
    name: str
    label: str
    allowed: range
    value: int | None = None
    keys: int = 13  # How many numbers get a key. With the text box, that is two rows of seven.
    reads: str = "{}"  # How the answer is shown once its section is folded.

    @property
    def offered(self) -> range:
        return self.allowed if len(self.allowed) <= self.keys + 1 else self.allowed[: self.keys]

    @property
    def other(self) -> int | None:
        return None if self.value in self.offered else self.value

    def given(self, answers: Answers) -> int | None:
        number = self.filled_with(answers).value
        if self._typed(answers) and (number is None or number not in self.allowed):
            raise self.out_of_range()
        return number

    def filled_with(self, answers: Answers) -> "NumberField":
        text = self._typed(answers)
        return replace(self, value=int(text) if text.isdecimal() and len(text) < 10 else None)

    def _typed(self, answers: Answers) -> str:
        return answers.get(f"{self.name}.other", "").strip() or answers.get(self.name, "")

    def read(self, answers: Answers) -> int:
        if (number := self.given(answers)) is None:
            raise Malformed(self.label, _("Tap a number."))
        return number

    def showing(self, value: int) -> "NumberField":
        return replace(self, value=value)

    def check(self, value: object, path: str) -> None:
        if from_json(int, value, path) not in self.allowed:
            raise self.out_of_range(path)

    def out_of_range(self, field: str = "") -> Malformed:
        return Malformed(
            field or self.label,
            _("Must be from {first} to {last}.", first=self.allowed[0], last=self.allowed[-1]),
        )


@dataclass(frozen=True)
class ChoiceField:
    """One of `choices`, or `many`. Each is a value and its label."""

    kind: ClassVar[str] = "choices"
    name: str
    label: str
    choices: tuple[tuple[str, str], ...]
    value: tuple[str, ...] = ()
    many: bool = False

    def chosen(self, answers: Answers) -> list[str]:
        if self.many:
            return [value for value, _ in self.choices if f"{self.name}.{value}" in answers]
        return [value for value, _ in self.choices if answers.get(self.name) == value]

    def filled_with(self, answers: Answers) -> "ChoiceField":
        return replace(self, value=tuple(self.chosen(answers)))

    def read(self, answers: Answers) -> str:
        if not (chosen := self.chosen(answers)):
            raise Malformed(self.label, _("Tap one."))
        return chosen[0]

    def showing(self, value: str | Sequence[str]) -> "ChoiceField":
        return replace(self, value=(value,) if isinstance(value, str) else tuple(value))

    def check(self, value: object, path: str) -> None:
        allowed = [choice for choice, _ in self.choices]
        given = from_json(tuple[str, ...], value, path) if self.many else (value,)
        if any(each not in allowed for each in given):
            raise Malformed(path, _("Must be one of: {items}.", items=comma_list(allowed)))


@dataclass(frozen=True)
class GridField(ChoiceField):
    """Choices laid out as a grid, row by row.

    A field that `spans` picks a grid's far corner, and hides the cells beyond it in the form's other grids.
    """

    kind: ClassVar[str] = "cells"
    columns: int = 1
    spans: bool = False


@dataclass(frozen=True)
class TextField:
    """A short line of text, such as a name."""

    kind: ClassVar[str] = "text"
    name: str
    label: str
    value: str = ""

    def filled_with(self, answers: Answers) -> "TextField":
        return replace(self, value=answers.get(self.name, ""))

    def read(self, answers: Answers) -> str:
        return clean_name(answers.get(self.name, ""), self.label)

    def showing(self, value: str) -> "TextField":
        return replace(self, value=value)

    def check(self, value: object, path: str) -> None:
        clean_name(value, path)


# Fields whose answer is a JSON value as it stands. Each can be `showing` such a value, and `check` one.
ValueField = NumberField | ChoiceField | TextField
Field = IconsField | ValueField


def plain_choices(values: Iterable[object]) -> tuple[tuple[str, str], ...]:
    """Choices that are labelled with their own values."""
    return tuple((str(value), str(value)) for value in values)


def _reader(field: ValueField) -> Callable[[Answers], Any]:
    return field.chosen if isinstance(field, ChoiceField) and field.many else field.read


@dataclass(frozen=True)
class Section:
    """A group of fields. With a `title` it is collapsible, and answering its last field opens the next.

    A `spare` section is hidden until it is needed.
    """

    fields: tuple[Field, ...]
    title: str = ""
    spare: bool = False
    sketch: tuple[tuple[bool, ...], ...] = ()  # A little grid beside the title, with some cells lit.


@dataclass(frozen=True)
class Checkbox:
    """A box to tick beside Save. It is sent as "yes" or "no"."""

    label: str
    ticked: bool = False


@dataclass(frozen=True)
class EntryForm:
    """A form for one value. `read` gives it as JSON, or raises Malformed with a field's label."""

    sections: tuple[Section, ...]
    read: Callable[[Answers], Any]
    hint: str = ""
    verb: str = _("Save")  # On the button that sends it.
    confirmation: Checkbox | None = None

    @classmethod
    def for_field(cls, field: ValueField, hint: str = "") -> "EntryForm":
        """A form whose value is the answer to one field."""
        return cls((Section((field,)),), _reader(field), hint)

    @classmethod
    def for_object(
        cls,
        fields: Sequence[ValueField],
        known: Mapping[str, Any],
        hint: str = "",
        titles: Sequence[str] = (),
    ) -> "EntryForm":
        """A form whose value has a key for each field's name.

        Each field has a folding section of its own, titled with its label unless `titles` are given.
        """
        shown = [field.showing(known[field.name]) if field.name in known else field for field in fields]
        titled = zip(shown, titles or [field.label for field in fields], strict=True)
        sections = tuple(Section((field,), title) for field, title in titled)
        return cls(sections, lambda answers: {field.name: _reader(field)(answers) for field in fields}, hint)

    def cleaned_by(self, clean: Callable[[Any], Any]) -> "EntryForm":
        """The form with its value passed through `clean`, which may convert it or raise Malformed."""
        return replace(self, read=lambda answers: clean(self.read(answers)))

    def confirming(self, label: str, warning_for: Callable[[Any], str], known: Any = None) -> "EntryForm":
        """Add a checkbox, which must be ticked to save any value for which `warning_for` returns text.

        It starts ticked if the `known` value has a warning, since that value was confirmed before.
        """

        def read(answers: Answers) -> Any:
            value = self.read(answers)
            # A form that has waited on a phone since before an upgrade may have had no box.
            if answers.get(CONFIRMED) == "no" and (warning := warning_for(value)):
                raise Malformed(
                    "",
                    _(
                        "{warning} If that is right, tick “{label}” and save again.",
                        warning=warning,
                        label=label,
                    ),
                )
            return value

        ticked = known is not None and bool(warning_for(known))
        return replace(self, read=read, confirmation=Checkbox(label, ticked))

    def confirming_none(self, label: str, known: Any = None) -> "EntryForm":
        """For a form that would otherwise store "none" if it were saved untouched."""
        return self.confirming(label, lambda value: "" if value else _("Nothing is entered."), known)

    def filled_with(self, answers: Answers) -> "EntryForm":
        """The form with those answers filled in, to show it again after an error."""
        sections = (
            replace(section, fields=tuple(field.filled_with(answers) for field in section.fields))
            for section in self.sections
        )
        box = self.confirmation and replace(self.confirmation, ticked=answers.get(CONFIRMED) == "yes")
        return replace(self, sections=tuple(sections), confirmation=box)


def answers_in(form: Mapping[str, Any]) -> Answers:
    return {name.removeprefix(PREFIX): text for name, text in form.items() if name.startswith(PREFIX)}
