"""Results: score lines, places and winners."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

Number = int | Decimal


@dataclass(frozen=True)
class ScoreLine:
    field: str
    label: str
    value: Number | None
    detail: str = ""  # How it arose.


@dataclass(frozen=True)
class Row:
    seat: int
    name: str
    score: Number | None
    lines: tuple[ScoreLine, ...] = ()
    typed: str = ""
    place: int = 1
    winner: bool = False
    left: bool = False
    wins_in_any_place: bool = False
    note: str = ""  # Shown under the name.
    team: str = ""  # Those in a team win, lose and break ties together.
    role: str = ""  # Or faction.
    moderates: bool = False  # Runs the game without playing, and so has no place in its result.
    waiting: bool = False  # The score leaves out a value from the box that is still unknown.

    @property
    def side(self) -> str | int:
        return self.team or self.seat


def rank(rows: Iterable[Row], *, lowest_wins: bool = False) -> tuple[Row, ...]:
    """Place rows by score. A missing score places last and never wins."""
    return rank_by(rows, by_score(lowest_wins=lowest_wins))


def by_score(*, lowest_wins: bool) -> Callable[[Row], Any]:
    direction = 1 if lowest_wins else -1
    return lambda row: (row.score is None, direction * (row.score or 0))


def rank_by(rows: Iterable[Row], key: Callable[[Row], Any]) -> tuple[Row, ...]:
    """Lowest key first; equal keys share a place and the next is skipped. The rows keep their order."""
    keyed = [(key(row), row) for row in rows]
    order = sorted(standing for standing, _ in keyed)
    placed = [(order.index(standing) + 1, row) for standing, row in keyed]
    return tuple(
        replace(row, place=place, winner=place == 1 and row.score is not None) for place, row in placed
    )


def leavers_last(rows: tuple[Row, ...], left: frozenset[int]) -> tuple[Row, ...]:
    """Those who left keep their scores, and place after everybody who stayed."""
    if not left:
        return rows
    marked = [replace(row, left=row.seat in left) for row in rows]
    placed = rank_by(marked, lambda row: (row.left, row.place))
    is_won = any(row.winner for row in rows)  # A leaver's win passes to the next place, if there was one.
    return tuple(
        replace(now, winner=is_won and not now.left and (now.winner or before.winner))
        for before, now in zip(rows, placed, strict=True)
    )


def break_ties(rows: tuple[Row, ...], won_by: tuple[int, ...]) -> tuple[Row, ...]:
    """Each of those seats, with its team, goes ahead of the ones that it was still tied with."""
    if not won_by:
        return rows
    sides = [rows[seat - 1].side for seat in won_by]
    placed = rank_by(rows, lambda row: (row.place, (*sides, row.side).index(row.side)))
    return tuple(
        replace(now, winner=before.winner and (now.place == before.place or now.wins_in_any_place))
        for before, now in zip(rows, placed, strict=True)
    )
