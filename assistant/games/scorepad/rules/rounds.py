"""A score for each side in each round, with a dealer, and an end after so many rounds or at a target."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Self

from assistant.engine import Event, Events, Malformed, Move, Row, ScoreLine, limits, listed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.calculation import Calculation, Entries, RunningTotals, Setting, add_up, points_in
from assistant.engine.pads.categories import ZERO, Category
from assistant.engine.pads.pad import Layout, Pad, SideKind
from assistant.engine.pads.rounds import NO_TOTALS, ScoredRound, rounds_for
from assistant.engine.pads.validation import START
from assistant.engine.sums import Figure, spelt_out
from assistant.engine.words import comma_list
from assistant.games.scorepad.rules.rows import FailedCheck, Figures, Rows, with_figure
from assistant.games.scorepad.rules.sides import Side, Sides, check_total, has_reached

Round = Mapping[int, Figure]  # By side.
PLAIN_PAD = Pad(_("Score pad"), Layout.ROUNDS)
START_LABEL = _("Starting score")
_FIELD = re.compile(r"([1-9][0-9]{0,3})(?:\.(.+))?")


@dataclass(frozen=True)
class Rounds(Rows):
    sides: Sides
    lowest_wins: bool
    limit: int | None = None
    target: Decimal | None = None
    rounds: tuple[Round, ...] = ()  # The scores typed directly, up to the last round that has any figure.
    since: Mapping[int, int] = field(default_factory=dict)  # The first round of a side that came late.
    deal: tuple[int, int] = (1, 1)  # A round, and the seat that dealt it.
    note: str = ""
    pad: Pad = PLAIN_PAD
    entered: Mapping[int, Figures] = field(default_factory=dict)  # The figures in the rows, by round.
    starts: Round = field(default_factory=dict)  # What latecomers start with.
    figures: Figures = field(default_factory=dict)
    variants: frozenset[str] = frozenset()
    overruled: frozenset[tuple[int, int]] = frozenset()
    asks_before_ending: bool = False
    # The first rounds, as the previous state scored them. `replace` drops this, so it cannot go stale.
    _unchanged: tuple[ScoredRound, ...] = field(default=(), init=False, repr=False, compare=False)

    # Scores

    @cached_property
    def scored(self) -> tuple[ScoredRound, ...]:
        scored = self._unchanged
        for number in range(len(scored) + 1, len(self.rounds) + 1):
            scored += (self._score(number, scored[-1].after if scored else self._opening),)
        return scored

    def scored_round(self, number: int) -> ScoredRound:
        """Any round, including one that has not begun."""
        return self.scored[number - 1] if number <= len(self.rounds) else self._score(number, self._totals)

    def round(self, number: int) -> Round:
        """The scores that were typed directly."""
        return self.rounds[number - 1] if number <= len(self.rounds) else {}

    def total(self, side: int) -> Decimal | None:
        """Of the rounds, with any starting score."""
        return self.scored[-1].total(side) if self.rounds else self._opening.get(side, NO_TOTALS).score

    @cached_property
    def round_rows(self) -> tuple[Category, ...]:
        return Setting(self.pad, self.variants, in_a_round=True).rows

    @cached_property
    def calculation(self) -> Calculation:
        entries = [
            Entries(self.figures.get(side.number, {}), self._totals.get(side.number, NO_TOTALS))
            for side in self.sides.all
        ]
        return Calculation(Setting(self.pad, self.variants, len(self.rounds), self.planned or 0), entries)

    @cached_property
    def standing(self) -> tuple[Row, ...]:
        """The result without its lines, which costs the same however many rounds there are."""
        return self.ranked(
            {side.number: Row(0, "", self._grand_total(side.number)) for side in self.sides.all}
        )

    def result(self) -> tuple[Row, ...]:
        lines = {side.number: self.lines(side.number) for side in self.sides.all}
        return tuple(
            replace(row, lines=lines.get(self.sides.of(row.seat).number, ())) for row in self.standing
        )

    def lines(self, side: int) -> tuple[ScoreLine, ...]:
        start = self.starts.get(side)
        first = [ScoreLine(START, START_LABEL, start.value if start else None)] if self.starts else []
        return (*first, *(each.line(side) for each in self.scored), *super().lines(side))

    def all_failed_checks(self) -> Iterator[FailedCheck]:
        for each in self.scored if self.pad.checks else ():
            for index, sides in each.failed_checks:
                yield FailedCheck(index + 1, each.number, sides, self.pad.checks[index].message)
        yield from super().all_failed_checks()

    @property
    def _opening(self) -> Mapping[int, RunningTotals]:
        return {side: RunningTotals(figure.value) for side, figure in self.starts.items()}

    @property
    def _totals(self) -> Mapping[int, RunningTotals]:
        return self.scored[-1].after if self.rounds else self._opening

    def _grand_total(self, side: int) -> Decimal | None:
        once = points_in(self.columns[side], self.game_rows) if self.game_rows else None
        return add_up((self.total(side), once))

    def _score(self, number: int, before: Mapping[int, RunningTotals]) -> ScoredRound:
        setting = Setting(self.pad, self.variants, number, self.planned or 0, in_a_round=True)
        return ScoredRound(
            setting, self._due_in(number), self.round(number), self.entered.get(number, {}), before
        )

    # Whose turn it is to score, and to deal

    def _due_in(self, number: int) -> tuple[int, ...]:
        present = (side.number for side in self.sides.all if side.is_present)
        return tuple(side for side in present if self.since.get(side, 1) <= number)

    def awaited_in(self, number: int) -> list[Side]:
        awaited = self.scored[number - 1].awaited if number <= len(self.rounds) else self._due_in(number)
        return [side for side in self.sides.all if side.number in awaited]

    def has_begun(self, number: int) -> bool:
        return bool(self.round(number)) or number in self.entered

    @cached_property
    def current(self) -> int:
        """The round being played. After the last round, it is the first that still has an empty box."""
        last = len(self.rounds)
        if self.is_over and (unfilled := self.first_unfilled):
            return unfilled
        return last if last and self.scored[-1].awaited else last + 1

    @property
    def first_unfilled(self) -> int | None:
        return next((each.number for each in self.scored if each.awaited), None)

    @property
    def newcomers(self) -> list[Side]:
        """The latecomers who have not been given a starting score, in that field or in an earlier round."""

        def has_missed_points(side: int) -> bool:
            totals = self._totals_on_arrival(side)
            return bool(totals) and side not in totals

        return [side for side in self.sides.all if side.is_present and has_missed_points(side.number)]

    def _totals_on_arrival(self, side: int) -> Mapping[int, RunningTotals]:
        missed = min(self.since.get(side, 1) - 1, len(self.rounds))
        return self.scored[missed - 1].after if missed else {}

    def _had_a_head_start(self, side: int) -> bool:
        """Whether arriving with 0 put a latecomer ahead of anybody."""
        scores = (totals.score or 0 for totals in self._totals_on_arrival(side).values())
        return any(score > 0 if self.lowest_wins else score < 0 for score in scores)

    @property
    def dealer(self) -> int:
        return self.dealer_after(0)

    def dealer_after(self, rounds: int) -> int:
        """The deal passes on every round, and skips whoever has left."""
        dealt, seat = self.deal
        if dealt == self.current and not rounds:
            return seat
        seats = [member.seat for member in self.sides.members if member.is_playing] or [seat]
        passes = self.current - dealt + rounds
        if passes > 0 and seat not in seats:  # Counting starts from the next seat, which is one pass on.
            passes -= 1
        return seats[(sum(other < seat for other in seats) + passes) % len(seats)]

    def with_sides(self, sides: Sides) -> "Rounds":
        """A newcomer is awaited from the next round, and a round that has been dealt keeps its dealer."""
        known = {side.number for side in self.sides.all}.union(*self.rounds, *self.entered.values())
        new = {side.number: len(self.rounds) + 1 for side in sides.all if side.number not in known}
        changed = replace(self, sides=sides, since={**self.since, **new}, deal=(self.current, self.dealer))
        if not sides.members[self.dealer - 1].is_playing and not self.has_begun(self.current):
            return changed.changed(deal=(self.current, changed.dealer_after(1)))
        return changed

    # The end

    @cached_property
    def planned(self) -> int | None:
        """The number of rounds. Where it depends on the players, one who leaves does not add to it."""
        if self.limit or not self.pad.rounds_formula:
            return self.limit
        at_first = {*self._due_in(1), *self.round(1), *self.entered.get(1, {})}
        return rounds_for(self.pad, max(len(at_first), len(self._due_in(limits.ROUNDS + 1))), self.variants)

    @property
    def most_rounds(self) -> int:
        work = self.pad.formulas_length * len(self.sides.all)
        return min(limits.ROUNDS, max(limits.PAD_WORK // (work or 1), 1))

    @property
    def last_open_round(self) -> int:
        """A game that has been reopened after its last round can go on, to settle a tie."""
        last = limits.ROUNDS if self.planned is None else max(self.planned, self.current)
        return max(min(last, self.most_rounds), len(self.rounds))

    @cached_property
    def is_over(self) -> bool:
        return self._has_played_all or (self._has_reached_ending and not self.is_level)

    @cached_property
    def is_level(self) -> bool:
        """The leaders are tied at the target, and the players must say whether they play on."""
        could_ask = self.asks_before_ending and self.sides.kind is not SideKind.TOGETHER
        at_target = could_ask and self._has_reached_ending and not self._has_played_all
        return at_target and len(self.sides.leading(self.standing)) > 1

    @property
    def is_complete(self) -> bool:
        """An empty box in an earlier round may be an oversight."""
        return self.is_over and not self.first_unfilled and not self.empty_box_count

    @property
    def ends_by_itself(self) -> bool:
        """Not while an optional box may still be filled in, or if a latecomer would win with a head start."""
        if not self.is_complete:
            return False
        open_rows = (*(self.round_rows if len(self.rounds) in self.entered else ()), *self.game_rows)
        if any(row.is_entered and not row.is_required for row in open_rows):
            return False
        late = {side.number for side in self.newcomers if self._had_a_head_start(side.number)}
        return not (self.asks_before_ending and late & self.sides.leading(self.standing))

    @property
    def _is_between_rounds(self) -> bool:
        return bool(self.rounds) and not self.scored[-1].awaited

    @property
    def _has_played_all(self) -> bool:
        return self._is_between_rounds and len(self.rounds) >= min(
            self.planned or limits.ROUNDS, self.most_rounds
        )

    @cached_property
    def _has_reached_ending(self) -> bool:
        totals = (self.total(side.number) for side in self.sides.all if side.is_present)
        return self._is_between_rounds and (
            any(has_reached(self.target, total) for total in totals) or self.ending_is_true()
        )

    # Boxes. A field is "3" for a round's score, "3.bid" for one of its rows, or a row for the whole game.

    def row_at(self, field: str) -> Category | None:
        number, name = split_field(field)
        rows = [row for row in (self.round_rows if number else self.entered_rows) if row.is_entered]
        if row := next((row for row in rows if row.id == name), None):
            return row
        if field == START or (number and not name):
            return None
        raise self._no_such_field()

    def check_entry(self, side: int, field: str, figure: Figure | None) -> None:
        if split_field(field)[0] > self.last_open_round:
            raise self._no_such_field()
        super().check_entry(side, field, figure)
        after = self.written(side, field, figure)
        for each in self.sides.all:
            check_total(after.total(each.number))

    def _no_such_field(self) -> Malformed:
        others = [f"ROUND.{row.id}" for row in self.round_rows if row.is_entered]
        others += [row.id for row in self.entered_rows]
        problem = _(
            "Must be a round's number, from 1 to {last_open_round}", last_open_round=self.last_open_round
        )
        return Malformed(
            "args.field",
            _("{problem}, or one of: {items}.", problem=problem, items=comma_list(others))
            if others
            else format_lazy("{}.", problem),
        )

    def box(self, side: int, field: str) -> tuple[str, Figure | None]:
        number, name = split_field(field)
        if not number:
            return (START_LABEL, self.starts.get(side)) if field == START else super().box(side, field)
        if not name:
            return _("Round {number}", number=number), self.round(number).get(side)
        label = _("Round {number} · {label}", number=number, label=self.pad.row_named[name].label)
        return label, self.entered.get(number, {}).get(side, {}).get(name)

    def written(self, side: int, field: str, figure: Figure | None) -> "Rounds":
        number, name = split_field(field)
        if field == START:
            return replace(self, starts=_with_score(self.starts, side, figure))
        if not number:
            return super().written(side, field, figure)
        rounds, entered = [*self.rounds, *[_NO_SCORES] * (number - len(self.rounds))], dict(self.entered)
        if not name:
            rounds[number - 1] = _with_score(rounds[number - 1], side, figure)
        elif figures := with_figure(entered.pop(number, {}), side, name, figure):
            entered[number] = figures
        while rounds and not rounds[-1] and len(rounds) not in entered:
            rounds.pop()
        return self._keeping(min(number - 1, len(rounds)), rounds=tuple(rounds), entered=entered)

    def changed(self, **changes: Any) -> Self:
        keeps_scores = changes.keys() <= {"deal", "figures", "overruled"}
        return self._keeping(len(self.rounds) if keeps_scores else 0, **changes)

    def _keeping(self, count: int, /, **changes: Any) -> Self:
        """A changed state, in which the first `count` rounds need not be scored again."""
        state = replace(self, **changes)
        object.__setattr__(state, "_unchanged", self.scored[:count])
        return state

    def told(self, field: str, figure: Figure | None) -> str:
        number, name = split_field(field)
        if not number:
            return (
                format_lazy("{} {}", START_LABEL, spelt_out(figure))
                if field == START
                else super().told(field, figure)
            )
        return _(
            "round {number}, {told}",
            number=number,
            told=super().told(name, figure) if name else spelt_out(figure),
        )

    def remainder(self, side: int, field: str) -> tuple[list[Side], Figure] | None:
        number, name = split_field(field)
        if not (number and name):
            return None
        scored, row = self.scored_round(number), self.pad.row_named[name]
        figures = {each: scored.entered.get(each, {}).get(name) for each in scored.sides}
        others = [each for each in self.sides.all if each.number in figures and not figures[each.number]]
        whole = scored.value_of(row.fills_to, side)
        if whole is None or not others or scored.typed:
            return None
        rest = whole - sum(figure.value for figure in figures.values() if figure)
        is_certain = rest == 0 or (len(others) == 1 and 0 < rest <= (row.most or limits.LARGEST_NUMBER))
        return (others, Figure.of(rest)) if is_certain and rest >= (row.least or 0) else None


_NO_SCORES: Round = {}


def split_field(field: str) -> tuple[int, str]:
    """Its round, or 0 if it has none, and its row's id."""
    match = _FIELD.fullmatch(field)
    return (int(match[1]), match[2] or "") if match else (0, field)


