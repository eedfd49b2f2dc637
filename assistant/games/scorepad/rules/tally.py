"""A running total for each player. A tap sends a change, never a total, so taps made at once all count."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import ClassVar

from assistant.engine import limits
from assistant.engine.actions import Event, Events, Move, Seat
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import ScoreField
from assistant.engine.places import Row, ScoreLine, rank
from assistant.engine.sums import Figure, show

TOTAL = ScoreField("total", "Total")
STEPS = (-1, 1, 5)


@dataclass(frozen=True)
class Counter:
    seat: int
    name: str
    total: Decimal = Decimal(0)
    changes: int = 0


@dataclass(frozen=True)
class Tally:
    lowest_wins: bool
    counters: tuple[Counter, ...] = ()

    def counter(self, seat: int) -> Counter:
        return self.counters[seat - 1]

    def seating(self, *seats: Seat) -> "Tally":
        return replace(self, counters=(*self.counters, *(Counter(seat.number, seat.name) for seat in seats)))

    def with_total(self, seat: int, total: Decimal) -> "Tally":
        counter = replace(self.counter(seat), total=total, changes=self.counter(seat).changes + 1)
        return replace(self, counters=(*self.counters[: seat - 1], counter, *self.counters[seat:]))

    def result(self) -> tuple[Row, ...]:
        rows = [
            Row(
                counter.seat,
                counter.name,
                counter.total,
                (ScoreLine(TOTAL.name, TOTAL.label, counter.total),),
            )
            for counter in self.counters
        ]
        return rank(rows, lowest_wins=self.lowest_wins)


@dataclass(frozen=True)
class Add(Move[Tally]):
    type: ClassVar[str] = "add"
    amount: Figure

    def check(self, state: Tally, seat: int) -> None:
        if abs(state.counter(seat).total + self.amount.value) > limits.LARGEST_NUMBER:
            raise Refusal(
                "too_large", f"A total must stay within {limits.LARGEST_NUMBER:,} either side of zero."
            )

    def apply(self, state: Tally, seat: int) -> tuple[Tally, Events]:
        counter = state.counter(seat)
        return state.with_total(seat, counter.total + self.amount.value), (
            Event(f"{counter.name} {self.label()}", seat),
        )

    def label(self) -> str:
        return f"{'−' if self.amount.value < 0 else '+'}{show(abs(self.amount.value))}"


@dataclass(frozen=True)
class SetTotal(Move[Tally]):
    type: ClassVar[str] = "score"
    field: str
    value: Figure | None

    def check(self, state: Tally, seat: int) -> None:
        if self.field != TOTAL.name:
            raise Malformed("args.field", f"Must be {TOTAL.name}.")

    def apply(self, state: Tally, seat: int) -> tuple[Tally, Events]:
        total = self.value.value if self.value else Decimal(0)
        return state.with_total(seat, total), (
            Event(f"{state.counter(seat).name}: Total {show(total)}", seat),
        )
