"""Calculates a pad's rows for every player's column, for the whole game or for one round."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from assistant.engine import limits
from assistant.engine.i18n import _
from assistant.engine.pads import formulas
from assistant.engine.pads.categories import Category
from assistant.engine.pads.formulas import Formula, Incalculable, Reference, nearest, read_formula
from assistant.engine.pads.pad import Pad, TieBreak, Wins
from assistant.engine.pads.validation import is_per_round
from assistant.engine.sums import Figure

_SCALE = 10**limits.DECIMAL_PLACES


@dataclass(frozen=True)
class CalculatedBox:
    """One calculated box. A figure of None means an empty box, which is not the same as 0."""

    figure: Decimal | None = None
    points: Decimal | None = None
    trouble: str = ""  # Why its points could not be calculated.


Column = Mapping[str, CalculatedBox]
EMPTY = CalculatedBox()


@dataclass(frozen=True)
class RunningTotals:
    """One side's rounds so far."""

    score: Decimal | None = None
    totals: Column = field(default_factory=dict)  # Each row's figures and points, added up.
    previous: Column = field(default_factory=dict)  # The latest of the rounds.


@dataclass(frozen=True)
class Entries:
    """What one column is calculated from."""

    figures: Mapping[str, Figure]
    earlier: RunningTotals = RunningTotals()
    is_complete: bool = False  # Its round is over, so every empty box counts as 0.


@dataclass(frozen=True)
class Setting:
    """What all the columns share."""

    pad: Pad
    variants: frozenset[str] = frozenset()
    round: int = 0  # For the rows of the whole game, the number of rounds played.
    rounds: int = 0  # The number planned, if there is one.
    in_a_round: bool = False

    @cached_property
    def rows(self) -> tuple[Category, ...]:
        """Those that have a box here, in the pad's order."""
        ours = (row for row in self.pad.rows if self.pad.is_per_round(row) == self.in_a_round)
        return tuple(row for row in ours if row.applies_with(self.variants) and not row.role)