def _with_score(scores: Round, side: int, figure: Figure | None) -> Round:
    return {other: kept for other, kept in scores.items() if other != side} | (
        {side: figure} if figure else {}
    )


@dataclass(frozen=True)
class Deal(Move[Rounds]):
    """This seat deals the round that is being played."""

    type = "deal"

    def check(self, state: Rounds, seat: int) -> None:
        state.sides.playing(seat)

    def apply(self, state: Rounds, seat: int) -> tuple[Rounds, Events]:
        said = Event(
            _("{name} deals round {current}", name=state.sides.members[seat - 1].name, current=state.current),
            seat,
        )
        return state.changed(deal=(state.current, seat)), (said,)


@dataclass(frozen=True)
class RestGetZero(Move[Rounds]):
    """For games in which only the winner of a round scores."""

    type = "rest_zero"
    label_template = _("Rest get 0")
    round: int

    def check(self, state: Rounds, seat: int) -> None:
        limits.check_range("args.round", self.round, 1, state.last_open_round)

    def apply(self, state: Rounds, seat: int) -> tuple[Rounds, Events]:
        """The event names the sides, so that an undo that would add to them is detected and refused."""
        rest = state.awaited_in(self.round)
        for side in rest:
            state = state.written(side.number, self._field(state), ZERO)
        names = listed([side.name for side in rest], most=len(rest)) or _("nobody")
        return state, (Event(_("Round {round}: 0 for {names}", round=self.round, names=names), seat),)

    def _field(self, state: Rounds) -> str:
        """A round whose scores are being typed directly goes on that way."""
        row, is_typed = zero_row(state), state.round(self.round) and self.round not in state.entered
        return f"{self.round}.{row.id}" if row and not is_typed else str(self.round)


def zero_row(state: Rounds) -> Category | None:
    """The row that "Rest get 0" fills in: a round's only required one, if it can hold 0."""
    required = [row for row in state.round_rows if row.is_required]
    is_number = len(required) == 1 and not required[0].choices and (required[0].least or 0) <= 0
    return required[0] if is_number else None
