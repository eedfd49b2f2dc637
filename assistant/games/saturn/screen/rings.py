"""The rings, close up: the outer on the left, Saturn on the right, and each journey's fare in the gap."""

from dataclasses import dataclass
from math import ceil, sqrt

from assistant.engine.people import Person, person
from assistant.games.saturn.rules.state import Captain, Race, Ring
from assistant.games.saturn.screen.marks import Mark, of_cards
from assistant.games.saturn.stock import Stock

# All are in the units of the picture, which is 336 × 112.
CENTRE_X, CENTRE_Y = 354, 56
RADII = {Ring.OUTER: 319, Ring.MIDDLE: 225, Ring.INNER: 131, Ring.SATURN: 47}  # Where the ships stand.
RING_TO_GAP = 47
SHIPS_Y, SHIP_PITCH, FARE_PITCH, NAMES_Y = 63, 27, 20, 15
ONE_COLUMN = 3


@dataclass(frozen=True)
class Ship:
    who: Person
    at: str
    is_moving: bool


@dataclass(frozen=True)
class Toll:
    mark: Mark
    x: int
    y: int


@dataclass(frozen=True)
class Band:
    name: str
    radius: int
    x: int
    is_mine: bool
    tolls: tuple[Toll, ...]


@dataclass(frozen=True)
class Sky:
    bands: tuple[Band, ...]


@dataclass(frozen=True)
class Rings:
    sky: Sky
    ships: tuple[Ship, ...]
    words: str


def rings(race: Race, viewer: Captain | None) -> Rings:
    journeys = (Ring.OUTER, Ring.MIDDLE, Ring.INNER)
    present = [captain for captain in race.captains if not captain.left]
    where = [f"{captain.name} is on {captain.ring.words}." for captain in present]
    fares = [f"Leaving {ring.words} costs {race.edition.words(Stock(race.fare(ring)))}." for ring in journeys]
    return Rings(
        Sky(tuple(_band(race, ring, viewer) for ring in journeys)),
        tuple(_ship(race, captain) for captain in present),
        " ".join(where if race.lacks_tokens else where + fares),
    )


def _x_on(radius: float, y: float) -> int:
    return round(CENTRE_X - sqrt(radius**2 - (y - CENTRE_Y) ** 2))


def _band(race: Race, ring: Ring, viewer: Captain | None) -> Band:
    marks = of_cards(race.edition, race.fare(ring))
    heights = [round(CENTRE_Y + (row - (len(marks) - 1) / 2) * FARE_PITCH) for row in range(len(marks))]
    gap = RADII[ring] - RING_TO_GAP
    tolls = tuple(Toll(mark, _x_on(gap, y), y) for mark, y in zip(marks, heights, strict=True))
    is_mine = bool(viewer and viewer.ring is ring)
    return Band(ring.name.capitalize(), RADII[ring], _x_on(RADII[ring], NAMES_Y), is_mine, tolls)


def _ship(race: Race, captain: Captain) -> Ship:
    """Each seat has the same berth on every ring, so that nobody moves when somebody else does."""
    columns = 1 if len(race.captains) <= ONE_COLUMN else 2
    row, column = divmod(captain.seat - 1, columns)
    y = round(SHIPS_Y + (row - (ceil(len(race.captains) / columns) - 1) / 2) * SHIP_PITCH)
    across = (column - (columns - 1) / 2) * SHIP_PITCH
    if captain.has_arrived:
        x, y = round(CENTRE_X - RADII[Ring.SATURN] + 4 + across * 0.8), y - SHIPS_Y + CENTRE_Y
    else:
        x = round(_x_on(RADII[captain.ring], y) + across)
    return Ship(person(captain.seat, captain.name), f"{x},{y}", captain.seat == race.turns.seat)
