"""A play in the form that the statistics use (`Result`), and a filter on such plays (`Scope`)."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from math import inf
from typing import NamedTuple
from uuid import UUID

from assistant.engine.i18n import _

Order = tuple[datetime.date, int]
Finish = tuple[bool, float, float]


class Kind(StrEnum):
    COMPETITIVE = "competitive"
    COOPERATIVE = "cooperative"
    SOLO = "solo"

    @property
    def label(self) -> str:
        return {
            Kind.COMPETITIVE: _("Competitive"),
            Kind.COOPERATIVE: _("Co-operative"),
            Kind.SOLO: _("Solo"),
        }[self]


class StoredSeat(NamedTuple):
    """A seat, as it is stored."""

    seat: int
    player: str | None
    team: str = ""
    score: Decimal | None = None
    place: int | None = None
    winner: bool = False
    role: str = ""


class Entrant(NamedTuple):
    """A seat, with its side and rank worked out."""

    seat: int
    player: str | None
    score: Decimal | None
    winner: bool
    side: int  # Counts from 0. Team-mates share one.
    rank: int  # The number of sides that finished ahead of it.
    role: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    id: int
    uuid: UUID
    title: str
    date: datetime.date | None
    quantity: int
    lowest_wins: bool
    kind: Kind
    entrants: tuple[Entrant, ...]
    sides: int
    win_probability: float  # The winning sides as a share of all sides. 0 unless it is a contest.
    seats_in_order: bool = False

    @property
    def is_contest(self) -> bool:
        """A contest is a competitive play with a winner. Only contests affect ratings and expected wins."""
        return self.win_probability > 0

    @property
    def order(self) -> Order:
        """A play with no date comes before all the others."""
        return self.date or datetime.date.min, self.id

    @property
    def pool(self) -> tuple[Kind, bool]:
        """Scores are compared only between plays of one kind, which are won in the same direction."""
        return self.kind, self.lowest_wins

    def merit(self, score: Decimal) -> Decimal:
        """The score, signed so that higher is better."""
        return -score if self.lowest_wins else score

    def scorers(self) -> list[tuple[Entrant, Decimal]]:
        """Entrants with a score. If lowest wins, omits scores below the winner's: that player left early."""
        scored = [(one, one.score) for one in self.entrants if one.score is not None]
        winning = [score for one, score in scored if one.winner] if self.lowest_wins else []
        return [(one, score) for one, score in scored if not winning or score >= min(winning)]


def result_of(
    id: int,
    uuid: UUID,
    title: str,
    date: datetime.date | None,
    quantity: int,
    lowest_wins: bool,
    cooperative: bool,
    entries: Sequence[StoredSeat],
    *,
    seats_in_order: bool = False,
) -> Result:
    finishes = tuple((entry.team or entry.seat, _finish(entry, lowest_wins)) for entry in entries)
    positions, sides, winners = _positions(finishes)
    entrants = tuple(
        Entrant(seat, player, score, winner, side, rank, role)
        for (seat, player, _, score, _, winner, role), (side, rank) in zip(entries, positions, strict=True)
    )
    if len({entry.player for entry in entries}) < len(entries):
        entrants = _one_seat_each(entrants, [finish for _, finish in finishes])
    if len(entries) == 1:
        kind = Kind.SOLO
    else:
        kind = Kind.COOPERATIVE if cooperative or sides == 1 else Kind.COMPETITIVE
    probability = winners / sides if sides and kind is Kind.COMPETITIVE else 0
    return Result(
        id, uuid, title, date, quantity, lowest_wins, kind, entrants, sides, probability, seats_in_order
    )


@lru_cache(maxsize=1024)  # Most plays end in one of a few orders.
def _positions(finishes: tuple[tuple[str | int, Finish], ...]) -> tuple[list[tuple[int, int]], int, int]:
    """From each seat's team and finish: its side and rank, the number of sides, and how many of them won."""
    teams = [(team, finish[0]) for team, finish in finishes]  # A winner is not on a loser's side.
    best: dict[tuple[str | int, bool], Finish] = {}
    for team, (__, finish) in zip(teams, finishes, strict=True):
        best[team] = min(finish, best.get(team, finish))
    sides, order = list(best), sorted(best.values())
    positions = [(sides.index(team), order.index(best[team])) for team in teams]
    return positions, len(sides), sum(not lost for _, lost in sides)


def _one_seat_each(entrants: tuple[Entrant, ...], finishes: list[Finish]) -> tuple[Entrant, ...]:
    """A merge can leave somebody with two seats in a play. Only the better one counts as theirs."""
    worst_first = sorted(range(len(entrants)), key=finishes.__getitem__, reverse=True)
    seat_of = {entrants[at].player: entrants[at].seat for at in worst_first}
    return tuple(one if seat_of[one.player] == one.seat else one._replace(player=None) for one in entrants)


def _finish(entry: StoredSeat, lowest_wins: bool) -> Finish:
    """Lower is better. The winner's flag comes first, whatever the scores say; then place, or score."""
    if entry.place is not None:
        return not entry.winner, entry.place, 0
    if entry.winner:
        return False, 1, 0
    return True, inf, inf if entry.score is None else float(entry.score if lowest_wins else -entry.score)


@dataclass(frozen=True)
class Scope:
    """Selects the plays that a statistic is calculated from. None means no restriction."""

    titles: frozenset[str] | None = None
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    kind: Kind | None = None

    def contains(self, result: Result) -> bool:
        if self.titles is not None and result.title not in self.titles:
            return False
        if self.kind not in (None, result.kind):
            return False
        if result.date is None:
            return not (self.first_day or self.last_day)
        return (self.first_day or result.date) <= result.date <= (self.last_day or result.date)

    def of_title(self, title: str) -> "Scope":
        return replace(self, titles=frozenset([title]))
