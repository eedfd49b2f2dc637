"""Ships as cards, and as the small tiles that stand for rivals' ships."""

from dataclasses import dataclass

from assistant.engine import Person
from assistant.engine.i18n import _
from assistant.engine.ui import Tap, Taps
from assistant.games.guilds.pieces import SHIP_CARDS, Mod, Size
from assistant.games.guilds.rules.combat_setup import Aim
from assistant.games.guilds.rules.state import Sector, Ship

HULL_ICONS = {Size.LARGE: "galleon", Size.FIRST_SMALL: "skiff", Size.SECOND_SMALL: "raider"}
VALUES = (
    ("green", "green-arc", _("Green fire")),
    ("red", "red-arc", _("Red fire")),
    ("attack", "cutlass", _("Boarding attack")),
    ("defence", "bulkhead", _("Boarding defence")),
    ("cargo", "crate", _("Cargo")),
)


@dataclass(frozen=True)
class Hull:
    damage: int
    hull: int
    band: int
    boxes: tuple[str, ...]  # The classes of each.


@dataclass(frozen=True)
class Value:
    icon: str
    label: str
    figure: int
    is_raised: bool


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    icon: str
    hull: Hull
    values: tuple[Value, ...]
    mods: tuple[Mod, ...]
    free_slots: range
    note: str
    has_fought: bool


@dataclass(frozen=True)
class Tile:
    id: str
    name: str
    hull: Hull
    mods: tuple[Mod, ...]
    tap: Tap | None


@dataclass(frozen=True)
class Fleet:
    """A guild, with its ships as either cards or tiles."""

    who: Person
    held: int
    limit: int
    excess: int
    standing: str  # Why it has no ships.
    is_to_play: bool = False
    cards: tuple[Card, ...] = ()
    tiles: tuple[Tile, ...] = ()


def _hull(ship: Ship) -> Hull:
    boxes = tuple(
        f"{'hit' * (box <= ship.damage)} {'second' * (box >= ship.printed.second_band)}".strip()
        for box in range(1, ship.printed.hull + 1)
    )
    return Hull(ship.damage, ship.printed.hull, ship.band, boxes)


def card(sector: Sector, ship: Ship) -> Card:
    values = tuple(
        Value(icon, label, getattr(ship, name), getattr(ship, name) > getattr(ship.printed, name))
        for name, icon, label in VALUES
    )
    return Card(
        ship.id,
        ship.name,
        HULL_ICONS[SHIP_CARDS[ship.id].size],
        _hull(ship),
        values,
        ship.mods,
        range(ship.printed.slots - len(ship.mods)),
        (sector.edition.band_note or "") if ship.band == 2 else "",
        ship.has_fought,
    )


def fleet(sector: Sector, seat: int, *, as_tiles: bool = False, taps: Taps | None = None) -> Fleet:
    """With `taps`, each tile aims at its ship."""
    guild, ships = sector.guild(seat), sector.fleet(seat)
    tiles = (Tile(it.id, it.name, _hull(it), it.mods, taps(Aim(it.id)) if taps else None) for it in ships)
    return Fleet(
        sector.who(seat),
        guild.cards,
        sector.limit(seat),
        sector.excess(seat),
        "" if ships else _("Has left the game") if guild.left else _("No ships left"),
        sector.is_in_turn and seat == sector.mover.seat,
        () if as_tiles else tuple(card(sector, ship) for ship in ships),
        tuple(tiles) if as_tiles else (),
    )
