"""Who is playing, and with which fleet: setting up, arriving late, passing and leaving."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.engine import Events, Refusal, Seat, Seed, Turns
from assistant.engine.i18n import _
from assistant.engine.limits import check_range
from assistant.games.guilds.edition import Edition
from assistant.games.guilds.pieces import FLEET_NUMBERS, FLEETS, SHIP_CARDS, cards_of
from assistant.games.guilds.rules import flow
from assistant.games.guilds.rules.bidding import KeepOrder
from assistant.games.guilds.rules.manifest import CloseManifest
from assistant.games.guilds.rules.state import Guild, Phase, Sector, Ship
from assistant.games.guilds.rules.turn import EndTurn, GuildMove, check_still_playing


def set_up(
    seats: Sequence[Seat], edition: Edition, seed: Seed, *, destroyed_at_hull: bool, last_round: int | None
) -> Sector:
    sector = Sector(edition, seed, Turns.among(()), destroyed_at_hull, last_round)
    for seat in seats:
        sector = _add_guild(sector, seat)
    return sector


def _add_guild(sector: Sector, seat: Seat) -> Sector:
    fleet = min(set(FLEET_NUMBERS) - {guild.fleet for guild in sector.guilds})
    ships = (Ship(card.id, seat.number, sector.edition.of_ship(card)) for card in cards_of(fleet).values())
    return replace(
        sector,
        turns=sector.turns.seating(seat),
        guilds=(*sector.guilds, Guild(seat.number, seat.name, fleet)),
        ships=(*sector.ships, *ships),
        bids=(*sector.bids, 0) if sector.bids else (),
    )


def join(sector: Sector, seat: Seat) -> tuple[Sector, Events]:
    check_still_playing(sector)
    return flow.move_on(_add_guild(sector.moved(), seat))


def leave(sector: Sector, seat: int) -> tuple[Sector, Events]:
    """Their ships leave the board, and the mods on them go back to the supply."""
    fleet = sector.fleet(seat)
    sector = replace(sector, laid_up=(*sector.laid_up, *((sector.ships.index(ship), ship) for ship in fleet)))
    for ship in fleet:
        sector = sector.with_ship(ship.removed())
    if sector.plan and not sector.ship(sector.plan.target).in_play:
        sector = replace(sector, plan=None)
    return flow.move_on(sector.with_guild(replace(sector.guild(seat), left=True)).moved())


def rejoin(sector: Sector, seat: int) -> tuple[Sector, Events]:
    """Their ships come back as they were, with those of their mods that the supply still has."""
    for index, was in sector.laid_up:
        if was.owner == seat == sector.ships[index].owner:  # Unless a correction has given it away.
            sector = _restore_ship(sector, sector.ships[index], was)
    others = tuple((index, ship) for index, ship in sector.laid_up if ship.owner != seat)
    sector = replace(sector, laid_up=others).with_guild(replace(sector.guild(seat), left=False))
    return flow.move_on(sector.moved())


def _restore_ship(sector: Sector, ship: Ship, was: Ship) -> Sector:
    """Its card or the edition may have changed meanwhile, so what it had may no longer fit."""
    ship = replace(ship, in_play=True, damage=min(was.damage, sector.most_damage(ship)))
    sector = sector.with_ship(ship)
    for mod in was.mods:
        if sector.supply[mod] and ship.has_free_slot:
            ship = replace(ship, mods=(*ship.mods, mod))
            sector = sector.with_ship(ship)
        else:
            sector = sector.saying(
                _("{name} is back without its {mod}", name=ship.name, mod=mod.printed), ship.owner
            )
    return sector


def given_fleet(sector: Sector, seat: int, fleet: int) -> Sector:
    """Whoever had that fleet gets this seat's in exchange. Only the ships' cards change."""
    swap = {sector.guild(seat).fleet: fleet, fleet: sector.guild(seat).fleet}

    def renamed(ship: Ship) -> Ship:
        old = SHIP_CARDS[ship.id]
        card = cards_of(swap.get(old.fleet, old.fleet))[old.size]
        ship = replace(ship, id=card.id, printed=sector.edition.of_ship(card))
        damage = min(ship.damage, sector.most_damage(ship))
        return replace(ship, damage=damage, mods=ship.mods[: ship.printed.slots])

    guilds = tuple(replace(guild, fleet=swap.get(guild.fleet, guild.fleet)) for guild in sector.guilds)
    return replace(sector, guilds=guilds, ships=tuple(map(renamed, sector.ships)))


def with_edition(sector: Sector, edition: Edition) -> tuple[Sector, Events]:
    ships = tuple(replace(ship, printed=edition.of_ship(SHIP_CARDS[ship.id])) for ship in sector.ships)
    for ship in ships:
        if ship.damage > sector.most_damage(ship):
            raise Refusal(
                "hull_too_weak",
                _("That hull cannot take {name}'s {damage} damage.", name=ship.name, damage=ship.damage),
                "G11",
            )
        if len(ship.mods) > ship.printed.slots:
            raise Refusal(
                "too_few_slots", _("{name} has more mods than that many slots hold.", name=ship.name), "G4"
            )
    return replace(sector.moved(), edition=edition, ships=ships), ()


@dataclass(frozen=True)
class ChooseFleet(GuildMove):
    type = "choose_fleet"
    fleet: int

    def check_time(self, sector: Sector, seat: int) -> None:
        if (sector.round, sector.phase) != (1, Phase.BID):
            raise Refusal("has_begun", _("Fleets are chosen before the first turn."), "G1")

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.fleet", self.fleet, FLEET_NUMBERS[0], FLEET_NUMBERS[-1])

    def play(self, sector: Sector, seat: int) -> Sector:
        said = _(
            "{name} took the fleet of {first}", name=sector.guild(seat).name, first=FLEETS[self.fleet - 1][0]
        )
        return given_fleet(sector, seat, self.fleet).saying(said, seat)

    def label(self) -> str:
        return _("Take the fleet of {first}", first=FLEETS[self.fleet - 1][0])


def awaited(sector: Sector) -> list[int]:
    if sector.phase is Phase.COUNT:
        return sector.uncounted
    return sector.playing if sector.phase is Phase.BID else [sector.mover.seat]


def pass_for(sector: Sector, seat: int) -> tuple[Sector, Events]:
    """The order stays as it was, a turn ends as it stands, and a manifest counts what has been entered."""
    if sector.phase is Phase.BID:
        return KeepOrder().apply(sector, seat)
    return (CloseManifest() if sector.phase is Phase.COUNT else EndTurn()).apply(sector, seat)
