"""Scores one round of a pad, from its boxes and the running totals before it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from assistant.engine import limits
from assistant.engine.i18n import _
from assistant.engine.pads.calculation import (
    EMPTY,
    CalculatedBox,
    Calculation,
    Column,
    Entries,
    RunningTotals,
    Setting,
    add_up,
    points_in,
)
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import Pad
from assistant.engine.ranking import ScoreLine
from assistant.engine.sums import Figure

NO_TOTALS = RunningTotals()


@dataclass(frozen=True, eq=False)
class ScoredRound:
    """Its mappings are by side."""

    setting: Setting
    due: tuple[int, ...]  # The sides that must have a score in it.
    typed: Mapping[int, Figure]  # Scores that were typed directly, and that overrule the rows.
    entered: Mapping[int, Mapping[str, Figure]]
    before: Mapping[int, RunningTotals]

    @property
    def number(self) -> int:
        return self.setting.round

    def empty_rows(self, side: int) -> list[Category]:
        """Those that it must fill in."""
        return [
            row for row in self.setting.rows if row.is_required and row.id not in self.entered.get(side, {})
        ]

    def has_all_rows(self, side: int) -> bool:
        return side in self.entered and not self.empty_rows(side)

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        return tuple(side for side in self.due if side not in self.typed and not self.has_all_rows(side))

    @cached_property
    def sides(self) -> list[int]:
        """Those that play in it, including any that has scored here and left since."""
        return sorted({*self.due, *self.typed, *filter(self.has_all_rows, self.entered)})

    @cached_property
    def calculation(self) -> Calculation:
        entries = [
            Entries(self.entered.get(side, {}), self.before.get(side, NO_TOTALS), self._counts_for(side))
            for side in self.sides
        ]
        return Calculation(self.setting, entries)

    @cached_property
    def columns(self) -> Mapping[int, Column]:
        return dict(zip(self.sides, self.calculation.columns, strict=True))

    @cached_property
    def scores(self) -> Mapping[int, Decimal]:
        """The rows score nothing until everybody's required boxes are filled in."""
        calculated = {
            side: points_in(self.columns[side], self.setting.rows) or Decimal(0)
            for side in filter(self._counts_for, self.entered)
        }
        return calculated | {side: figure.value for side, figure in self.typed.items()}

    def total(self, side: int) -> Decimal | None:
        """The side's score after this round."""
        return add_up((self.before.get(side, NO_TOTALS).score, self.scores.get(side)))

    @cached_property
    def after(self) -> Mapping[int, RunningTotals]:
        return {**self.before, **{side: self._totals_after(side) for side in self.scores}}

    @cached_property
    def failed_checks(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The index of each check that fails, with the sides that it fails for."""
        if not (self.entered and self.setting.pad.checks):
            return ()
        failed = self.calculation.failed_checks()
        return tuple((check, tuple(self.sides[index] for index in columns)) for check, columns in failed)

    def line(self, side: int) -> ScoreLine:
        return ScoreLine(str(self.number), _("Round {number}", number=self.number), self.scores.get(side))

    def value_of(self, formula: str, side: int) -> int | None:
        """A formula's value for that side, as a whole number. None if it has no answer."""
        is_known = formula and side in self.sides
        return self.calculation.whole_value_of(formula, self.sides.index(side)) if is_known else None

    def _counts_for(self, side: int) -> bool:
        return not self.awaited and self.has_all_rows(side)

    def _totals_after(self, side: int) -> RunningTotals:
        before = self.before.get(side, NO_TOTALS)
        if self.awaited or side not in self.entered:
            return replace(before, score=self.total(side), previous={})
        column = self.columns[side]
        totals = {
            row.id: _plus(before.totals.get(row.id, EMPTY), column[row.id]) for row in self.setting.rows
        }
        return RunningTotals(self.total(side), totals, column)


def rounds_for(pad: Pad, players: int, variants: frozenset[str] = frozenset()) -> int | None:
    """How many rounds the pad has for so many players, if it sets a number."""
    if not pad.rounds_formula:
        return pad.rounds
    calculation = Calculation(Setting(pad, variants), [Entries({})] * max(players, 1))
    count = calculation.whole_value_of(pad.rounds_formula, 0)
    return None if count is None else min(max(count, 1), limits.ROUNDS)


def _plus(one: CalculatedBox, other: CalculatedBox) -> CalculatedBox:
    return CalculatedBox(add_up((one.figure, other.figure)), add_up((one.points, other.points)))
