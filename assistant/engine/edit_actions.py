"""Actions that edit tracked state or edition values: `learn` and `correct`."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.engine.actions import Action, Event, Events, Move
from assistant.engine.corrections import Correctable
from assistant.engine.editions import Components, Document
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _, format_lazy
from assistant.engine.position import Position
from assistant.engine.score_only import Score
from assistant.engine.ui.forms import EntryForm
from assistant.engine.words import comma_list

IN_EDITION = "edition."  # A field of `correct` with this prefix is a path in the edition.


@dataclass(frozen=True)
class Learn(Move[Position]):
    """Supplies a value, or a piece of one, that the edition lacks.

    A `sample` is a house value, and stays marked as one. An `answer` took one tap, so it can be undone.
    """

    type = "learn"
    for_table = True
    path: str
    value: Any
    sample: bool = False
    answer: bool = False

    def check(self, state: Position, seat: int) -> None:
        part = _components(state).part(state.edition, self.path, "args.path")
        known = _components(state).read(state.edition, self.path)
        if known is None or not _components(state).is_piece(self.path):
            _check_value(state, self.path, self.value)
        if known not in (None, self.value):
            message = _(
                "{title} has already been entered, with other values: {summary}.",
                title=part.title,
                summary=part.summary,
            )
            raise Refusal("already_known", message)

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        if _components(state).read(state.edition, self.path) == self.value:  # Two phones entered the same.
            return state, ()
        edition = _components(state).changed(state.edition, self.path, self.value, is_sample=self.sample)
        return _with_edition(state, edition, self.path, _("{title} was entered: {summary}"))

    def label(self) -> str:
        return (
            _("Enter a sample for {path}", path=self.path)
            if self.sample
            else _("Enter {path}", path=self.path)
        )


@dataclass(frozen=True)
class Correct(Move[Position]):
    """Overwrites a tracked value, a typed score or an edition's value."""

    type = "correct"
    for_table = True  # `check` requires a seat for the values that belong to one.
    field: str
    value: Any

    @property
    def path(self) -> str:
        return self.field.removeprefix(IN_EDITION) if self.field.startswith(IN_EDITION) else ""

    def check(self, state: Position, seat: int) -> None:
        if self.path:
            _components(state).part(state.edition, self.path, "args.field")
            return _check_value(state, self.path, self.value)
        if score := self._as_score(state, seat):
            return state.rules.check(state.state, score)
        wanted = correctable(state, seat, self.field)
        if not wanted.open:
            raise Refusal("not_correctable", _("{label} cannot be corrected just now.", label=wanted.label))
        return wanted.check(wanted.read(self.value))

    def apply(self, state: Position, seat: int) -> tuple[Position, Events]:
        if self.path:
            edition = _components(state).changed(state.edition, self.path, self.value)
            return _with_edition(state, edition, self.path, _("{title} was corrected: {summary}"))
        if score := self._as_score(state, seat):
            scored, events = state.rules.apply(state.state, score)
            return state.moved_to(scored), events
        before = correctable(state, seat, self.field)
        value = before.read(self.value)
        corrected, events = before.put(value)
        heading = _("Corrected") if before.for_table else _("Corrected for {name}", name=state.name(seat))
        said = _(
            "{heading}: {label}, from {shown} to {words}",
            heading=heading,
            label=before.label,
            shown=before.shown,
            words=before.words(value),
        )
        public = format_lazy("{}: {}", heading, before.public_words(value)) if before.private else said
        return state.moved_to(corrected), (Event(public, None if before.for_table else seat, said), *events)

    def _as_score(self, state: Position, seat: int) -> Action | None:
        """In a game whose scores are typed in, a correction is just another `score` action."""
        if Score.type not in state.rules.move_named:
            return None
        if not seat:
            raise _seat_required(self.field)
        return Action(Score.type, seat, {"field": self.field, "value": self.value})


def correctable(position: Position, seat: int, field: str) -> Correctable[Any]:
    offered = position.rules.correctable(position.state, seat or 1)
    if not (wanted := next((each for each in offered if each.name == field), None)):
        raise Malformed(
            "args.field", _("Must be one of: {items}.", items=comma_list(each.name for each in offered))
        )
    if not seat and not wanted.for_table:
        raise _seat_required(field)
    return wanted


def _seat_required(field: str) -> Malformed:
    return Malformed("seat", _("Say whose {field} it is.", field=field))


def entry_for(position: Position, seat: int, field: str) -> tuple[str, EntryForm]:
    """The title and the form for a field of `correct`."""
    if path := Correct(field, None).path:
        components = _components(position)
        title = components.part(position.edition, path, "args.field").title
        return title, components.entry(position.edition, path)
    wanted = correctable(position, seat, field)
    return wanted.label if wanted.for_table else format_lazy(
        "{}: {}", position.name(seat), wanted.label
    ), wanted.entry()


def samples(position: Position, seat: int | None = None) -> list[Learn]:
    """Actions that supply a sample for each edition value that the table, or else `seat`, is waiting for."""
    return [
        Learn(path, _components(position).sample(position.edition, path), sample=True)
        for path in position.needs or position.asks(seat)
    ]


def title_of(position: Position, path: str) -> str:
    return _components(position).part(position.edition, path, "path").title


def _components(position: Position) -> Components:
    if not position.rules.components:
        raise Refusal("no_edition", _("This table uses no values from the box."))
    return position.rules.components


def _check_value(position: Position, path: str, value: Any) -> None:
    if value is None:
        raise Malformed("args.value", _("Cannot be null."))
    edition = _components(position).changed(position.edition, path, value)
    _components(position).check(edition)
    position.rules.with_edition(position.state, edition)  # Refuses an edition that does not fit the state.


def _with_edition(position: Position, edition: Document, path: str, sentence: str) -> tuple[Position, Events]:
    state, events = position.rules.with_edition(position.state, edition)
    part = _components(position).part(edition, path, "path")
    said = Event(sentence.format(title=part.title, summary=part.summary))
    return replace(position.moved_to(state), edition=edition), (said, *events)
