"""G10 and G11: the damage table, and what damage does to a ship."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.engine.i18n import _
from assistant.games.guilds.rules.state import Sector, Ship

PLUNDER = 3  # Cards.
LOSER_DAMAGE = 1


class Prize(Enum):
    CARDS = auto()
    CARDS_OR_MOD = auto()
    CARDS_AND_MOD = auto()
    SHIP = auto()


@dataclass(frozen=True)
class Line:
    values: str
    lowest: int
    damage: int | None  # None destroys the ship outright.
    prize: Prize


TABLE = (
    Line("1–5", 1, 1, Prize.CARDS),
    Line("6–10", 6, 3, Prize.CARDS_OR_MOD),
    Line("11–15", 11, 5, Prize.CARDS_AND_MOD),
    Line("16–20", 16, 6, Prize.SHIP),
    Line("21+", 21, None, Prize.SHIP),
)


def line_for(value: int) -> Line | None:
    """G9: at 0 or less, the attack fails."""
    return next((line for line in reversed(TABLE) if value >= line.lowest), None)


def would_destroy(sector: Sector, ship: Ship, damage: int | None) -> bool:
    return damage is None or ship.damage + damage > sector.most_damage(ship)


def damaged(sector: Sector, id: str, damage: int | None) -> Sector:
    ship = sector.ship(id)
    name = ship.name
    if damage is None or would_destroy(sector, ship, damage):
        said = (
            _("{name} took {damage} damage and was destroyed", name=name, damage=damage)
            if damage
            else _("{name} was destroyed", name=name)
        )
        sector = sector.with_ship(ship.removed()).saying(said, ship.owner)
        return noting_defeat(sector, ship.owner)
    hurt = replace(ship, damage=ship.damage + damage)
    said = _("{name} took {damage} damage", name=name, damage=damage)
    if hurt.band > ship.band:
        said = _("{name} took {damage} damage, and is in its second band", name=name, damage=damage)
    return sector.with_ship(hurt).saying(said, ship.owner)


def noting_defeat(sector: Sector, seat: int) -> Sector:
    if sector.fleet(seat):
        return sector
    return sector.saying(_("{name} has no ships left, and is out", name=sector.guild(seat).name), seat)
