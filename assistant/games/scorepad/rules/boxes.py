"""Writing a figure in a box, on a pad of rounds or of categories."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from assistant.engine import Event, Events, Move, listed
from assistant.engine.conflicts import WriteConflict, has_changed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.sums import Figure, read_figure, show
from assistant.games.scorepad.rules.sides import PadState, Side


class Boxes(PadState):
    """The state of a pad that has a box for each side and field."""

    def check_entry(self, side: int, field: str, figure: Figure | None) -> None:
        raise NotImplementedError

    def box(self, side: int, field: str) -> tuple[str, Figure | None]:
        """What the box is called, and what it holds."""
        raise NotImplementedError

    def written(self, side: int, field: str, figure: Figure | None) -> Self:
        raise NotImplementedError

    def told(self, field: str, figure: Figure | None) -> str:
        """The text for the log."""
        raise NotImplementedError

    def row_at(self, field: str) -> Category | None:
        """The pad's row that the field belongs to. Raises Malformed if there is no such field."""
        return None

    def remainder(self, side: int, field: str) -> tuple[list[Side], Figure] | None:
        """The other sides whose empty boxes now have only one possible figure, and that figure."""
        return None


B = TypeVar("B", bound=Boxes)


def shown_in(row: Category | None, figure: Figure | None) -> str:
    """A box's contents, for people to read."""
    if figure and row and row.kind is Kind.CHOICE:
        return row.choice_at(figure.value).label
    return show(figure.value if figure else None)


@dataclass(frozen=True)
class Write(Move[Any]):
    type = "score"
    field: str
    value: Figure | str | None  # Text is a choice's id.
    seen: str | None = None  # The box's text, or "" if it was empty. With None, anything is replaced.
    fill: bool = False  # Also fill in the other players' boxes, if they can now hold only one figure.

    def label(self) -> str:
        typed = self.value.typed if isinstance(self.value, Figure) else self.value
        return (
            _("Set {field} to {typed}", field=self.field, typed=typed)
            if typed
            else _("Clear {field}", field=self.field)
        )

    def check(self, state: Boxes, seat: int) -> None:
        side, row = state.sides.playing(seat), state.row_at(self.field)
        figure = self._figure(row)
        if row and row.role:
            member = state.sides.members[seat - 1]
            name, label, held = member.name, row.label, row.read(member.role) if member.role else None
        else:
            state.check_entry(side.number, self.field, figure)
            name, (label, held) = side.name, state.box(side.number, self.field)
        if held and has_changed(self.seen, held, figure):
            box, taken = format_lazy("{} · {}", name, label), shown_in(row, held)
            if figure:
                message = _(
                    "{box} is already {taken}, so {value} was not written.",
                    box=box,
                    taken=taken,
                    value=shown_in(row, figure),
                )
            else:
                message = _("{box} is already {taken}, so it was not cleared.", box=box, taken=taken)
            retry = replace(self, seen=held.typed if row and row.choices else show(held.value))
            raise WriteConflict(message, retry, seat)

    def apply(self, state: B, seat: int) -> tuple[B, Events]:
        side, row = state.sides.of(seat), state.row_at(self.field)
        figure = self._figure(row)
        if row and row.role:
            said = Event(
                format_lazy("{}: {}", state.sides.members[seat - 1].name, state.told(self.field, figure)),
                seat,
            )
            choice = row.choice_at(figure.value) if figure else None
            return state.with_sides(state.sides.with_role(seat, choice)), (said,)
        events = [Event(format_lazy("{}: {}", side.name, state.told(self.field, figure)), seat)]
        state = state.written(side.number, self.field, figure)
        if self.fill and figure and (remainder := state.remainder(side.number, self.field)):
            others, rest = remainder
            for other in others:
                state = state.written(other.number, self.field, rest)
            names = listed([other.name for other in others], most=len(others))
            events.append(Event(_("That leaves {typed} for {names}", typed=rest.typed, names=names), seat))
        return state, tuple(events)

    def _figure(self, row: Category | None) -> Figure | None:
        if self.value is None:
            return None
        if row:
            return row.read(self.value)
        return self.value if isinstance(self.value, Figure) else read_figure(self.value, "args.value")
