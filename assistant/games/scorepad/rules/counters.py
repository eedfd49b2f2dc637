"""A tally with several counters for each side. Each is one of the pad's rows."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from assistant.engine import Event, Events, Malformed, Move
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.calculation import Entries
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.sums import Figure
from assistant.engine.words import comma_list
from assistant.games.scorepad.rules.categories import Categories
from assistant.games.scorepad.rules.sides import check_total, has_reached
from assistant.games.scorepad.rules.tally import signed


@dataclass(frozen=True)
class Counters(Categories):
    target: Decimal | None = None

    @property
    def counter_rows(self) -> list[Category]:
        return [row for row in self.game_rows if row.is_entered and row.kind not in (Kind.TICK, Kind.CHOICE)]

    def entries_of(self, side: int) -> Entries:
        return Entries({row.id: row.start for row in self.counter_rows} | dict(self.figures.get(side, {})))

    def count(self, side: int, row: Category) -> Decimal:
        return (self.figure(side, row.id) or row.start).value

    def steps_of(self, row: Category) -> list[Decimal]:
        return sorted(step.value for step in row.steps or self.pad.steps)

    @cached_property
    def at_target(self) -> list[int]:
        """The sides that have reached it."""
        start = sum((row.start.value for row in self.counter_rows if row.is_in_total), Decimal(0))
        result = self.result()
        begun = (side for side in self.sides.all if side.is_present and side.number in self.figures)
        return [side.number for side in begun if has_reached(self.target, result[side.seat - 1].score, start)]


@dataclass(frozen=True)
class AddToCounter(Move[Counters]):
    """A counter stops at its limits, so that simultaneous taps are never refused."""

    type = "add"
    amount: Figure
    field: str = ""  # By default, the first counter.

    def label(self) -> str:
        return signed(self.amount.value)

    def check(self, state: Counters, seat: int) -> None:
        row = self._row(state)
        count = self._count_after(state, state.sides.playing(seat).number, row)
        check_total(count)
        row.check_figure(Figure.of(count))

    def apply(self, state: Counters, seat: int) -> tuple[Counters, Events]:
        side, row = state.sides.of(seat), self._row(state)
        count = Figure.of(self._count_after(state, side.number, row))
        said = Event(format_lazy("{}: {} {}", side.name, row.label, self.label()), seat)
        return state.written(side.number, row.id, count), (said,)

    def _row(self, state: Counters) -> Category:
        rows = state.counter_rows
        if row := next((row for row in rows if self.field in ("", row.id)), None):
            return row
        raise Malformed("args.field", _("Must be one of: {items}.", items=comma_list(row.id for row in rows)))

    def _count_after(self, state: Counters, side: int, row: Category) -> Decimal:
        count = state.count(side, row) + self.amount.value
        count = count if row.least is None else max(count, Decimal(row.least))
        return count if row.most is None else min(count, Decimal(row.most))
