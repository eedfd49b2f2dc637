"""Who shares a score: each player alone, teams, or everybody together against the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from assistant.engine import Event, Events, Malformed, Move, Person, Refusal, Row, Seat, limits, rank_by
from assistant.engine.i18n import _, format_lazy, localize, lowercase
from assistant.engine.pads.categories import LABEL_LENGTH, MOST_TEAMS, RowChoice, check_length
from assistant.engine.pads.pad import SideKind
from assistant.engine.people import people
from assistant.engine.ranking import leavers_last
from assistant.engine.words import team_name

EVERYBODY = _("Everybody")
MODERATOR = _("Moderator")


@dataclass(frozen=True)
class Member:
    seat: int
    name: str
    side: int
    has_left: bool = False
    role: str = ""  # The id of a choice in the pad's role row.
    moderates: bool = False

    @property
    def is_playing(self) -> bool:
        return not (self.has_left or self.moderates)


@dataclass(frozen=True)
class Side:
    number: int
    name: str
    members: tuple[Member, ...]
    faces: tuple[Person, ...] = ()

    @property
    def is_present(self) -> bool:
        return not all(member.has_left for member in self.members)

    @property
    def seat(self) -> int:
        """The seat that the side's controls send their moves as."""
        return min(self.members, key=lambda member: member.has_left).seat


@dataclass(frozen=True)
class Sides:
    kind: SideKind = SideKind.PLAYERS
    members: tuple[Member, ...] = ()
    won: Mapping[int, bool] = field(default_factory=dict)  # By side, where the players have said so.
    team_names: Mapping[int, str] = field(default_factory=dict)
    moderator_title: str = ""  # If the pad has one.
    has_fixed_teams: bool = False  # The pad names all the teams that its game has.

    @cached_property
    def all(self) -> tuple[Side, ...]:
        numbers = sorted({member.side for member in self.members if not member.moderates})
        return tuple(self._side(number) for number in numbers)

    @cached_property
    def people(self) -> tuple[Person, ...]:
        return people(tuple(member.name for member in self.members))

    def of(self, seat: int) -> Side:
        """A moderator is alone on side 0, which has no column."""
        if (member := self.members[seat - 1]).moderates:
            return Side(0, member.name, (member,), (self.people[seat - 1],))
        return next(side for side in self.all if side.number == member.side)

    def playing(self, seat: int) -> Side:
        """The seat's side, for a move that a moderator cannot make."""
        if (member := self.members[seat - 1]).moderates:
            raise Refusal(
                "moderator", _("{name} is running the game, and has no score.", name=member.name), "P16"
            )
        return self.of(seat)

    @property
    def left(self) -> frozenset[int]:
        return frozenset(member.seat for member in self.members if member.has_left)

    def leading(self, rows: tuple[Row, ...]) -> set[int]:
        """The sides that would win if the game ended now, which one that has left cannot."""
        return {self.members[row.seat - 1].side for row in leavers_last(rows, self.left) if row.winner}

    @property
    def teams_on_offer(self) -> range:
        """Those in use, and one more while there are players enough."""
        if self.kind is not SideKind.TEAMS:
            return range(0)
        highest = max([self.all[-1].number, *self.team_names])
        spare = 0 if self.has_fixed_teams else 1
        return range(1, max(highest, min(highest + spare, len(self.members), MOST_TEAMS)) + 1)

    def seating(self, *seats: Seat) -> "Sides":
        sides = self
        for seat in seats:
            arrival = Member(seat.number, seat.name, sides._side_for(seat))
            sides = replace(sides, members=(*sides.members, arrival))
        return sides

    def changed(self, seat: int, **changes: Any) -> "Sides":
        members = (replace(member, **changes) if member.seat == seat else member for member in self.members)
        return replace(self, members=tuple(members))

    def with_role(self, seat: int, role: RowChoice | None) -> "Sides":
        team = role.team if role and self.kind is SideKind.TEAMS else None
        return self.changed(seat, role=role.id if role else "", side=team or self.members[seat - 1].side)

    def ranked(self, rows: Mapping[int, Row], order: Callable[[Row], Any]) -> tuple[Row, ...]:
        """Each seat gets its side's row. In a co-op game the players' verdict decides, not the score."""
        seated = [self._row_of(member, rows[member.side]) for member in self.members if not member.moderates]
        if self.kind is SideKind.TOGETHER:
            placed = [replace(row, winner=self.won.get(1, False)) for row in seated]
        else:
            placed = list(rank_by(seated, order))
        last, title = len(placed) + 1, self.moderator_title or MODERATOR
        placed += [
            Row(member.seat, member.name, None, place=last, note=title, moderates=True)
            for member in self.members
            if member.moderates
        ]
        return tuple(sorted(placed, key=lambda row: row.seat))

    def ranked_by_verdict(self) -> tuple[Row, ...]:
        has_won = {member.seat: self.won.get(self.of(member.seat).number, False) for member in self.members}
        placed = self.ranked(
            {side.number: Row(0, "", None) for side in self.all}, lambda row: not has_won[row.seat]
        )
        return tuple(replace(row, winner=has_won[row.seat]) for row in placed)

    def _row_of(self, member: Member, row: Row) -> Row:
        name = self.team_names.get(member.side, "")
        team = "" if self.kind is SideKind.PLAYERS else name or str(member.side)
        return replace(row, seat=member.seat, name=member.name, team=team, note=name or row.note)

    def _side_for(self, seat: Seat) -> int:
        """Partners sit opposite each other, and a latecomer joins the smallest team."""
        if self.kind is not SideKind.TEAMS:
            return seat.number if self.kind is SideKind.PLAYERS else 1
        playing = [member.side for member in self.members if member.is_playing]
        teams = sorted({side.number for side in self.all} | ({1, 2} if len(self.all) < 2 else set()))
        return min(teams, key=playing.count)

    def _side(self, number: int) -> Side:
        members = tuple(member for member in self.members if member.side == number and not member.moderates)
        is_crowd = self.kind is SideKind.TOGETHER and len(members) > 1
        name = (
            EVERYBODY if is_crowd else self.team_names.get(number) or team_name([it.name for it in members])
        )
        return Side(number, name, members, tuple(self.people[each.seat - 1] for each in members))


