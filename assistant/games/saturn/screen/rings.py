"""The rings, close up: the outer on the left, Saturn on the right, and each journey's fare in the gap."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt

from assistant.engine import Person
from assistant.engine.i18n import _, join
from assistant.games.saturn.edition import Edition
from assistant.games.saturn.pieces import Colour, Stock
from assistant.games.saturn.rules.state import Captain, Race, Ring, Step
from assistant.games.saturn.screen.marks import Mark, Marks, of_cards

# All are in the units of the picture, which is 336 × 112.
CENTRE_X, CENTRE_Y = 354, 56
RADII = {Ring.OUTER: 319, Ring.MIDDLE: 225, Ring.INNER: 131, Ring.SATURN: 43}  # Where the ships stand.
RING_TO_GAP = 47
SHIPS_Y, SHIP_PITCH, FARE_PITCH, NAMES_Y = 63, 27, 20, 15
ONE_COLUMN = 3
SATURN_SPACING = 0.8  # Only the edge of the planet is in the picture.


@dataclass(frozen=True)
class Ship:
    who: Person
    at: str
    is_moving: bool


@dataclass(frozen=True)
class FareMark:
    mark: Mark
    x: int
    y: int


@dataclass(frozen=True)
class Band:
    name: str
    radius: int
    x: int
    is_mine: bool
    fare: tuple[FareMark, ...]


@dataclass(frozen=True)
class Sky:
    bands: tuple[Band, ...]
    words: str


@dataclass(frozen=True)
class Rings:
    sky: Sky
    ships: tuple[Ship, ...]
    words: str


def rings(race: Race, viewer: Captain | None) -> Rings:
    sky = _sky(race.edition, race.tokens, viewer.ring if viewer else None)
    mover, seats = None if race.step is Step.FIRST else race.mover, len(race.captains)
    present = [captain for captain in race.captains if not captain.left]
    ships = tuple(
        _ship(race.turns.who(each.seat), each.ring, seats, is_moving=each is mover) for each in present
    )
    where = [_("{name} is on {ring}.", name=captain.name, ring=captain.ring.words) for captain in present]
    return Rings(sky, ships, join(" ", where if race.lacks_tokens else [*where, sky.words]))


def _x_on(radius: float, y: float) -> int:
    return round(CENTRE_X - sqrt(radius**2 - (y - CENTRE_Y) ** 2))


@lru_cache(maxsize=512)
def _sky(edition: Edition, tokens: tuple[Colour, ...], mine: Ring | None) -> Sky:
    fares = {ring: edition.fare(tokens, ring) for ring in Ring if ring is not Ring.SATURN}
    return Sky(
        tuple(_band(ring, of_cards(edition, fare), is_mine=ring is mine) for ring, fare in fares.items()),
        join(
            " ",
            (
                _("Leaving {ring} costs {words}.", ring=ring.words, words=edition.words(Stock(fare)))
                for ring, fare in fares.items()
            ),
        ),
    )


def _band(ring: Ring, fare: Marks, *, is_mine: bool) -> Band:
    heights = [round(CENTRE_Y + (row - (len(fare) - 1) / 2) * FARE_PITCH) for row in range(len(fare))]
    gap = RADII[ring] - RING_TO_GAP
    marks = tuple(FareMark(mark, _x_on(gap, y), y) for mark, y in zip(fare, heights, strict=True))
    return Band(ring.label, RADII[ring], _x_on(RADII[ring], NAMES_Y), is_mine, marks)


@lru_cache(maxsize=2048)
def _ship(who: Person, ring: Ring, seats: int, *, is_moving: bool) -> Ship:
    """Each seat has a fixed position on every ring, so that one ship's move does not shift the others."""
    columns = 1 if seats <= ONE_COLUMN else 2
    row, column = divmod(who.seat - 1, columns)
    y = round(SHIPS_Y + (row - (ceil(seats / columns) - 1) / 2) * SHIP_PITCH)
    across = (column - (columns - 1) / 2) * SHIP_PITCH
    if ring is Ring.SATURN:
        x, y = round(CENTRE_X - RADII[ring] + across * SATURN_SPACING), y - SHIPS_Y + CENTRE_Y
    else:
        x = round(_x_on(RADII[ring], y) + across)
    return Ship(who, f"{x},{y}", is_moving)
