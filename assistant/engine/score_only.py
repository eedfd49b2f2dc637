"""Score only, for every game: people enter the final figures, and the app totals and ranks them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from assistant.engine import chance
from assistant.engine.actions import Action, Event, Events, Move, Seat
from assistant.engine.chance import Seed
from assistant.engine.conflicts import WriteConflict, WriteFigure
from assistant.engine.errors import Malformed
from assistant.engine.game import Game, ScoreField
from assistant.engine.i18n import _, format_lazy, lowercase
from assistant.engine.options import Options
from assistant.engine.ranking import Row, leavers_last
from assistant.engine.serialization import from_json
from assistant.engine.sums import Figure, as_json, spelt_out
from assistant.engine.ui.boards import Board
from assistant.engine.ui.score_grid import score_board
from assistant.engine.words import comma_list

SAMPLE_FIGURES = (0, 5, 12, 20)
HELD = (1,)


@dataclass(frozen=True)
class ScoreOnlyState:
    fields: tuple[ScoreField, ...]
    options: Options
    seats: tuple[Seat, ...]
    figures: Mapping[tuple[int, str], Figure]
    left: frozenset[int] = frozenset()

    def empty_fields(self, seat: int) -> list[ScoreField]:
        return [
            field
            for field in self.fields
            if (not self.holder(field) if field.one_holder else (seat, field.name) not in self.figures)
        ]

    def field(self, name: str) -> ScoreField:
        return next(field for field in self.fields if field.name == name)

    def holder(self, prize: ScoreField) -> Seat | None:
        figures = ((seat, self.figures.get((seat.number, prize.name))) for seat in self.seats)
        return next((seat for seat, figure in figures if figure and figure.value), None)


@dataclass(frozen=True)
class Score(WriteFigure[ScoreOnlyState]):
    seen_holder: int | None = None  # The seat that its writer saw with this prize, or 0 for nobody.

    def check(self, state: ScoreOnlyState, seat: int) -> None:
        names = [field.name for field in state.fields]
        if self.field not in names:
            raise Malformed("args.field", _("Must be one of: {items}.", items=comma_list(names)))
        asked = state.fields[names.index(self.field)]
        if self.value and (allowed := asked.allowed) and not _is_among(self.value.value, allowed):
            raise Malformed(
                "args.value",
                _(
                    "{label} must be a whole number from {first} to {last}.",
                    label=asked.label,
                    first=allowed[0],
                    last=allowed[-1],
                ),
            )
        self.check_clash(
            seat,
            format_lazy("{} · {}", state.seats[seat - 1].name, asked.label),
            state.figures.get((seat, self.field)),
        )
        if self.seen_holder is not None and self.claims_a_prize(state):
            self._check_holder(state.holder(asked), asked, seat)

    def _check_holder(self, holder: Seat | None, prize: ScoreField, seat: int) -> None:
        if holder and holder.number not in (seat, self.seen_holder):
            message = _(
                "{name} already has the {prize}, so it was not moved.",
                name=holder.name,
                prize=lowercase(prize.label),
            )
            raise WriteConflict(message, replace(self, seen_holder=holder.number), seat)

    def apply(self, state: ScoreOnlyState, seat: int) -> tuple[ScoreOnlyState, Events]:
        if self.claims_a_prize(state):
            return self._claim(state, seat, state.field(self.field))
        figures = dict(state.figures)
        if self.value is None:
            figures.pop((seat, self.field), None)
        else:
            figures[seat, self.field] = self.value
        said = format_lazy(
            "{}: {} {}", state.seats[seat - 1].name, state.field(self.field).label, spelt_out(self.value)
        )
        return replace(state, figures=figures), (Event(said, seat),)

    def claims_a_prize(self, sheet: ScoreOnlyState) -> bool:
        return bool(self.value and self.value.value and sheet.field(self.field).one_holder)

    def _claim(self, state: ScoreOnlyState, seat: int, prize: ScoreField) -> tuple[ScoreOnlyState, Events]:
        figures, said = dict(state.figures), format_lazy("{}: {}", state.seats[seat - 1].name, prize.label)
        if (earlier := state.holder(prize)) and earlier.number != seat:
            del figures[earlier.number, prize.name]
            said = _("{said}, in place of {name}", said=said, name=earlier.name)
        figures[seat, prize.name] = Figure.of(1)
        return replace(state, figures=figures), (Event(said, seat),)


class ScoreOnly(Game[ScoreOnlyState]):
    """The rules of a table on which `game` is only being scored."""

    move_types = (Score,)

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.name = game.name

    def start(
        self, seats: Sequence[Seat], options: Options, edition: Mapping[str, Any], seed: Seed
    ) -> ScoreOnlyState:
        return ScoreOnlyState(self.game.score_fields, options, tuple(seats), {})

    def carry_over(self, seats: Sequence[Seat], options: Options, rows: Sequence[Row]) -> ScoreOnlyState:
        """The Score only state that holds a tracked game's figures so far."""
        fields = self.game.score_fields
        worth = {field.name: field.worth for field in fields}
        figures = {
            (row.seat, line.field): Figure.of(Decimal(line.value) / worth.get(line.field, 1))
            for row in rows
            for line in row.lines
            if line.value is not None
        }
        # A score of 0 with no line behind it is still a score.
        zeros = {(row.seat, fields[0].name): Figure.of(0) for row in rows if row.score == 0 and not row.lines}
        left = frozenset(row.seat for row in rows if row.left)
        return ScoreOnlyState(fields, options, tuple(seats), figures | zeros, left)

    def moves(self, state: ScoreOnlyState, seat: int) -> list[Move[ScoreOnlyState]]:
        fields = state.empty_fields(seat)
        return [
            Score(field.name, Figure.of(value))
            for field in fields
            for value in _sample_values(field, SAMPLE_FIGURES)[:4]
        ]

    def result(self, state: ScoreOnlyState) -> tuple[Row, ...]:
        return self.game.rank_figures([_row(state, seat) for seat in state.seats], state.options)

    def screen(self, state: ScoreOnlyState, seat: int | None) -> Board:
        rows = leavers_last(self.result(state), state.left)
        return self.game.score_screen(rows, score_board(self.game, state.options, rows, state.figures))

    def players_declare_end(self, state: ScoreOnlyState) -> bool:
        return True

    def can_undo(self, state: ScoreOnlyState, action: Action, later: Sequence[Action]) -> bool:
        """An entry can be taken back until its cell is written again, or its prize is claimed again."""
        return not any(
            other.seat == action.seat or from_json(Score, other.args).claims_a_prize(state)
            for other in later
            if other.args.get("field") == action.args["field"]
        )

    def join(self, state: ScoreOnlyState, seat: Seat) -> tuple[ScoreOnlyState, Events]:
        return replace(state, seats=(*state.seats, seat)), ()

    def leave(self, state: ScoreOnlyState, seat: int) -> tuple[ScoreOnlyState, Events]:
        return replace(state, left=state.left | {seat}), ()

    def rejoin(self, state: ScoreOnlyState, seat: int) -> tuple[ScoreOnlyState, Events]:
        return replace(state, left=state.left - {seat}), ()

    def describe(self, state: ScoreOnlyState) -> dict[str, Any]:
        names = [field.name for field in state.fields]
        values = {cell: figure.value for cell, figure in state.figures.items()}
        figures = [{name: as_json(values.get((seat.number, name))) for name in names} for seat in state.seats]
        return {"fields": names, "figures": figures}

    def bot(self, state: ScoreOnlyState, seat: int, seed: Seed) -> Move[ScoreOnlyState] | None:
        empty = [field for field in state.empty_fields(seat) if not field.optional]
        if not empty:
            return None
        return Score(empty[0].name, Figure.of(chance.choose(_sample_values(empty[0], range(40)), seed)))


def _sample_values(field: ScoreField, otherwise: Sequence[int]) -> Sequence[int]:
    return HELD if field.one_holder else field.allowed or otherwise


def _is_among(value: Decimal, allowed: range) -> bool:
    return value == int(value) and int(value) in allowed


def _row(state: ScoreOnlyState, seat: Seat) -> Row:
    figures = {field: state.figures.get((seat.number, field.name)) for field in state.fields}
    lines = tuple(
        field.line(figure.value * field.worth, figure.typed if figure.is_sum else "")
        if figure
        else field.line(None)
        for field, figure in figures.items()
    )
    entered = [(field, figure) for field, figure in figures.items() if figure]
    total = sum(figure.value * field.worth for field, figure in entered) if entered else None
    is_as_typed = len(entered) == 1 and entered[0][0].worth == 1
    return Row(seat.number, seat.name, total, lines, entered[0][1].typed if is_as_typed else "")