class PadState:
    """The state of any pad."""

    sides: Sides
    is_won_by_verdict: ClassVar[bool] = False

    def with_sides(self, sides: Sides) -> Self:
        return replace(self, sides=sides)  # type: ignore[type-var]

    def result(self) -> tuple[Row, ...]:
        raise NotImplementedError


S = TypeVar("S", bound=PadState)


def check_total(total: Decimal | None) -> None:
    if total and abs(total) > limits.LARGEST_NUMBER:
        raise Refusal(
            "too_large",
            _(
                "A total must stay within {largest_number} either side of zero.",
                largest_number=localize(f"{limits.LARGEST_NUMBER:,}"),
            ),
        )


def has_reached(target: Decimal | None, total: Decimal | int | None, start: Decimal = Decimal(0)) -> bool:
    """A target below the start is reached on the way down."""
    if target is None or total is None:
        return False
    return total >= target if target > start else total <= target


@dataclass(frozen=True)
class JoinTeam(Move[Any]):
    type = "team"
    label_template = _("Join team {team}")
    team: int

    def check(self, state: PadState, seat: int) -> None:
        if not (offered := state.sides.teams_on_offer):
            raise Refusal("no_teams", _("This table does not play in teams."), "P8")
        limits.check_range("args.team", self.team, offered[0], offered[-1])

    def apply(self, state: S, seat: int) -> tuple[S, Events]:
        name, team = state.sides.members[seat - 1].name, state.sides.team_names.get(self.team)
        said = (
            _("{name} plays for {team}", name=name, team=team)
            if team
            else _("{name} plays for team {team}", name=name, team=self.team)
        )
        return state.with_sides(state.sides.changed(seat, side=self.team, moderates=False)), (
            Event(said, seat),
        )


@dataclass(frozen=True)
class NameTeam(Move[Any]):
    """Names the seat's team."""

    type = "name_team"
    name: str

    def check(self, state: PadState, seat: int) -> None:
        if state.sides.kind is not SideKind.TEAMS:
            raise Refusal("no_teams", _("This table does not play in teams."), "P8")
        name, ours = limits.clean_name(self.name, "args.name"), state.sides.playing(seat).number
        check_length(name, LABEL_LENGTH, "args.name")
        # A team with no name goes by its number.
        others = [state.sides.team_names.get(team, "") for team in state.sides.teams_on_offer if team != ours]
        numbers = [str(team) for team in range(1, MOST_TEAMS + 1) if team != ours]
        if name.casefold() in map(str.casefold, others + numbers):
            raise Malformed("args.name", _("Another team is called {name}.", name=name))

    def apply(self, state: S, seat: int) -> tuple[S, Events]:
        side, name = state.sides.of(seat), limits.clean_name(self.name, "args.name")
        sides = replace(state.sides, team_names={**state.sides.team_names, side.number: name})
        return state.with_sides(sides), (
            Event(_("Team {number} is called {name}", number=side.number, name=name), seat),
        )


@dataclass(frozen=True)
class Moderate(Move[Any]):
    """The seat runs the game without playing, or goes back to playing. Any scores that it has are kept."""

    type = "moderate"
    on: bool = True

    def check(self, state: PadState, seat: int) -> None:
        if self.on and not any(member.is_playing for member in state.sides.members if member.seat != seat):
            raise Refusal("last_player", _("Somebody has to play."), "P16")

    def apply(self, state: S, seat: int) -> tuple[S, Events]:
        name = state.sides.members[seat - 1].name
        said = _("{name} runs the game", name=name) if self.on else _("{name} plays", name=name)
        return state.with_sides(state.sides.changed(seat, moderates=self.on)), (Event(said, seat),)


@dataclass(frozen=True)
class Verdict(Move[Any]):
    """The players say that a side has won or lost. Null takes it back."""

    type = "verdict"
    won: bool | None

    def check(self, state: PadState, seat: int) -> None:
        if state.sides.kind is not SideKind.TOGETHER and not state.is_won_by_verdict:
            raise Refusal("by_score", _("On this pad the scores decide who wins."), "P3")
        state.sides.playing(seat)

    def apply(self, state: S, seat: int) -> tuple[S, Events]:
        side = state.sides.of(seat)
        won = {number: has for number, has in state.sides.won.items() if number != side.number}
        won |= {} if self.won is None else {side.number: self.won}
        said = Event(format_lazy("{}: {}", side.name, lowercase(self.label())), seat)
        return state.with_sides(replace(state.sides, won=won)), (said,)

    def label(self) -> str:
        return {True: _("Won"), False: _("Lost"), None: _("Not decided")}[self.won]


@dataclass(frozen=True)
class WinnerOnly(PadState):
    """A pad with no points."""

    is_won_by_verdict = True
    sides: Sides

    def result(self) -> tuple[Row, ...]:
        return self.sides.ranked_by_verdict()
