"""What the `Game` classes of all the kinds of pad share."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from assistant.engine import (
    Action,
    Events,
    Move,
    Options,
    PadGame,
    Row,
    ScoreField,
    Seat,
    Seed,
    chance,
    filter_legal,
)
from assistant.engine.i18n import _
from assistant.engine.pads.categories import Category
from assistant.engine.pads.pad import Pad, SideKind
from assistant.engine.paper import Drawing
from assistant.engine.sums import Figure, as_json, show
from assistant.engine.ui.forms import EntryForm, TextField
from assistant.games.scorepad import options as chosen
from assistant.games.scorepad.rules.boxes import Write
from assistant.games.scorepad.rules.rows import Overrule, R, SetVariant
from assistant.games.scorepad.rules.sides import JoinTeam, Moderate, NameTeam, S, Sides, Verdict
from assistant.games.scorepad.rules.tally import Add, SetTotal
from assistant.games.scorepad.screen import questions

BOT_FIGURE = 11
MOST_NOTICES = 10
COOPERATIVE_VERDICTS = {True: _("You beat the game"), False: _("The game beat you"), None: _("Game over")}
SIDE_MOVES = (JoinTeam, Verdict, NameTeam, Moderate)
ROW_MOVES = (Write, SetVariant, Overrule)


class PadRules(PadGame[S]):
    """What all pads share: sides, latecomers, and an end that the players can declare."""

    name = _("Score pad")

    def own_moves(self, state: S, seat: int) -> Sequence[Move[S]]:
        return ()

    def own_bot(self, state: S, seat: int, seed: Seed) -> Move[S] | None:
        return None

    def moves(self, state: S, seat: int) -> list[Move[S]]:
        sides, ours = state.sides, state.sides.of(seat).number
        teams = [JoinTeam(team) for team in sides.teams_on_offer if team != ours]
        verdicts = [Verdict(True), Verdict(False)] if sides.kind is SideKind.TOGETHER else []
        if sides.members[seat - 1].moderates:
            return [*teams, Moderate(on=False)]
        moderating = filter_legal([Moderate()], state, seat) if sides.moderator_title else []
        return [*self.own_moves(state, seat), *teams, *verdicts, *moderating]

    def bot(self, state: S, seat: int, seed: Seed) -> Move[S] | None:
        if state.sides.members[seat - 1].moderates:
            return None
        is_undecided = state.sides.kind is SideKind.TOGETHER and not state.sides.won
        return Verdict(True) if is_undecided else self.own_bot(state, seat, seed)

    def result(self, state: S) -> tuple[Row, ...]:
        return state.result()

    def players_declare_end(self, state: S) -> bool:
        return True

    def can_undo(self, state: S, action: Action, later: Sequence[Action]) -> bool:
        """An entry can be undone until it is overwritten, and a change of team until its player scores."""
        if action.type == JoinTeam.type:
            return not any(other.seat == action.seat and other.type in self.move_named for other in later)
        mates = [member.seat for member in state.sides.of(action.seat or 1).members]
        overwrites = SetTotal.type if action.type == Add.type else action.type
        field = action.args.get("field")
        return not any(
            other.type == overwrites and other.seat in mates and field in (None, other.args.get("field"))
            for other in later
        )

    def join(self, state: S, seat: Seat) -> tuple[S, Events]:
        return state.with_sides(state.sides.seating(seat)), ()

    def leave(self, state: S, seat: int) -> tuple[S, Events]:
        return state.with_sides(state.sides.changed(seat, has_left=True)), ()

    def rejoin(self, state: S, seat: int) -> tuple[S, Events]:
        return state.with_sides(state.sides.changed(seat, has_left=False)), ()

    def verdict(self, state: S) -> str:
        if state.sides.kind is not SideKind.TOGETHER:
            is_unwon = state.is_won_by_verdict and not state.sides.leading(state.result())
            return _("Nobody won") if is_unwon else ""
        score = self.result(state)[state.sides.all[0].seat - 1].score
        said = COOPERATIVE_VERDICTS[state.sides.won.get(1)]
        return said if score is None else _("{said} · score {score}", said=said, score=show(score))

    def describe(self, state: S) -> dict[str, Any]:
        rows = self.result(state)
        return {
            "fields": [field.name for field in self.pad_fields(state)],
            "points": [{line.field: as_json(line.value) for line in row.lines} for row in rows],
            "teams": [row.team or None for row in rows],
            "moderators": [row.seat for row in rows if row.moderates],
        }

    def entry(self, state: S, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
        if move_type != NameTeam.type or state.sides.kind is not SideKind.TEAMS:
            return None
        side = state.sides.of(seat)
        name = TextField("name", _("Team's name"), state.sides.team_names.get(side.number, ""))
        return side.name, EntryForm.for_field(name).cleaned_by(lambda text: {"name": text})


class RowRules(PadRules[R]):
    """What pads with rows share: variants and checks."""

    def moves(self, state: R, seat: int) -> list[Move[R]]:
        variants = [SetVariant(each.id, each.id not in state.variants) for each in state.pad.variants]
        overrules = [Overrule(each.check, each.round) for each in state.failed_checks]
        return [*super().moves(state, seat), *variants, *overrules]

    def has_role(self, state: R, role: str) -> bool:
        return bool(state.role_row and state.role_row.choice_called(role))

    def options_in_play(self, state: R, options: Options) -> Options:
        return {**options, "variants": " ".join(sorted(state.variants))}

    def recap(self, state: R) -> Drawing | None:
        notices = tuple(questions.check_notice(state, each).text for each in state.failed_checks)
        return Drawing("scorepad/failed_checks.html", notices[-MOST_NOTICES:]) if notices else None

    def pad_fields(self, state: R) -> list[ScoreField]:
        return [ScoreField(row.id, row.label) for row in state.entered_rows]

    def describe(self, state: R) -> dict[str, Any]:
        members = state.sides.members
        failed = [
            {
                "check_number": each.check,
                "round": each.round,
                "seats": [one.seat for one in members if state.sides.of(one.seat).number in each.sides],
                "message": each.message,
            }
            for each in state.failed_checks
        ]
        roles = [member.role or None for member in members]
        return super().describe(state) | {
            "failed_checks": failed,
            "roles": roles,
            "variants": sorted(state.variants),
        }


def figure_json(row: Category, figure: Decimal | None) -> object:
    return row.choice_at(figure).id if figure and row.choices else as_json(figure)


def game_figures(state: R, side: int) -> dict[str, object]:
    return {row.id: figure_json(row, state.columns[side][row.id].figure) for row in state.game_rows if side}


def samples(row: Category) -> list[Figure | str]:
    if row.choices:
        return [choice.id for choice in row.choices]
    least = max(row.least or 0, 0)
    most = 1 if row.is_tick else min(row.most or least + BOT_FIGURE, least + BOT_FIGURE)
    return [Figure.of(value) for value in range(least, most + 1)]


def row_moves(state: R, seat: int) -> list[Move[R]]:
    rows = state.empty_rows(state.sides.of(seat).number)
    if state.role_row and not state.sides.members[seat - 1].role:
        rows = [state.role_row, *rows]
    return [Write(row.id, value) for row in rows for value in samples(row)[:3]]


def row_bot(state: R, seat: int, seed: Seed) -> Move[R] | None:
    for row in state.empty_rows(state.sides.of(seat).number):
        return Write(row.id, chance.choose(samples(row), seed))
    return None


def starting_sides(seats: Sequence[Seat], options: Options, pad: Pad) -> Sides:
    kind = chosen.side_kind(options)
    names = dict(enumerate(pad.teams, 1)) if kind is SideKind.TEAMS else {}
    sides = Sides(kind, team_names=names, moderator_title=pad.moderator, has_fixed_teams=bool(names))
    for seat in seats:
        role = pad.role_row.choice_called(seat.role) if pad.role_row else None
        sides = sides.seating(seat).with_role(seat.number, role)
    return sides
