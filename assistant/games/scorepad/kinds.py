"""One `Game` class for each kind of pad: tally, rounds, categories and winner only."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from assistant.engine import (
    Document,
    Events,
    Game,
    Move,
    Options,
    Refusal,
    ScoreField,
    Seat,
    Seed,
    chance,
    filter_legal,
    limits,
)
from assistant.engine.conflicts import WriteFigure
from assistant.engine.i18n import _
from assistant.engine.pads.categories import ZERO, Category
from assistant.engine.pads.pad import Layout, Pad, SideKind
from assistant.engine.pads.validation import START
from assistant.engine.score_only import SAMPLE_FIGURES
from assistant.engine.sums import Figure, as_json
from assistant.engine.ui import Board, Details
from assistant.games.scorepad import options as chosen
from assistant.games.scorepad import screen
from assistant.games.scorepad.base import (
    ROW_MOVES,
    SIDE_MOVES,
    PadRules,
    RowRules,
    figure_json,
    game_figures,
    row_bot,
    row_moves,
    samples,
    starting_sides,
)
from assistant.games.scorepad.rules.boxes import Write
from assistant.games.scorepad.rules.categories import Categories, WinnerWithRows
from assistant.games.scorepad.rules.counters import AddToCounter, Counters
from assistant.games.scorepad.rules.rounds import Deal, RestGetZero, Rounds
from assistant.games.scorepad.rules.sides import Sides, Verdict, WinnerOnly
from assistant.games.scorepad.rules.tally import TOTAL, Add, SetTotal, Tally
from assistant.games.scorepad.screen import round_grid
from assistant.games.scorepad.starter_pads import pad_for

BOT_CHANGES = 8
BOT_ROUNDS = 5


class TallyRules(PadRules[Tally]):
    move_types = (Add, SetTotal, *SIDE_MOVES)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Tally:
        pad = pad_for(options, edition)
        steps, sides = tuple(step.value for step in pad.steps), starting_sides((), options, pad)
        empty = Tally(chosen.lowest_wins(options), (), sides, steps, pad.start.value, chosen.target(options))
        return replace(empty, note=pad.note).seating(*seats)

    def own_moves(self, state: Tally, seat: int) -> list[Move[Tally]]:
        total = state.counter(seat).total
        return [Add(Figure.of(step)) for step in state.steps if abs(total + step) <= limits.LARGEST_NUMBER]

    def own_bot(self, state: Tally, seat: int, seed: Seed) -> Move[Tally] | None:
        is_done = state.counter(seat).changes >= BOT_CHANGES
        return None if is_done else chance.choose(self.own_moves(state, seat), seed)

    def screen(self, state: Tally, seat: int | None) -> Board:
        return screen.board(state)

    def describe(self, state: Tally) -> dict[str, Any]:
        counters = [vars(counter) | {"total": as_json(counter.total)} for counter in state.counters]
        return super().describe(state) | {"lowest_wins": state.lowest_wins, "counters": counters}


class RoundsRules(RowRules[Rounds]):
    move_types = (*ROW_MOVES, Deal, RestGetZero, *SIDE_MOVES)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Rounds:
        pad = pad_for(options, edition)
        return Rounds(
            starting_sides(seats, options, pad),
            chosen.lowest_wins(options),
            options.get("rounds") or None,
            chosen.target(options),
            note=pad.small_print,
            pad=pad,
            variants=chosen.variants(options, pad),
            asks_before_ending=chosen.asks_before_ending(options),
        )

    def own_moves(self, state: Rounds, seat: int) -> list[Move[Rounds]]:
        now, side, moves = state.current, state.sides.of(seat), row_moves(state, seat)
        if now <= state.last_open_round and side in state.awaited_in(now):
            rows = state.scored_round(now).empty_rows(side.number)
            moves += [Write(f"{now}.{row.id}", value) for row in rows for value in samples(row)[:3]]
            room = limits.LARGEST_NUMBER - (state.total(side.number) or 0)
            moves += [Write(str(now), Figure.of(value)) for value in SAMPLE_FIGURES if value <= room]
        if side in state.newcomers:
            moves.append(Write(START, ZERO))
        if state.has_begun(now):
            moves.append(RestGetZero(now))
        return moves + ([Deal()] if seat != state.dealer else [])

    def own_bot(self, state: Rounds, seat: int, seed: Seed) -> Move[Rounds] | None:
        now, side = state.current, state.sides.of(seat)
        has_an_end = state.planned is not None or ((state.target or 0) > 0 and not state.round_rows)
        if (now > BOT_ROUNDS and not has_an_end) or state.is_over:
            return row_bot(state, seat, seed)
        if side not in state.awaited_in(now):
            return None
        for row in state.scored_round(now).empty_rows(side.number):
            return Write(f"{now}.{row.id}", chance.choose(samples(row), seed))
        return Write(str(now), Figure.of(chance.choose(range(30), seed)))

    def rejoin(self, state: Rounds, seat: int) -> tuple[Rounds, Events]:
        """A side that was away owes no figures for the rounds that it missed."""
        side = state.sides.of(seat)
        since = state.since if side.is_present else {**state.since, side.number: state.current}
        back, events = super().rejoin(state, seat)
        return replace(back, since=since), events

    def is_over(self, state: Rounds) -> bool:
        """Against the game, the players still have to say how it went."""
        return state.ends_by_itself and (state.sides.kind is not SideKind.TOGETHER or bool(state.sides.won))

    def screen(self, state: Rounds, seat: int | None) -> Board:
        return round_grid.board(state, seat)

    def details(self, state: Rounds, seat: int) -> Details | None:
        return round_grid.all_rounds(state, seat)

    def pad_fields(self, state: Rounds) -> list[ScoreField]:
        rows = [row for row in state.round_rows if row.is_entered]
        fields = []
        for number in range(1, min(state.current, limits.ROUNDS) + 1):
            fields += [
                ScoreField(
                    f"{number}.{row.id}", _("Round {number} · {label}", number=number, label=row.label)
                )
                for row in rows
            ]
            fields.append(ScoreField(str(number), _("Round {number}", number=number)))
        return fields + super().pad_fields(state)

    def describe(self, state: Rounds) -> dict[str, Any]:
        described = super().describe(state)
        sides = [state.sides.of(member.seat).number for member in state.sides.members]
        return described | {
            "figures": [
                points | _round_figures(state, side) | game_figures(state, side)
                for points, side in zip(described["points"], sides, strict=True)
            ],
            "round": state.current,
            "rounds": state.planned,
            "dealer": state.dealer,
            "level": state.is_level,
            "newcomers": [side.seat for side in state.newcomers],
        }


def _round_figures(state: Rounds, side: int) -> dict[str, object]:
    return {
        f"{number}.{name}": figure_json(state.pad.row_named[name], figure.value)
        for number, figures in sorted(state.entered.items())
        for name, figure in figures.get(side, {}).items()
    }


C = TypeVar("C", bound=Categories)


class ColumnRules(RowRules[C]):
    """What pads with rows and no rounds share."""

    def own_moves(self, state: C, seat: int) -> list[Move[C]]:
        return row_moves(state, seat)

    def own_bot(self, state: C, seat: int, seed: Seed) -> Move[C] | None:
        return row_bot(state, seat, seed)

    def describe(self, state: C) -> dict[str, Any]:
        sides = [state.sides.of(member.seat).number for member in state.sides.members]
        return super().describe(state) | {"figures": [game_figures(state, side) for side in sides]}


def _started(kind: type[C], seats: Sequence[Seat], options: Options, pad: Pad) -> C:
    sides, variants = starting_sides(seats, options, pad), chosen.variants(options, pad)
    return kind(sides, chosen.lowest_wins(options), pad, variants=variants)


class CategoryRules(ColumnRules[Categories]):
    """One total for teams, or against the game, is a pad of one row."""

    move_types = (*ROW_MOVES, *SIDE_MOVES)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Categories:
        pad = pad_for(options, edition)
        if pad.kind is Layout.TOTAL:
            pad = replace(pad, kind=Layout.CATEGORIES, rows=(Category(TOTAL.name, TOTAL.label), *pad.rows))
        return _started(Categories, seats, options, pad)

    def screen(self, state: Categories, seat: int | None) -> Board:
        return screen.categories_board(state, seat)


class CounterRules(ColumnRules[Counters]):
    move_types = (AddToCounter, *ROW_MOVES, *SIDE_MOVES)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Counters:
        counters = _started(Counters, seats, options, pad_for(options, edition))
        return replace(counters, target=chosen.target(options))

    def own_moves(self, state: Counters, seat: int) -> list[Move[Counters]]:
        rows = state.counter_rows
        adds = [AddToCounter(Figure.of(step), row.id) for row in rows for step in state.steps_of(row)]
        return [*filter_legal(adds, state, seat), *super().own_moves(state, seat)]

    def screen(self, state: Counters, seat: int | None) -> Board:
        return screen.counters_board(state, seat)


@dataclass(frozen=True)
class NoPoints(WriteFigure[WinnerOnly]):
    def check(self, state: WinnerOnly, seat: int) -> None:
        raise Refusal("no_points", _("This pad has no points. It only records who won."), "P10")


class WinnerRules(PadRules[WinnerOnly]):
    move_types = (*SIDE_MOVES, NoPoints)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> WinnerOnly:
        return WinnerOnly(starting_sides(seats, options, pad_for(options, edition)))

    def own_moves(self, state: WinnerOnly, seat: int) -> list[Move[WinnerOnly]]:
        return _verdict_moves(state.sides, seat)

    def own_bot(self, state: WinnerOnly, seat: int, seed: Seed) -> Move[WinnerOnly] | None:
        return None if any(state.sides.won.values()) else Verdict(True)

    def screen(self, state: WinnerOnly, seat: int | None) -> Board:
        return screen.winner_board(state, seat)


class WinnerWithRowsRules(ColumnRules[WinnerWithRows]):
    move_types = (*ROW_MOVES, *SIDE_MOVES)

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> WinnerWithRows:
        return _started(WinnerWithRows, seats, options, pad_for(options, edition))

    def own_moves(self, state: WinnerWithRows, seat: int) -> list[Move[WinnerWithRows]]:
        return [*_verdict_moves(state.sides, seat), *super().own_moves(state, seat)]

    def own_bot(self, state: WinnerWithRows, seat: int, seed: Seed) -> Move[WinnerWithRows] | None:
        return super().own_bot(state, seat, seed) if any(state.sides.won.values()) else Verdict(True)

    def screen(self, state: WinnerWithRows, seat: int | None) -> Board:
        return screen.winner_board(state, seat)


def _verdict_moves(sides: Sides, seat: int) -> list[Move[Any]]:
    has_won = sides.won.get(sides.of(seat).number)
    return [] if sides.kind is SideKind.TOGETHER else [Verdict(None if has_won else True)]


RULES: dict[Layout, Game[Any]] = {
    Layout.TOTAL: CategoryRules(),
    Layout.CATEGORIES: CategoryRules(),
    Layout.ROUNDS: RoundsRules(),
    Layout.TALLY: TallyRules(),
    Layout.WINNER: WinnerRules(),
}
RULES_WITH_ROWS: dict[Layout, Game[Any]] = {
    **RULES,
    Layout.TALLY: CounterRules(),
    Layout.WINNER: WinnerWithRowsRules(),
}
