"""A running total for each side. A tap sends a change, not a total, so simultaneous taps all count."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from assistant.engine import Event, Events, Malformed, Move, Row, ScoreField, Seat
from assistant.engine.conflicts import WriteFigure
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.pad import QUICK_STEPS
from assistant.engine.ranking import by_score
from assistant.engine.sums import Figure, show
from assistant.games.scorepad.rules.sides import PadState, Side, Sides, check_total, has_reached

TOTAL = ScoreField("total", _("Total"))
STEPS = QUICK_STEPS


@dataclass(frozen=True)
class Counter:
    seat: int
    name: str
    total: Decimal = Decimal(0)
    changes: int = 0


@dataclass(frozen=True)
class Tally(PadState):
    lowest_wins: bool
    counters: tuple[Counter, ...] = ()  # One a seat. Those in a team all show the team's total.
    sides: Sides = field(default_factory=Sides)
    steps: tuple[Decimal, ...] = tuple(map(Decimal, STEPS))
    start: Decimal = Decimal(0)
    target: Decimal | None = None
    note: str = ""
    kept: Mapping[int, Counter] = field(default_factory=dict)  # By side, from the last change of sides.
    late: frozenset[int] = frozenset()  # The sides that arrived after somebody had scored.

    def counter(self, seat: int) -> Counter:
        return self.counters[seat - 1]

    def seating(self, *seats: Seat) -> "Tally":
        return self.with_sides(self.sides.seating(*seats))

    def with_sides(self, sides: Sides) -> "Tally":
        """Points stay with the team when a player moves, even if that empties it."""
        kept = dict(self.kept) | {member.side: self.counter(member.seat) for member in self.sides.members}
        fresh = Counter(0, "", self.start)
        counters = (replace(kept.get(one.side, fresh), seat=one.seat, name=one.name) for one in sides.members)
        has_begun = any(counter.changes for counter in self.counters)
        late = self.late | {side.number for side in sides.all if has_begun and side.number not in kept}
        return replace(self, sides=sides, counters=tuple(counters), kept=kept, late=late)

    @property
    def newcomers(self) -> list[Side]:
        """The latecomers who have not been given a starting score."""
        late = (side for side in self.sides.all if side.is_present and side.number in self.late)
        return [side for side in late if not self.counter(side.seat).changes]

    def with_total(self, seat: int, total: Decimal) -> "Tally":
        counters = list(self.counters)
        ours = self.sides.members[seat - 1].side
        for member in (member for member in self.sides.members if member.side == ours):
            before = self.counter(member.seat)
            counters[member.seat - 1] = Counter(member.seat, member.name, total, before.changes + 1)
        return replace(self, counters=tuple(counters))

    def is_at_target(self, seat: int) -> bool:
        counter = self.counter(seat)
        return bool(counter.changes) and has_reached(self.target, counter.total, self.start)

    def result(self) -> tuple[Row, ...]:
        totals = {side.number: self.counter(side.seat).total for side in self.sides.all}
        rows = {side: Row(0, "", total, (TOTAL.line(total),)) for side, total in totals.items()}
        return self.sides.ranked(rows, by_score(lowest_wins=self.lowest_wins))


@dataclass(frozen=True)
class Add(Move[Tally]):
    type = "add"
    amount: Figure

    def check(self, state: Tally, seat: int) -> None:
        state.sides.playing(seat)
        check_total(state.counter(seat).total + self.amount.value)

    def apply(self, state: Tally, seat: int) -> tuple[Tally, Events]:
        said = Event(format_lazy("{} {}", state.sides.of(seat).name, self.label()), seat)
        return state.with_total(seat, state.counter(seat).total + self.amount.value), (said,)

    def label(self) -> str:
        return signed(self.amount.value)


def signed(amount: Decimal) -> str:
    return f"{'−' if amount < 0 else '+'}{show(abs(amount))}"


@dataclass(frozen=True)
class SetTotal(WriteFigure[Tally]):
    def check(self, state: Tally, seat: int) -> None:
        if self.field != TOTAL.name:
            raise Malformed("args.field", _("Must be {name}.", name=TOTAL.name))
        counter = state.counter(seat)
        held = Figure.of(counter.total) if counter.changes else None
        self.check_clash(seat, format_lazy("{} · {}", state.sides.playing(seat).name, TOTAL.label), held)

    def apply(self, state: Tally, seat: int) -> tuple[Tally, Events]:
        total = self.value.value if self.value else state.start
        said = Event(_("{name}: Total {total}", name=state.sides.of(seat).name, total=show(total)), seat)
        return state.with_total(seat, total), (said,)
