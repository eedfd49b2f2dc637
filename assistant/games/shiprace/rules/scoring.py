"""The score is the space reached (R3). In score-only mode, players enter that or their place."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from assistant.engine import Number, Row, ScoreField, listed, rank, rank_by
from assistant.engine.i18n import _
from assistant.games.shiprace.edition import FLEETS
from assistant.games.shiprace.rules.state import Race, Ship

SPACE = ScoreField("space", _("Space"), range(1000))  # With no edition, the island could be anywhere.
PLACE = ScoreField("place", _("Place"), range(1, FLEETS.stop), optional=True, instead_of=SPACE.name)
FIELDS = (SPACE, PLACE)


def result(race: Race) -> tuple[Row, ...]:
    return rank(_row(race, ship) for ship in race.ships)


def _row(race: Race, ship: Ship) -> Row:
    return Row(ship.seat, ship.name, ship.space, (SPACE.line(ship.space),), note=_how_far(race, ship))


def _how_far(race: Race, ship: Ship) -> str:
    if not race.edition.spaces:
        return ""
    return _("{to_go} to go", to_go=race.to_go(ship)) if race.to_go(ship) else _("At the island")


def rank_figures(rows: Sequence[Row]) -> tuple[Row, ...]:
    """A place that was entered stands. The other ships fill the places left over, furthest first."""
    spaces, entered = _figures(rows, SPACE), _figures(rows, PLACE)
    ties = {place: list(entered.values()).count(place) for place in entered.values()}
    taken = {place + below for place, sharing in ties.items() for below in range(sharing)}
    free = (place for place in count(1) if place not in taken)
    first_free: dict[Number, int] = {}
    for space in sorted((space for seat, space in spaces.items() if seat not in entered), reverse=True):
        first_free.setdefault(space, next(free))
    places = {seat: first_free[space] for seat, space in spaces.items() if seat not in entered} | entered
    scored = (replace(row, score=spaces.get(row.seat), typed=_typed(row)) for row in rows)
    placed = rank_by(scored, lambda row: (row.seat not in places, places.get(row.seat, 0)))
    return tuple(replace(row, winner=row.place == 1 and row.seat in places) for row in placed)


def _figures(rows: Sequence[Row], field: ScoreField) -> dict[int, int]:
    return {row.seat: int(value) for row in rows if (value := field.value_in(row)) is not None}


def _typed(row: Row) -> str:
    """A place must not go into the history as though it were a score."""
    return row.typed if PLACE.value_in(row) is None else ""


def headline(rows: Sequence[Row]) -> str:
    winners = [row.name for row in rows if row.winner]
    return (
        _("{first} wins the race", first=winners[0])
        if len(winners) == 1
        else _("{items} share the win", items=listed(winners))
    )
