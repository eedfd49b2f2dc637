"""The sea track, and the ships on it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil

from assistant.engine import Person
from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.games.shiprace.edition import DOCK, Edition, Numbers
from assistant.games.shiprace.rules.state import Race, Ship
from assistant.games.shiprace.screen.cards import PICTURES
from assistant.games.shiprace.screen.track_shape import lay_out

WIDTH, HEIGHT, HEADROOM, BERTH = 360, 256, 14, 44
SHIP = 40  # The height and width that a ship is drawn at, before it is scaled.
ABREAST = 4
STRETCH = 20
ROOM_FOR_A_NUMBER = 24
WAVES = (
    *("-34 30", "-40 120", "-30 215", "372 70", "378 160", "370 235"),
    *("40 -24", "170 -52", "270 -20", "70 280", "190 306", "300 276"),
)


@dataclass(frozen=True)
class Spot:
    x: int
    y: int
    number: int


@dataclass(frozen=True, eq=False)  # There is one for each edition, so caches can compare it by identity.
class Track:
    lane: str
    lane_width: int
    stone: int  # The width of a space.
    stones: str  # A path with a dot for each space.
    harbour: str  # The same, for the harbour's.
    numbers: tuple[Spot, ...]
    winds: tuple[Spot, ...]
    floats: tuple[Spot, ...]
    spots: tuple[Spot, ...]
    mark_scale: float
    ship_scale: float
    words: str
    has_island: bool
    waves: tuple[str, ...] = WAVES


@dataclass(frozen=True)
class Boat:
    who: Person
    at: str
    glides: str
    berth: str  # How it makes room for others on its space, as an SVG transform.
    trouble: str  # An icon.
    on_turn: bool


def horizon(race: Race) -> int:
    """The last space that is drawn. Until the island is found, the sea grows ahead of the leader."""
    furthest = max(race.edition.furthest_mark, *(ship.space for ship in race.ships))
    return race.edition.spaces or min(race.edition.island, (furthest // STRETCH + 2) * STRETCH)


def sea(race: Race) -> Track:
    return track(race.edition, horizon(race))


@lru_cache(maxsize=256)
def track(edition: Edition, last: int) -> Track:
    shape = lay_out(last, WIDTH, HEIGHT, HEADROOM, BERTH)
    spots = tuple(Spot(round(x), round(y), number) for number, (x, y) in enumerate(shape.points))
    between, is_roomy = spots[1:-1], shape.stride >= ROOM_FOR_A_NUMBER
    winds, floats = sorted(edition.known_winds), sorted(edition.known_floats)
    plain = [spot for spot in between if spot.number not in (*winds, *floats)]
    stone = min(24, round(shape.stride * 0.76))
    return Track(
        shape.lane,
        lane_width=min(44, round(shape.pitch * 0.74)),
        stone=stone,
        stones=_dots([spot for spot in plain if not edition.in_harbour(spot.number)]),
        harbour=_dots([spot for spot in between if edition.in_harbour(spot.number)]),
        numbers=tuple(spot for spot in plain if is_roomy or spot.number % 5 == 0),
        winds=tuple(spots[space] for space in winds),
        floats=tuple(spots[space] for space in floats),
        spots=spots,
        mark_scale=round(min(1.2, shape.stride / 25), 2),
        ship_scale=round(min(1.25, max(0.8, shape.pitch / 46)), 2),
        words=(
            _("The island is space {last}. ", last=last)
            if edition.spaces
            else _("The island is not found yet. ")
        )
        + _(
            "Extra Wind: {winds}. Log floats: {floats}.",
            winds=_listed(winds, edition.extra_wind),
            floats=_listed(floats, edition.floats),
        ),
        has_island=bool(edition.spaces),
    )


def _dots(spots: list[Spot]) -> str:
    return "".join(f"M{spot.x} {spot.y}h0" for spot in spots)


def _listed(spaces: list[int], whole: Numbers | None) -> str:
    found = comma_list(map(str, spaces)) or _("none")
    return _("{found} so far", found=found) if whole is None else found


def boats(race: Race) -> tuple[Boat, ...]:
    racing = [ship for ship in race.ships if ship.seat not in race.turns.out]
    return tuple(
        _boat(
            sea(race),
            ship,
            race.turns.who(ship.seat),
            tuple(other.seat for other in racing if other.space == ship.space),
            ship.seat == race.turns.seat,
        )
        for ship in racing
    )


@lru_cache(maxsize=2048)
def _boat(drawn: Track, ship: Ship, who: Person, together: tuple[int, ...], on_turn: bool) -> Boat:
    last = len(drawn.spots) - 1  # A correction may have shortened the track since the ship moved.
    passed = [drawn.spots[min(space, last)] for space in _passed(ship)]
    trail = [f"{spot.x},{spot.y}" for spot in passed]
    berth = _berth(passed[-1], together.index(ship.seat), len(together), drawn.ship_scale)
    # In two lines of ships, a trouble would hide the letter behind it. The ship's deck still shows it.
    trouble = PICTURES[ship.under_attack].icon if ship.under_attack and len(together) < ABREAST else ""
    return Boat(who, trail[-1], " ".join(trail), berth, trouble, on_turn)


def _passed(ship: Ship) -> list[int]:
    """Every space of its last move, so that it follows the bends."""
    legs = pairwise(ship.wake or (DOCK,))
    on_the_way = [space for start, end in legs for space in range(start, end, 1 if end > start else -1)]
    return [*on_the_way, ship.space]


def _berth(spot: Spot, index: int, sharing: int, scale: float) -> str:
    """Ships on one space lie side by side, in two lines if need be, and never over the edge of the sea."""
    lines = 1 if sharing < ABREAST else 2
    abreast = ceil(sharing / lines)
    scale = min(scale, 1 if sharing < 3 else 0.8) if sharing > 1 else scale
    size = SHIP * scale
    apart = size * 0.56
    half_width, half_depth = (abreast - 1) * apart / 2, (lines - 1) * apart / 2
    x = _within(spot.x, half_width + size * 0.5, WIDTH - half_width - size * 0.6)
    y = _within(spot.y, half_depth + size * 0.9, HEIGHT - half_depth - size * 0.3)
    line, along = divmod(index, abreast)  # From the right, so that no sail hides its neighbour's trouble.
    across, down = x - spot.x + half_width - along * apart, y - spot.y - half_depth + line * apart
    return f"translate({across:.0f},{down:.0f}) scale({scale})"


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
