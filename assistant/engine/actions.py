"""Actions (the JSON that is sent and stored), moves (their typed form) and the events that they cause."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar, TypeVarTuple

from assistant.engine import limits
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _
from assistant.engine.serialization import to_json

S = TypeVar("S")
M = TypeVar("M", bound="Move[Any]")
Args = TypeVarTuple("Args")


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    player: str | None = None  # The group's id for this person; the rules never look at it.
    role: str = ""  # Or faction, as it was entered at set-up.


def starting_seats(seats: Iterable[Mapping[str, Any]], roles: Sequence[str]) -> tuple[Seat, ...]:
    """From a table's stored `{name, player}` and its roles, which are empty if nobody has one."""
    role_at = dict(enumerate(roles, 1))
    return tuple(Seat(number, **seat, role=role_at.get(number, "")) for number, seat in enumerate(seats, 1))


@dataclass(frozen=True)
class Action:
    type: str
    seat: int | None = None
    args: Mapping[str, Any] = field(default_factory=dict)
    id: str = ""
    step: str | None = None
    label: str = ""
    phone: str = ""  # Who sent it, as an opaque id.

    def as_json(self) -> dict[str, Any]:
        optional = {"id": self.id, "step": self.step, "label": self.label}
        given = {name: value for name, value in optional.items() if value}
        return {"seat": self.seat, "type": self.type, "args": dict(self.args)} | given


@dataclass(frozen=True)
class Event:
    """A line for the log. Only `seat` and `witness` see the `private` wording."""

    text: str
    seat: int | None = None
    private: str | None = None
    witness: int | None = None

    def told_to(self, seat: int | None) -> str:
        return self.private if self.private and seat and seat in (self.seat, self.witness) else self.text


Events = tuple[Event, ...]


@dataclass(frozen=True)
class Move(Generic[S]):
    """One kind of move in a game whose state is S. Its fields are the action's `args`."""

    type: ClassVar[str]
    for_table: ClassVar[bool] = False  # Made for everybody, so it may carry any seat or none.
    label_template: ClassVar[str] = ""  # Such as "Sail {knots}", filled in from the move's fields.

    def check(self, state: S, seat: int) -> None:
        """Raise Refusal unless `seat` may do this now. `seat` is 0 where a move for the table has none."""

    def apply(self, state: S, seat: int) -> tuple[S, Events]:
        """The state after the move and all that follows from it. Never refuses."""
        raise NotImplementedError

    def label(self) -> str:
        if self.label_template:
            return self.label_template.format_map(vars(self))
        return self.type.replace("_", " ").capitalize()

    def as_action(self, seat: int | None, step: str | None = None) -> Action:
        return Action(self.type, seat, to_json(self), step=step, label=self.label())


def filter_legal(candidates: Iterable[M], state: object, seat: int) -> list[M]:
    """The candidates whose own `check` passes, so that a list of moves cannot disagree with the rules."""
    return [move for move in candidates if passes(move.check, state, seat)]


def passes(check: Callable[[*Args], object], *args: *Args) -> bool:
    """Whether `check(*args)` raises no Refusal."""
    try:
        check(*args)
    except Refusal:
        return False
    return True


def read_id(data: object) -> str:
    """Read only the id, which is enough to recognise a repeated action."""
    if not isinstance(data, Mapping):
        raise Malformed("body", _("An action must be a JSON object."))
    return limits.clean_id(data.get("id"), "id")


def read_action(data: Mapping[str, Any], phone: str = "") -> Action:
    """Check the outer shape of an action. Other keys are ignored, so a listed action can be posted again."""
    kind, seat, args, step = (data.get(name) for name in ("type", "seat", "args", "step"))
    if seat is not None and type(seat) is not int:
        raise Malformed("seat", _("Must be a seat's number, or null."))
    if args is not None and not isinstance(args, dict):
        raise Malformed("args", _("Must be an object."))
    if step is not None and not isinstance(step, str):
        raise Malformed("step", _("Must be text, as the list of moves gives it."))
    return Action(limits.clean_id(kind, "type"), seat, args or {}, read_id(data), step, phone=phone)