class Calculation:
    """Among the rows of the whole game, a row that is in every round stands for its total."""

    def __init__(self, setting: Setting, entries: Sequence[Entries]) -> None:
        self.setting, self.pad, self.entries = setting, setting.pad, entries
        self._aggregates: dict[tuple[Reference, str], Fraction] = {}
        self._row = ""  # The one whose `points_formula` is being calculated.
        blank = dict.fromkeys(self.pad.row_named, EMPTY)
        self.columns = [{**blank, **({} if setting.in_a_round else it.earlier.totals)} for it in entries]
        ours = {row.id for row in setting.rows}
        for row in self.pad.in_working_order:
            if row.id in ours:
                self._add(row)

    def value_of(self, formula: str, index: int) -> Fraction | None:
        """A formula's value in one column, with empty boxes as 0. None if it has no answer."""
        try:
            return self._evaluate(read_formula(formula), index)
        except Incalculable:
            return None

    def whole_value_of(self, formula: str, index: int) -> int | None:
        value = self.value_of(formula, index)
        return None if value is None else math.floor(value)

    def failed_checks(self) -> Iterator[tuple[int, list[int]]]:
        """The index of each check that fails, with those of the columns that it fails for."""
        for number, check in enumerate(self.pad.checks):
            if is_per_round(self.pad, check.formula) == self.setting.in_a_round:
                failing = [
                    at for at in self._ready_for(check.formula) if self.value_of(check.formula, at) == 0
                ]
                if failing:
                    yield number, failing

    def _ready_for(self, check: str) -> list[int]:
        """The columns in which a check has all the required boxes that it depends on."""
        rows, is_shared = depends_on(self.pad, check)
        required = [row for row in rows if row.is_required and row.applies_with(self.setting.variants)]
        has_all = [all(column[row.id].figure is not None for row in required) for column in self.columns]
        has_any = [
            entries.is_complete or any(column[row.id].figure is not None for row in rows if row.is_entered)
            for entries, column in zip(self.entries, self.columns, strict=True)
        ]
        if is_shared:
            return list(range(len(has_all))) if all(has_all) and any(has_any) else []
        return [index for index, has in enumerate(has_all) if has and has_any[index]]

    def _add(self, row: Category) -> None:
        boxes = [
            self._by_formula(row.formula, index) if row.formula else _as_entered(entries.figures.get(row.id))
            for index, entries in enumerate(self.entries)
        ]
        all_figures = [Fraction(box.figure) for box in boxes if box.figure is not None]
        self._store(row, [_with_points(row, box, all_figures) for box in boxes])
        if row.points_formula:
            self._row = row.id
            self._store(row, [self._adjusted(row, index) for index in range(len(boxes))])
            self._row = ""

    def _store(self, row: Category, boxes: Sequence[CalculatedBox]) -> None:
        for column, box in zip(self.columns, boxes, strict=True):
            column[row.id] = box

    def _adjusted(self, row: Category, index: int) -> CalculatedBox:
        box = self.columns[index][row.id]
        if box.figure is None and not self.entries[index].is_complete:
            return box
        adjusted = self._by_formula(row.points_formula, index, even_if_empty=True)
        return CalculatedBox(box.figure, adjusted.figure, adjusted.trouble)

    def _by_formula(self, typed: str, index: int, *, even_if_empty: bool = False) -> CalculatedBox:
        """The result is empty if every box that it uses is. Otherwise an empty box counts as 0."""
        formula, entries = read_formula(typed), self.entries[index]
        asks_if_empty = any(each.function == formulas.EMPTY for each in formula.all_references)
        counts = even_if_empty or entries.is_complete or (asks_if_empty and entries.figures)
        if not counts and (
            self._are_empty(self._rows_in(formula), index) or self._lacks_total(formula, index)
        ):
            return EMPTY
        try:
            return CalculatedBox(_rounded(self._evaluate(formula, index)))
        except Incalculable as error:
            return CalculatedBox(trouble=str(error))

    def _lacks_total(self, formula: Formula, index: int) -> bool:
        """Whether a formula for the whole game reads only the score, and there is none yet."""
        if self.setting.in_a_round or self.entries[index].earlier.score is not None or self._rows_in(formula):
            return False
        return any(each.name == formulas.TOTAL for each in formula.all_references)

    def _rows_in(self, formula: Formula) -> list[Category]:
        named = self.pad.row_named
        return [named[it.name] for it in formula.all_references if it.name in named and not it.looks_back]

    def _are_empty(self, rows: Sequence[Category], index: int) -> bool:
        return bool(rows) and all(self.columns[index][row.id] == EMPTY for row in rows)

    def _evaluate(self, formula: Formula, index: int) -> Fraction:
        values = {key: Fraction(self._resolve(each, index) or 0) for key, each in formula.references.items()}
        return formula.work_out(values)

    def _resolve(self, reference: Reference, index: int) -> Fraction | Decimal | int | None:
        name, earlier = reference.name, self.entries[index].earlier
        if reference.argument:
            return self._aggregate(reference, reference.argument)
        if name not in self.pad.row_named:
            return self._named(name, earlier)
        if reference.looks_back:
            column = earlier.previous if reference.function == formulas.PREVIOUS else earlier.totals
            return column.get(name, EMPTY).points
        box = self.columns[index][name]
        if box.trouble:
            raise Incalculable(box.trouble)
        match reference.function:
            case formulas.FIGURE:
                return box.figure
            case formulas.EMPTY:
                return box.figure is None
            case formulas.CHOSEN:
                return box.figure and self.pad.row_named[name].choice_at(box.figure).id == reference.choice
            case formulas.TOTAL if self.setting.in_a_round:
                return (earlier.totals.get(name, EMPTY).points or 0) + (box.points or 0)
        return box.points

    def _named(self, name: str, earlier: RunningTotals) -> Decimal | int | None:
        if any(variant.id == name for variant in self.pad.variants):
            return name in self.setting.variants
        return {
            formulas.PLAYERS: len(self.entries),
            formulas.ROUND: self.setting.round,
            formulas.ROUNDS: self.setting.rounds,
            formulas.TOTAL: earlier.score,
        }[name]

    def _aggregate(self, reference: Reference, formula: Formula) -> Fraction:
        """It is the same for every column, so it is calculated once, however deeply aggregates are nested."""
        key = reference, self._row
        if key not in self._aggregates:
            rows = self._rows_in(formula)
            counts_as_zero = any(row.optional or row.is_tick for row in rows) or any(
                each.function == formulas.EMPTY for each in formula.all_references
            )
            filled = [
                at for at in range(len(self.entries)) if counts_as_zero or not self._are_empty(rows, at)
            ]
            values = [self._evaluate(formula, at) for at in filled]
            self._aggregates[key] = Fraction(formulas.AGGREGATES[reference.function](values))
        return self._aggregates[key]


