"""Tracked values that players can correct when the app disagrees with the physical table.

A game declares them with `Corrections`, which builds a `Count`, `OneOf` or `SomeOf` for each.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from assistant.engine.actions import Events, S
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, lowercase
from assistant.engine.serialization import from_json
from assistant.engine.ui.forms import ChoiceField, EntryForm, NumberField
from assistant.engine.words import comma_list

VALUE = "args.value"
NONE = "none"
YES_OR_NO = {"yes": _("Yes"), "no": _("No")}
FROM_RECORD: Any = object()  # The default for `value`, where None is a value too.

R = TypeVar("R")
Put = Callable[[Any], tuple[S, Events]]


@dataclass(frozen=True)
class Correctable(ABC, Generic[S]):
    """One tracked value. `put` returns the state with a new value, and any events. It never refuses.

    A game lists a value even while it is not `open` to correction, because replay looks it up.
    """

    name: str
    label: str
    put: Put[S]
    value: Any
    chapter: str = field(default="", kw_only=True)  # The heading that it is listed under.
    hint: str = field(default="", kw_only=True)
    icon: str = field(default="", kw_only=True)
    columns: int = field(default=0, kw_only=True)  # Its chapter is laid out as a grid this wide.
    open: bool = field(default=True, kw_only=True)
    private: bool = field(default=False, kw_only=True)  # Others see that it was corrected, but not to what.
    for_table: bool = field(default=False, kw_only=True)  # It belongs to no one seat.
    goes_stale: bool = field(default=False, kw_only=True)  # Its form is refused once play has moved on.
    listed: bool = field(default=True, kw_only=True)  # If not, only programs and old logs use it.

    @property
    def shown(self) -> str:
        return self.words(self.value)

    def words(self, value: Any) -> str:
        return str(value)

    def public_words(self, value: Any) -> str:
        """What others are told when it is `private`."""
        return lowercase(self.chapter)

    @abstractmethod
    def read(self, value: object) -> Any:
        """Parse a JSON value into what `put` takes."""

    @abstractmethod
    def check(self, value: Any) -> None: ...

    @abstractmethod
    def entry(self) -> EntryForm: ...


@dataclass(frozen=True)
class Count(Correctable[S]):
    """A whole number."""

    value: int
    allowed: range

    def read(self, value: object) -> int:
        return from_json(int, value, VALUE)

    def check(self, value: int) -> None:
        if value not in self.allowed:
            raise self._number().out_of_range(VALUE)

    def entry(self) -> EntryForm:
        return EntryForm.for_field(self._number(), self.hint)

    def _number(self) -> NumberField:
        return NumberField("value", self.label, self.allowed, self.value, keys=34)


@dataclass(frozen=True)
class OneOf(Correctable[S]):
    """One of `choices`, which maps values to labels. JSON null is read as NONE."""

    value: str
    choices: Mapping[str, str]

    def words(self, value: str) -> str:
        return self.choices.get(value, "–" if value == NONE else value)

    def read(self, value: object) -> str:
        if type(value) is int:  # A seat's number, say.
            return str(value)
        return NONE if value is None else from_json(str, value, VALUE)

    def check(self, value: str) -> None:
        if value not in self.choices:
            raise Malformed(VALUE, _("Must be one of: {items}.", items=comma_list(self.choices)))

    def entry(self) -> EntryForm:
        choices = ChoiceField("value", self.label, tuple(self.choices.items()), (self.value,))
        return EntryForm.for_field(choices, self.hint)


@dataclass(frozen=True)
class SomeOf(Correctable[S]):
    """Several of `choices`, without repeats."""

    value: tuple[str, ...]
    choices: Mapping[str, str]
    counts: range  # How many there may be.

    def words(self, value: tuple[str, ...]) -> str:
        return comma_list(self.choices.get(each, each) for each in value) or _("none")

    def read(self, value: object) -> tuple[str, ...]:
        return from_json(tuple[str, ...], value, VALUE)

    def check(self, value: tuple[str, ...]) -> None:
        if len(set(value)) < len(value) or not set(value) <= self.choices.keys():
            raise Malformed(VALUE, _("Must be different ones of: {items}.", items=comma_list(self.choices)))
        if len(value) not in self.counts:
            most, is_exact = self.counts[-1], len(self.counts) == 1
            raise Malformed(
                VALUE, _("Choose {most}.", most=most) if is_exact else _("Choose at most {most}.", most=most)
            )

    def entry(self) -> EntryForm:
        choices = ChoiceField("value", self.label, tuple(self.choices.items()), self.value, many=True)
        return EntryForm.for_field(choices, self.hint)


class Listing(TypedDict, total=False):
    """Where and when a value is offered: the keyword arguments of `Correctable`."""

    chapter: str
    hint: str
    icon: str
    columns: int
    open: bool
    private: bool
    for_table: bool
    goes_stale: bool
    listed: bool


class Corrections(Generic[R, S]):
    """Declares the correctable values of one `record`: a seat's dataclass, say, or the whole state.

        edit = Corrections(ship, lambda ship: (race.with_ship(ship), ()), chapter="The ship")
        edit.count("space", "Space", range(60))
        edit.yes_no("wind", "First Wind played", field="has_wind")

    `save` takes the changed record, and returns the new state and any events. A value is the record's field
    of the same name, or the `field` given. For any other value, give the present `value`, and a function
    `change` that takes the new one and returns the changed record. `listing` sets defaults for every value.
    """

    def __init__(self, record: R, save: Callable[[R], tuple[S, Events]], **listing: Unpack[Listing]) -> None:
        self.record: Any = record
        self.save = save
        self.listing = listing

    def count(
        self,
        name: str,
        label: str,
        allowed: range,
        value: int = FROM_RECORD,
        change: Callable[[int], R] | None = None,
        field: str = "",
        **listing: Unpack[Listing],
    ) -> Count[S]:
        value, put = self._bind(field or name, value, change, int)
        return Count(name, label, put, value, allowed, **(self.listing | listing))

    def yes_no(
        self,
        name: str,
        label: str,
        value: bool = FROM_RECORD,
        change: Callable[[bool], R] | None = None,
        field: str = "",
        choices: Mapping[str, str] = YES_OR_NO,
        **listing: Unpack[Listing],
    ) -> OneOf[S]:
        value, put = self._bind(field or name, value, change, lambda answer: answer == "yes")
        return OneOf(name, label, put, "yes" if value else "no", choices, **(self.listing | listing))

    def one_of(
        self,
        name: str,
        label: str,
        choices: Mapping[Any, str],
        value: Any = FROM_RECORD,
        change: Callable[[Any], R] | None = None,
        field: str = "",
        **listing: Unpack[Listing],
    ) -> OneOf[S]:
        """The keys of `choices` are all strings, all ints or all of one StrEnum. A key NONE means None."""
        kind = _key_type(choices)
        value, put = self._bind(field or name, value, change, lambda key: None if key == NONE else kind(key))
        shown = NONE if value is None else str(value)
        return OneOf(name, label, put, shown, _by_text(choices), **(self.listing | listing))

    def some_of(
        self,
        name: str,
        label: str,
        choices: Mapping[Any, str],
        value: tuple[Any, ...] = FROM_RECORD,
        change: Callable[[tuple[Any, ...]], R] | None = None,
        field: str = "",
        counts: range | None = None,
        **listing: Unpack[Listing],
    ) -> SomeOf[S]:
        """`choices` are as for `one_of`. Any number may be chosen, unless `counts` says how many."""
        kind, counts = _key_type(choices), counts or range(len(choices) + 1)
        value, put = self._bind(field or name, value, change, lambda keys: tuple(map(kind, keys)))
        shown = tuple(map(str, value))
        return SomeOf(name, label, put, shown, _by_text(choices), counts, **(self.listing | listing))

    def _bind(
        self, field: str, value: Any, change: Callable[[Any], R] | None, parse: Callable[[Any], Any]
    ) -> tuple[Any, Put[S]]:
        """The present value, and the `put` that stores a new one."""

        def put(answer: Any) -> tuple[S, Events]:
            new = parse(answer)
            return self.save(change(new) if change else replace(self.record, **{field: new}))

        return getattr(self.record, field) if value is FROM_RECORD else value, put


def _key_type(choices: Mapping[Any, str]) -> Callable[[str], Any]:
    """Answers are parsed by type and not looked up, so an old log replays even if a choice is withdrawn."""
    return next((type(key) for key in choices if key != NONE), str)


def _by_text(choices: Mapping[Any, str]) -> dict[str, str]:
    return {str(key): label for key, label in choices.items()}
