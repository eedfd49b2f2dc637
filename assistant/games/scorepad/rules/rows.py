"""What pads with rows share: the rows for the whole game, variants, checks, and ranking by rows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from assistant.engine import Event, Events, Malformed, Move, Refusal, Row, ScoreLine
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.pads.calculation import Calculation, Column, order_by, tie_break_order
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.pads.pad import Pad, SideKind
from assistant.engine.ranking import by_score
from assistant.engine.sums import Figure, show, spelt_out
from assistant.engine.words import comma_list
from assistant.games.scorepad.rules.boxes import Boxes, shown_in

Figures = Mapping[int, Mapping[str, Figure]]  # By side, then by row.


@dataclass(frozen=True)
class FailedCheck:
    check: int  # Its place in the pad's list, from 1.
    round: int  # 0 for a check of the whole game.
    sides: tuple[int, ...]
    message: str


class Rows(Boxes):
    """The state of a pad that can have rows."""

    lowest_wins: bool
    pad: Pad
    figures: Figures  # In the rows for the whole game.
    variants: frozenset[str]
    overruled: frozenset[tuple[int, int]]  # Each a check and a round.

    @property
    def calculation(self) -> Calculation:
        """Of the rows for the whole game, with a column for each side."""
        raise NotImplementedError

    @cached_property
    def columns(self) -> Mapping[int, Column]:
        return dict(zip((side.number for side in self.sides.all), self.calculation.columns, strict=True))

    @cached_property
    def game_rows(self) -> list[Category]:
        """Those for the whole game that apply, apart from the role."""
        rows = (row for row in self.pad.rows if not (self.pad.is_per_round(row) or row.role))
        return [row for row in rows if row.applies_with(self.variants)]

    @property
    def role_row(self) -> Category | None:
        row = self.pad.role_row
        return row if row and row.applies_with(self.variants) else None

    @property
    def entered_rows(self) -> list[Category]:
        """Those whose ids are fields."""
        return [row for row in (self.role_row, *self.game_rows) if row and row.is_entered]

    def figure(self, side: int, row: str) -> Figure | None:
        return self.figures.get(side, {}).get(row)

    def empty_rows(self, side: int) -> list[Category]:
        return [row for row in self.game_rows if row.is_entered and not self.figure(side, row.id)]

    @cached_property
    def empty_box_count(self) -> int:
        """Of the required boxes for the whole game. Those that only break a tie can stay empty."""
        compared = {rule.row for rule in (*self.pad.tie_breaks, *self.pad.ranked_by)}
        spare = {row for row in compared - self.pad.used_rows if not self.pad.row_named[row].is_in_total}
        empty = (row for side in self.sides.all if side.is_present for row in self.empty_rows(side.number))
        return sum(row.is_required and row.id not in spare for row in empty)

    def row_at(self, field: str) -> Category | None:
        if row := next((row for row in self.entered_rows if row.id == field), None):
            return row
        raise Malformed(
            "args.field", _("Must be one of: {items}.", items=comma_list(row.id for row in self.entered_rows))
        )

    def check_entry(self, side: int, field: str, figure: Figure | None) -> None:
        if (row := self.row_at(field)) and figure:
            row.check_figure(figure)

    def box(self, side: int, field: str) -> tuple[str, Figure | None]:
        return self.pad.row_named[field].label, self.figure(side, field)

    def written(self, side: int, field: str, figure: Figure | None) -> Self:
        return self.changed(figures=with_figure(self.figures, side, field, figure))

    def changed(self, **changes: Any) -> Self:
        return replace(self, **changes)  # type: ignore[type-var]

    def told(self, field: str, figure: Figure | None) -> str:
        row = self.pad.row_named[field]
        if row.is_tick:
            return (
                _("{label} ticked", label=row.label)
                if figure and figure.value
                else _("{label} not ticked", label=row.label)
            )
        return format_lazy(
            "{} {}", row.label, shown_in(row, figure) if figure and row.choices else spelt_out(figure)
        )

    def all_failed_checks(self) -> Iterator[FailedCheck]:
        """Including those that have been overruled."""
        for index, columns in self.calculation.failed_checks() if self.pad.checks else ():
            sides = tuple(self.sides.all[at].number for at in columns)
            yield FailedCheck(index + 1, 0, sides, self.pad.checks[index].message)

    @cached_property
    def failed_checks(self) -> list[FailedCheck]:
        return [each for each in self.all_failed_checks() if (each.check, each.round) not in self.overruled]

    def ending_is_true(self) -> bool:
        present = (index for index, side in enumerate(self.sides.all) if side.is_present)
        return bool(self.pad.ends_when) and any(
            self.calculation.value_of(self.pad.ends_when, index) for index in present
        )

    def lines(self, side: int) -> tuple[ScoreLine, ...]:
        return tuple(
            ScoreLine(row.id, row.label, self.columns[side][row.id].points, self._how(side, row))
            for row in self.game_rows
            if row.is_in_total
        )

    def ranked(self, rows: Mapping[int, Row]) -> tuple[Row, ...]:
        """Places the sides' `rows` by the pad's `ranked_by`, then by total, then by its tie-breaks."""
        score = by_score(lowest_wins=self.lowest_wins)
        if not self.pad.rows:
            return self.sides.ranked(rows, score)
        placed = self.sides.ranked(rows, lambda row: (self._first(row), score(row), self._tie_break(row)))
        return self.with_roles(
            tuple(row if row.moderates else self._explained(row, placed) for row in placed)
        )

    def with_roles(self, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        labels = {choice.id: choice.label for choice in self.role_row.choices} if self.role_row else {}
        roles = (labels.get(member.role, "") for member in self.sides.members)
        return tuple(replace(row, role=role) for row, role in zip(rows, roles, strict=True))

    def _column_of(self, row: Row) -> Column:
        return self.columns[self.sides.of(row.seat).number]

    def _first(self, row: Row) -> tuple[object, ...]:
        return order_by(self.pad.ranked_by, self.pad, self._column_of(row))

    def _tie_break(self, row: Row) -> tuple[object, ...]:
        return tie_break_order(self.pad, self._column_of(row))

    def _explained(self, row: Row, placed: tuple[Row, ...]) -> Row:
        """A side that leads by a row in `ranked_by` wins even if no points have been entered."""
        decisive = [
            self._achievement(self.pad.row_named[rule.row], figure)
            for rule in self.pad.ranked_by
            if (figure := self._column_of(row)[rule.row].figure)
        ]
        is_first = bool(decisive) and row.place == 1 and self.sides.kind is not SideKind.TOGETHER
        note = join(" · ", filter(None, (row.note, *decisive, self._tie_break_won(row, placed))))
        return replace(row, note=note, winner=row.winner or is_first)

    def _achievement(self, row: Category, figure: Any) -> str:
        is_plain_tick = row.kind is Kind.TICK and not self.pad.is_per_round(row)
        return row.label if is_plain_tick else format_lazy("{}: {}", row.label, show(figure))

    def _tie_break_won(self, row: Row, placed: tuple[Row, ...]) -> str:
        level = (other for other in placed if other.score == row.score and not other.moderates)
        beaten = [
            other for other in level if other.place > row.place and self._first(other) == self._first(row)
        ]
        if row.score is None or not beaten:
            return ""
        ours, theirs = self._tie_break(row), self._tie_break(min(beaten, key=lambda other: other.place))
        rule = next(
            rule for rule, one, other in zip(self.pad.tie_breaks, ours, theirs, strict=True) if one != other
        )
        return _("Tie-break: {label}", label=self.pad.row_named[rule.row].label)

    def _how(self, side: int, row: Category) -> str:
        box, typed = self.columns[side][row.id], self.figure(side, row.id)
        if box.trouble or box.figure is None:
            return box.trouble
        if row.kind is Kind.CHOICE:
            return shown_in(row, typed)
        if row.points_formula or row.kind in (Kind.LOOKUP, Kind.MAJORITY):
            return "" if row.is_tick else _("with {figure}", figure=show(box.figure))
        if row.kind is Kind.COUNT:
            return format_lazy("{} {}", show(box.figure), row.rule)
        return typed.typed if typed and typed.is_sum else ""


R = TypeVar("R", bound=Rows)


def with_figure(figures: Figures, side: int, row: str, figure: Figure | None) -> Figures:
    """A side with no figures has no entry."""
    column = {other: kept for other, kept in figures.get(side, {}).items() if other != row}
    column |= {row: figure} if figure else {}
    return {other: kept for other, kept in figures.items() if other != side} | (
        {side: column} if column else {}
    )


@dataclass(frozen=True)
class SetVariant(Move[Any]):
    """Figures in the rows that it switches off are kept, in case it is switched back."""

    type = "variant"
    for_table = True
    id: str
    on: bool = True

    def check(self, state: Rows, seat: int) -> None:
        if not (known := [variant.id for variant in state.pad.variants]):
            raise Refusal("no_variants", _("This pad has no options or expansions."), "P15")
        if self.id not in known:
            raise Malformed("args.id", _("Must be one of: {items}.", items=comma_list(known)))

    def apply(self, state: R, seat: int) -> tuple[R, Events]:
        label = next(variant.label for variant in state.pad.variants if variant.id == self.id)
        variants = state.variants | {self.id} if self.on else state.variants - {self.id}
        said = (
            _("Playing with {label}", label=label) if self.on else _("Playing without {label}", label=label)
        )
        return state.changed(variants=variants), (Event(said),)


@dataclass(frozen=True)
class Overrule(Move[Any]):
    """The players keep their figures, although a check fails."""

    type = "overrule"
    for_table = True
    check_number: int
    round: int = 0

    def check(self, state: Rows, seat: int) -> None:
        if not 1 <= self.check_number <= len(state.pad.checks):
            raise Malformed("args.check_number", _("This pad has no such check."))

    def apply(self, state: R, seat: int) -> tuple[R, Events]:
        said = Event(
            _("A check was overruled: {message}", message=state.pad.checks[self.check_number - 1].message)
        )
        return state.changed(overruled=state.overruled | {(self.check_number, self.round)}), (said,)