def calculate(pad: Pad, entered: Sequence[Mapping[str, Figure]]) -> list[Column]:
    """A pad without rounds or variants. `entered` holds each column's figures, by row."""
    return list(Calculation(Setting(pad), [Entries(figures) for figures in entered]).columns)


def total_of(pad: Pad, column: Column) -> Decimal | None:
    return points_in(column, pad.rows)


def points_in(column: Column, rows: Iterable[Category]) -> Decimal | None:
    return add_up(column[row.id].points for row in rows if row.is_in_total)


def add_up(values: Iterable[Decimal | None]) -> Decimal | None:
    """None if every value is."""
    known = [value for value in values if value is not None]
    return sum(known, Decimal(0)) if known else None


def tie_break_order(pad: Pad, column: Column) -> tuple[tuple[bool, Decimal], ...]:
    """A sort key for tied columns. The smallest wins."""
    return order_by(pad.tie_breaks, pad, column)


def order_by(rules: Iterable[TieBreak], pad: Pad, column: Column) -> tuple[tuple[bool, Decimal], ...]:
    return tuple(_sort_key(pad.row_named[rule.row], column[rule.row], rule.wins) for rule in rules)


def _sort_key(row: Category, box: CalculatedBox, wins: Wins) -> tuple[bool, Decimal]:
    """An empty box loses to any figure. A tick box never counts as empty, only as unticked."""
    figure = box.figure or Decimal(0)
    return box.figure is None and not row.is_tick, figure if wins is Wins.LOWEST else -figure


def depends_on(pad: Pad, formula: str) -> tuple[list[Category], bool]:
    """The rows that a formula reads, directly or through others, and whether it reads other columns."""
    rows: dict[str, Category] = {}
    pending, is_shared = [formula], False
    while pending:
        typed = pending.pop()
        is_shared |= any(each.argument for each in read_formula(typed).all_references)
        for row in pad.rows_in(typed):
            if row.id not in rows:
                rows[row.id] = row
                pending += filter(None, (row.formula, row.points_formula))
    return list(rows.values()), is_shared


def _as_entered(figure: Figure | None) -> CalculatedBox:
    return CalculatedBox(figure.value if figure else None)


def _with_points(row: Category, box: CalculatedBox, all_figures: Sequence[Fraction]) -> CalculatedBox:
    if box.figure is None:
        return box
    try:
        return CalculatedBox(box.figure, _rounded(row.points_for(Fraction(box.figure), all_figures)))
    except Incalculable as error:
        return CalculatedBox(box.figure, trouble=str(error))


def _rounded(value: Fraction) -> Decimal:
    if abs(value) > limits.LARGEST_NUMBER:
        raise Incalculable(_("too large"))
    return Decimal(nearest(value * _SCALE)) / Decimal(_SCALE)
