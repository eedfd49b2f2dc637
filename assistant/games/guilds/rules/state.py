"""The state of a game: the guilds, their ships and the round."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.engine import Event, Events, Person, Seed, Turns, with_item
from assistant.engine.i18n import TextChoices, pgettext
from assistant.games.guilds.edition import PRICES, Edition, Values
from assistant.games.guilds.pieces import CARGO_PER_SPACE, MODS_IN_BOX, SHIP_CARDS, Mod

MOST_CARDS = 199


class Phase(StrEnum):
    BID = "bid"
    COLLECT = "collect"
    COMBAT = "combat"
    REFIT = "refit"
    COUNT = "count"  # Play is over, and the manifests are being entered.


TURN = (Phase.COLLECT, Phase.COMBAT, Phase.REFIT)


class Zone(TextChoices):
    GREEN = "green", pgettext("zone", "green")
    RED = "red", pgettext("zone", "red")


class Approach(TextChoices):
    """Firing from one of the target's zones, or boarding it."""

    GREEN = "green", pgettext("zone", "green")
    RED = "red", pgettext("zone", "red")
    BOARDING = "boarding", pgettext("zone", "boarding")


@dataclass(frozen=True)
class Ship:
    id: str
    owner: int
    printed: Values
    damage: int = 0
    mods: tuple[Mod, ...] = ()
    in_play: bool = True
    has_fought: bool = False  # This and `attacked_from` are reset every turn.
    attacked_from: tuple[Zone, ...] = ()

    @property
    def name(self) -> str:
        return SHIP_CARDS[self.id].name

    @property
    def green(self) -> int:
        return self.printed.green + self.mods.count(Mod.FORE_GUN)

    @property
    def red(self) -> int:
        return self.printed.red + self.mods.count(Mod.AFT_GUN)

    @property
    def attack(self) -> int:
        return self.printed.attack + self.mods.count(Mod.MERC_BOTS)

    @property
    def defence(self) -> int:
        return self.printed.defence + self.mods.count(Mod.REPEL_BOTS)

    @property
    def cargo(self) -> int:
        return self.printed.cargo + CARGO_PER_SPACE * self.mods.count(Mod.CARGO_SPACE)

    @property
    def band(self) -> int:
        return 2 if self.damage >= self.printed.second_band else 1

    @property
    def has_free_slot(self) -> bool:
        return len(self.mods) < self.printed.slots

    def removed(self) -> "Ship":
        return replace(self, in_play=False, damage=0, mods=())


@dataclass(frozen=True)
class Guild:
    seat: int
    name: str
    fleet: int  # The one that it began with.
    cards: int = 0
    manifest: tuple[int, ...] = ()  # The cards' values, which are entered only at the end.
    counted: bool = False
    left: bool = False


@dataclass(frozen=True)
class Fight:
    target: str
    approach: Approach
    attackers: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    attack_extra: int = 0
    defence_extra: int = 0

    @property
    def is_boarding(self) -> bool:
        return self.approach is Approach.BOARDING


@dataclass(frozen=True)
class Purchase:
    """Something that the edition has no price for."""

    item: str
    amount: int = 1
    paid: int | None = None

    @property
    def price(self) -> int | None:
        """For one, if what was paid could be a fixed price."""
        if self.paid is None or self.paid % self.amount:
            return None
        return self.paid // self.amount if self.paid // self.amount in PRICES else None


@dataclass(frozen=True)
class Sector:
    edition: Edition
    seed: Seed
    turns: Turns
    destroyed_at_hull: bool
    last_round: int | None
    guilds: tuple[Guild, ...] = ()
    ships: tuple[Ship, ...] = ()
    mods_in_box: tuple[tuple[Mod, int], ...] = tuple(MODS_IN_BOX.items())
    round: int = 1
    phase: Phase = Phase.BID
    order: tuple[int, ...] = ()  # While bidding, as far as it is settled.
    last_order: tuple[int, ...] = ()
    bids: tuple[int, ...] = ()  # One for each seat, if they were entered.
    plan: Fight | None = None  # The fight being set up, which every phone shows.
    unpaid: str = ""  # What has just been bought, while the table asks what it cost.
    news: Events = ()  # Lines for the log, collected during a move. Empty between moves.
    laid_up: tuple[tuple[int, Ship], ...] = ()  # Ships of guilds that have left, by index in `ships`.
    purchase: Purchase | None = None  # It lasts from buying until the move after paying.

    def who(self, seat: int) -> Person:
        return self.turns.who(seat)

    def guild(self, seat: int) -> Guild:
        return self.guilds[seat - 1]

    @property
    def mover(self) -> Guild:
        return self.guild(self.turns.seat)

    @property
    def is_in_turn(self) -> bool:
        return self.phase in TURN

    def ship(self, id: str) -> Ship:
        return next(ship for ship in self.ships if ship.id == id)

    def fleet(self, seat: int) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.ships if ship.owner == seat and ship.in_play)

    def limit(self, seat: int) -> int:
        """G3: how many cards the guild may keep."""
        return sum(ship.cargo for ship in self.fleet(seat))

    def excess(self, seat: int) -> int:
        return max(0, self.guild(seat).cards - self.limit(seat))

    @property
    def playing(self) -> list[int]:
        """G11: the seats that still have a ship."""
        return sorted({ship.owner for ship in self.ships if ship.in_play})

    @property
    def yet_to_play(self) -> list[int]:
        """The seats whose turns are still to come in this round, in order."""
        later = self.order[self.order.index(self.turns.seat) + 1 :]
        return [seat for seat in later if seat in self.playing]

    @property
    def uncounted(self) -> list[int]:
        return [seat for seat in self.playing if not self.guild(seat).counted]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.COUNT and not self.uncounted

    def fitted(self, mod: Mod) -> int:
        return sum(ship.mods.count(mod) for ship in self.ships)

    @property
    def supply(self) -> Mapping[Mod, int]:
        """G4: whatever is not on a ship."""
        return {mod: max(0, count - self.fitted(mod)) for mod, count in self.mods_in_box}

    def most_damage(self, ship: Ship) -> int:
        """G11: the most damage that the ship survives."""
        return ship.printed.hull - 1 if self.destroyed_at_hull else ship.printed.hull

    def with_ship(self, ship: Ship) -> "Sector":
        return replace(self, ships=tuple(ship if other.id == ship.id else other for other in self.ships))

    def with_guild(self, guild: Guild) -> "Sector":
        return replace(self, guilds=with_item(self.guilds, guild.seat - 1, guild))

    def gaining(self, seat: int, cards: int) -> "Sector":
        guild = self.guild(seat)
        return self.with_guild(replace(guild, cards=min(MOST_CARDS, guild.cards + cards)))

    def moved(self) -> "Sector":
        return replace(self, turns=self.turns.moved(), purchase=self.purchase if self.unpaid else None)

    def saying(self, text: str, seat: int | None = None) -> "Sector":
        return replace(self, news=(*self.news, Event(text, seat)))

    def told(self) -> tuple["Sector", Events]:
        return replace(self, news=()), self.news
